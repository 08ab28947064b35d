from itertools import combinations, product
from random import Random

import pytest

from minesweeper.coach import hint as hint_module
from minesweeper.coach.hint import find_hint
from minesweeper.coach.slides import Mark
from minesweeper.model.board import Board, Status
from minesweeper.model.grid import Grid
from minesweeper.model.layout import random_layout
from minesweeper.model.level import EXPERT
from minesweeper.model.moves import Action
from minesweeper.solver.odds import odds
from minesweeper.solver.position import ImpossiblePosition, Position
from minesweeper.solver.proofs import search
from minesweeper.solver.work import OverBudget, finish
from tests.coach.slide_checks import check_slides, check_truth, marked
from tests.pictures import rows_of
from tests.solver.every_layout import covered_cells, layouts_of, number_at, position_showing


def hint_for(picture, mines, near=None):
    advice = finish(find_hint(Position(rows_of(picture), mines), near))
    check_slides(advice.slides, rows_of(picture))
    return advice


def titles(advice):
    return [slide.title for slide in advice.slides]


def proves_safe(position, clues, cell):
    """Whether no filling of the clues' cells, whatever its total, fits them with a mine there."""
    covered = set(covered_cells(position))
    around = {clue: covered.intersection(position.grid.neighbours(clue)) for clue in clues}
    others = sorted(set().union(*around.values()) - {cell})
    for filling in product([False, True], repeat=len(others)):
        mines = {cell, *(other for other, is_mine in zip(others, filling, strict=True) if is_mine)}
        if all(len(around[x, y] & mines) == int(position.rows[y][x]) for x, y in clues):
            return False
    return True


def scattered(seed, flags=0.0):
    """A small position with no blanks open, so that few are easy. Some flags are wrong."""
    rng = Random(seed)
    grid = Grid(rng.randint(3, 5), rng.randint(3, 4))
    cells = list(grid.cells())
    mines = set(rng.sample(cells, rng.randint(2, 5)))
    numbers = [cell for cell in cells if cell not in mines and number_at(grid, cell, mines)]
    opened = set(rng.sample(numbers, min(len(numbers), max(3, len(cells) - 11))))
    rows = [list(row) for row in position_showing(grid, mines, opened).rows]
    for x, y in set(cells) - opened:
        if rng.random() < (flags if (x, y) in mines else flags / 8):
            rows[y][x] = "F"
    return Position(["".join(row) for row in rows], len(mines))


@pytest.mark.parametrize("flags", [0, 0.7])
def test_hints_agree_with_brute_force(flags):
    kinds = set()
    for seed in range(300):
        position = scattered(seed, flags)
        layouts = layouts_of(position)
        safe = set(covered_cells(position)).difference(*layouts)
        advice = finish(find_hint(position))
        check_slides(advice.slides, position.rows)
        check_truth(advice.slides, layouts)
        assert advice.risk == pytest.approx(sum(advice.cell in m for m in layouts) / len(layouts))
        assert (advice.risk == 0) == bool(safe) == ("guess" not in advice.text)
        kinds.add((bool(safe), advice.uses_count, "Suppose" in advice.text))
        if not safe:
            continue
        assert advice.uses_count or proves_safe(position, advice.clues, advice.cell)
        assert set(advice.slides[0].marks.values()) <= {Mark.CLUE}
        wrong = {(x, y) for x, y in safe if position.rows[y][x] == "F"}
        assert advice.cell in (wrong or safe)
        assert advice.slides[-1].marks[advice.cell] is (Mark.WRONG_FLAG if wrong else Mark.SAFE)
        if advice.uses_count and not wrong:
            numbers = set(position.grid.cells()) - set(covered_cells(position))
            assert not any(proves_safe(position, numbers, cell) for cell in safe)
    assert len(kinds) == 5, "guesses, and proofs with and without the total and a supposition"


def test_a_game_played_by_hints_never_dies_on_a_proven_cell():
    layout = random_layout(EXPERT, (3, 3), True, Random(4))
    board, cell = Board(EXPERT, layout), (3, 3)
    board.apply(Action.OPEN, cell)
    while not board.is_over:
        advice = finish(find_hint(Position(board.rows(), EXPERT.mines), cell))
        check_slides(advice.slides, board.rows())
        check_truth(advice.slides, [layout.mines])
        assert len(advice.slides) <= 12
        cell = advice.cell
        board.apply(Action.OPEN, cell)
    assert board.opened_count > 200
    assert board.status is Status.WON or advice.risk > 0


def test_a_pair_is_explained_in_one_slide():
    advice = hint_for("..... 112..", 3)
    look, proof = advice.slides
    assert (advice.cell, advice.clues, advice.uses_count) == ((2, 0), {(0, 1), (1, 1)}, False)
    assert look.title == "Look at A and B."
    assert proof.title == "1-1 pattern: the ticked cell is safe."
    assert proof.letters == {(0, 1): "A", (1, 1): "B"}
    assert marked(proof, Mark.RING) == {(0, 0), (1, 0)}
    assert advice.text == (
        "Open (2, 0). A is the 1 at (0, 1) and B is the 1 at (1, 1). 1-1 pattern: the cell at "
        "(2, 0) is safe. A’s mine must be in one of the cells at (0, 0) and (1, 0). B touches both "
        "and needs just one, so its other cell is safe."
    )


def test_an_unflagged_mine_is_walked_through_first():
    advice = hint_for("1.1...", 2)
    assert titles(advice) == [
        "Look at A and B.",
        "One mine is certain.",
        "The ticked cell is safe.",
    ]


def test_a_flagged_mine_needs_no_slide_but_keeps_its_clue():
    advice = hint_for("1F1...", 2)
    assert titles(advice) == ["Look at A.", "The ticked cell is safe."]
    assert advice.clues == {(0, 0), (2, 0)}


def test_a_flag_is_no_evidence():
    assert hint_for("F1...", 2).risk > 0


def test_plain_mines_share_one_slide():
    advice = hint_for("1.2.2.2.2....", 5)
    assert titles(advice) == [
        "Count the mines that are left.",
        "Five mines are certain.",
        "The ticked cells are safe.",
    ]


@pytest.mark.parametrize(("near", "cell"), [((0, 0), (3, 0)), ((10, 0), (7, 0))])
def test_among_equals_the_nearest_is_offered(near, cell):
    assert hint_for("1.1.....1.1", 3, near).cell == cell


def test_one_number_comes_before_a_nearer_pair():
    assert hint_for(".......1.1 112....111", 4, near=(2, 0)).cell[0] == 6


@pytest.mark.parametrize(
    ("picture", "mines", "name"),
    [
        ("... 121", 2, "1-2-1 pattern"),
        (".1 .2 .1", 2, "1-2-1 pattern"),
        (".... 1221", 2, "1-2-2-1 pattern"),
    ],
)
def test_patterns_are_named(picture, mines, name):
    assert any(name in title for title in titles(hint_for(picture, mines)))


def test_a_group_is_stepped_through_and_no_smaller_one_would_do():
    checked = 0
    for seed in range(600):
        position = scattered(seed)
        advice = finish(find_hint(position))
        if advice.uses_count or not advice.slides[-1].text.startswith("Supposing"):
            continue
        assert marked(advice.slides[-2], Mark.BROKEN_CLUE)
        if advice.slides[1].title.startswith("Suppose"):  # it rests on no earlier mine
            numbers = set(position.grid.cells()) - set(covered_cells(position))
            smaller = combinations(numbers, len(advice.clues) - 1)
            safe = finish(odds(position)).safe
            assert not any(proves_safe(position, *case) for case in product(smaller, safe))
            checked += 1
    assert checked >= 5


SPLIT, SPLIT_MINES = "1..1. .4... ...3. .2...", 6


def test_cases_are_split_where_one_supposition_is_not_enough():
    advice = hint_for(SPLIT, SPLIT_MINES)
    assert sum(title.startswith("Now suppose") for title in titles(advice)) == 1
    assert sum(title.startswith("But then") for title in titles(advice)) == 2


def test_a_proof_too_long_to_show_is_still_no_guess(monkeypatch):
    def give_up(*_):
        raise OverBudget
        yield

    monkeypatch.setattr(search, "by_supposition", give_up)
    advice = hint_for(SPLIT, SPLIT_MINES)
    assert advice.risk == 0 and "too many to show" in advice.slides[-1].text
    assert proves_safe(Position(rows_of(SPLIT), SPLIT_MINES), advice.clues, advice.cell)


def test_the_total_is_explained_by_counting():
    advice = hint_for(".1...2..", 3)
    assert advice.uses_count
    assert advice.cell in {(3, 0), (7, 0)}
    assert "It is in the ringed cells" in advice.slides[-1].text


def test_a_wrong_flag_comes_before_an_easier_cell():
    advice = hint_for("..F....1.1 112....111", 4, near=(9, 0))
    assert advice.cell == (2, 0)
    assert advice.slides[0].text.startswith("One of your flags is wrong.")
    assert advice.text.startswith("Take the wrong flag off (2, 0)")


def test_with_nothing_certain_the_best_guess_is_starred():
    advice = hint_for(".1......", 2)
    (slide,) = advice.slides
    assert advice.risk == pytest.approx(0.2)
    assert slide.marks == {advice.cell: Mark.GUESS}
    assert "a 20% chance of a mine" in slide.text


def test_a_long_frontier_gets_an_easy_hint_without_the_odds(monkeypatch):
    monkeypatch.delattr(hint_module, "odds")
    rows = ["." * 255, "1" * 255, "0" * 255, "1" * 255, "." * 255]
    assert finish(find_hint(Position(rows, 170), (0, 0))).cell == (2, 0)


@pytest.mark.parametrize(
    ("picture", "mines", "cause"),
    [("1*.", 1, "lost"), ("1.1", 1, "won"), ("1.2..", 3, "won"), ("00", 0, "won")],
)
def test_a_finished_game_has_no_hint(picture, mines, cause):
    with pytest.raises(ValueError, match=cause):
        hint_for(picture, mines)


@pytest.mark.parametrize(("picture", "mines"), [("2..", 2), ("1.0..", 1), ("1.1..", 3)])
def test_an_impossible_position_is_refused(picture, mines):
    with pytest.raises(ImpossiblePosition):
        hint_for(picture, mines)


def test_near_must_be_on_the_board():
    with pytest.raises(ValueError, match="off the"):
        hint_for("1.1..", 1, near=(9, 9))
