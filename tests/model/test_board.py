from random import Random

import pytest

from minesweeper.model.board import Board
from minesweeper.model.layout import Layout, level_of
from minesweeper.model.moves import Action, Move
from minesweeper.model.playback import Playback
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Aid, board_record
from minesweeper.model.replay import board_after
from tests.model.naive import NaiveGame
from tests.pictures import played, rows_of


def random_layout(rng):
    width, height = rng.randint(1, 9), rng.randint(2, 9)
    cells = [(x, y) for x in range(width) for y in range(height)]
    return Layout(width, height, rng.sample(cells, rng.randint(1, max(1, len(cells) // 4))))


def random_moves(rng, layout, count):
    for _ in range(count):
        cell = rng.randrange(layout.width), rng.randrange(layout.height)
        yield rng.choice(list(Action)), cell


@pytest.mark.parametrize("seed", range(10))
def test_random_play_agrees_with_the_naive_rules(seed):
    rng = Random(seed)
    for _ in range(25):
        layout = random_layout(rng)
        board, naive = Board(level_of(layout), layout), NaiveGame(layout)
        units = naive.bbbv_units()
        assert layout.bbbv == len(units)
        for action, cell in random_moves(rng, layout, 40):
            before = naive.rows()
            change = board.apply(action, cell)
            naive.move(action, cell)
            after = naive.rows()
            assert (board.rows(), board.status) == (after, naive.status)
            assert board.flag_count == "".join(after).count("F")
            assert board.solved_bbbv == sum(unit <= naive.opened for unit in units)
            changed = [(x, y) for x, y in naive.cells if before[y][x] != after[y][x]]
            assert sorted(cell for part in change for cell in part) == sorted(changed)


@pytest.mark.parametrize("seed", range(5))
def test_playback_shows_the_board_after_any_number_of_moves(seed):
    rng = Random(seed)
    layout = Layout(12, 12, {(rng.randrange(12), rng.randrange(12)) for _ in range(30)})
    play = Playthrough(board_record(layout))
    for ms, (action, cell) in enumerate(random_moves(rng, layout, 900)):
        play.make(Move(ms, action, cell))
    playback = Playback(play.record)
    for count in rng.choices(range(len(play.record.moves) + 1), k=30):
        playback.stop_before(count)
        assert playback.board.rows() == board_after(play.record, count).rows()


def test_a_blank_opens_its_region_but_not_a_flag():
    game = played("...* .... ....", ("flag", (0, 2)), ("open", (0, 0)))
    assert game.board.rows() == rows_of("001. 0011 F000")


def test_a_chord_that_opens_the_last_unflagged_safe_cell_and_a_mine_loses():
    game = played("*. ..", ("open", (1, 1)), ("flag", (1, 0)), ("chord", (1, 1)))
    assert (game.board.status, game.board.rows()) == ("lost", rows_of("*F 11"))


def test_every_mine_that_a_chord_opens_explodes():
    game = played(
        "*.* ... ...", ("open", (1, 1)), ("flag", (0, 2)), ("flag", (2, 2)), ("chord", (1, 1))
    )
    assert game.board.rows() == rows_of("*2* 121 F0F")


@pytest.mark.parametrize("flags", [[], [(0, 0), (1, 0)]])
def test_a_chord_with_too_few_or_too_many_flags_opens_nothing(flags):
    game = played("*.. ... ...", ("open", (1, 1)), *(("flag", c) for c in flags), ("chord", (1, 1)))
    assert game.board.opened_count == 1


def test_a_win_at_the_first_click_has_no_speed():
    figures = played("... ... ..*", ("open", (0, 0))).figures()
    assert (figures.time_ms, figures.bbbv_per_s, figures.efficiency) == (0, None, 1)


def test_a_huge_empty_board_opens_without_recursion():
    layout = Layout(255, 255, {(254, 254)})
    board = Board(level_of(layout), layout)
    assert len(board.apply(Action.OPEN, (0, 0)).opened) == 255 * 255 - 1
    assert board.status == "won"


def test_an_undone_chord_covers_its_opening_again_but_has_been_seen():
    moves = ("open", (1, 1)), ("flag", (0, 2)), ("chord", (1, 1))
    game = played("*... .... .... ...*", *moves)
    lost = game.board.copy()
    covered = game.make(Move(2000, Action.UNDO, None)).covered
    assert game.board.rows() == rows_of(".... .1.. F... ....")
    assert game.board.known_rows() == rows_of("*... .1.. F... ....")
    assert game.board.seen_rows() == lost.rows() == rows_of("*100 1100 F011 001.")
    assert len(set(covered)) == len(covered) == 13
    game.make(Move(2500, Action.OPEN, (3, 0)))
    lost.apply(Action.UNDO, None)
    assert (game.board.opened_count, lost.opened_count, lost.face((3, 0))) == (13, 1, ".")


def test_an_undo_takes_back_the_move_but_not_the_fact_of_it():
    game = played("*.. ... ..*", ("open", (1, 1)), ("open", (0, 0)), ("undo", None))
    assert (game.board.status, game.board.rows()) == ("playing", rows_of("... .2. ..."))
    assert game.record.aids == {Aid.UNDO}
    assert [move.action for move in game.record.moves] == ["open", "open", "undo"]
