from functools import cache
from itertools import combinations
from random import Random

import pytest

from minesweeper.coach.learn.orientation import ORIENTATIONS
from minesweeper.coach.learn.puzzles import make_puzzle, theme_named
from minesweeper.coach.learn.themes import PuzzleTheme
from minesweeper.model.grid import Grid
from minesweeper.solver.work import finish
from tests.coach.learn.logic import Logic

SEEDS = 5


@cache
def puzzle_of(theme, seed):
    return finish(make_puzzle(theme_named(theme), Random(seed)))


def puzzles(theme):
    made = [puzzle_of(theme, seed) for seed in range(SEEDS)]
    return [(puzzle, Logic(puzzle.rows, puzzle.mines)) for puzzle in made]


def needing(logic, *needs, flags_off=False):
    """Allows two numbers side by side that show these needs, or do so with their flags off."""
    left = logic.left(logic.known_by(1))

    def allows(places):
        (ax, ay), (bx, by) = places
        is_plain = all(left[at][0] == logic.numbers[at][0] for at in places)
        is_pattern = sorted(left[at][0] for at in places) in needs
        return abs(ax - bx) + abs(ay - by) == 1 and is_pattern and is_plain != flags_off

    return allows


def lines(rows):
    return " ".join([*rows, *map("".join, zip(*rows, strict=True))])


@pytest.mark.parametrize("theme", PuzzleTheme)
def test_the_answer_is_every_safe_cell_of_a_position_that_a_game_could_show(theme):
    for puzzle, logic in puzzles(theme):
        assert puzzle.safe == logic.certain(0) != set()
        flags = {(x, y) for x, y in logic.covered if puzzle.rows[y][x] == "F"}
        assert all(logic.known_by(1).get(flag) for flag in flags)
        assert all(need for need, _ in logic.numbers.values()), "a blank would have spread"


def test_single_numbers_solve_the_first_theme_and_no_other():
    for theme in PuzzleTheme:
        for puzzle, logic in puzzles(theme):
            assert logic.safe_by(1) == (puzzle.safe if theme == "single" else set())


def test_a_1_1_needs_just_that():
    for puzzle, logic in puzzles("1-1"):
        assert logic.safe_by(2, needing(logic, [1, 1])) == puzzle.safe


@pytest.mark.parametrize("theme", ["1-2", "1-2-1", "1-2-2-1"])
def test_a_pattern_with_a_2_is_there_and_no_1_1_helps(theme):
    for puzzle, logic in puzzles(theme):
        assert logic.safe_by(2, needing(logic, [1, 2])) == puzzle.safe
        assert not logic.safe_by(2, needing(logic, [1, 1]))
        digits = theme.replace("-", "")
        assert digits in lines(puzzle.rows) or digits[::-1] in lines(puzzle.rows)


def test_a_reduction_needs_the_flags_taken_off():
    for puzzle, logic in puzzles("reduction"):
        assert logic.safe_by(2, needing(logic, [1, 1], [1, 2], flags_off=True)) == puzzle.safe
        assert not logic.safe_by(2, needing(logic, [1, 1], [1, 2]))


def test_a_group_needs_three_numbers():
    for puzzle, logic in puzzles("group"):
        assert not logic.safe_by(2)
        assert logic.safe_by(3) == puzzle.safe


def test_a_total_needs_more_than_all_the_numbers():
    for _, logic in puzzles("total"):
        assert not logic.safe_by_all_numbers()


def test_a_total_yields_to_adding_up_numbers_that_share_no_cell():
    for puzzle, logic in puzzles("total"):
        known = logic.known_by(1)
        numbers, left = logic.left(known).values(), puzzle.mines - sum(known.values())
        assert any(
            sum(need for need, _ in some) == left
            and all(a.isdisjoint(b) for (_, a), (_, b) in combinations(some, 2))
            and logic.covered.difference(known, *(cells for _, cells in some))
            for count in range(1, left + 1)
            for some in combinations(numbers, count)
        )


def test_a_seed_gives_one_puzzle_and_another_seed_another():
    assert finish(make_puzzle(PuzzleTheme.ONE_ONE, Random(1))) == puzzle_of("1-1", 1)
    assert len({tuple(puzzle.rows) for puzzle, _ in puzzles("1-1")}) == SEEDS


def test_a_wall_faces_every_way():
    facings = set()
    for seed in range(20):
        puzzle = puzzle_of("1-2-1", seed)
        for x, y in puzzle.safe:
            for step in (1, 0), (-1, 0), (0, 1), (0, -1):
                row = [(x + step[0] + i * step[1], y + step[1] + i * step[0]) for i in (-1, 0, 1)]
                if [puzzle.rows[j][i] for i, j in row if Grid(7, 7).holds((i, j))] == [*"121"]:
                    facings.add(step)
    assert len(facings) == 4


def test_the_eight_orientations_differ_and_carry_their_cells():
    rows, grid = ["abc", "def"], Grid(3, 2)
    assert len({tuple(orientation.rows(rows)) for orientation in ORIENTATIONS}) == 8
    for orientation in ORIENTATIONS:
        for x, y in grid.cells():
            to_x, to_y = orientation.cell((x, y), grid)
            assert orientation.rows(rows)[to_y][to_x] == rows[y][x]


@pytest.mark.parametrize("name", ["1-3", "", None, 1, ["1-1"]])
def test_an_unknown_theme_is_refused_with_the_known_ones(name):
    with pytest.raises(ValueError, match="one of single, 1-1, "):
        theme_named(name)
