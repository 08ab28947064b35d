from random import Random

import pytest

from minesweeper.model.board import Board
from minesweeper.model.layout import random_layout
from minesweeper.model.level import EXPERT
from minesweeper.model.moves import Action
from minesweeper.solver.guess import best_guess
from minesweeper.solver.odds import odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import finish
from tests.solver.every_layout import stuck_position, wins_by_first_move
from tools.win_rate import CORNER, play


def guess_in(position):
    return finish(best_guess(position, finish(odds(position))))


def test_starts_in_a_corner():
    assert guess_in(Position(["." * 30] * 16, 99)) == (0, 0)


def test_takes_a_safe_cell_if_there_is_one():
    assert guess_in(Position(["1.1..."], 2)) == (3, 0)


def test_a_won_position_has_no_guess():
    with pytest.raises(ValueError, match="already won"):
        guess_in(Position(["1."], 1))


def test_plays_small_endgames_perfectly():
    for seed in range(150):
        position = stuck_position(seed)
        wins = wins_by_first_move(position)
        assert wins[guess_in(position)] == max(wins.values()), position


def test_never_picks_a_mine_even_without_a_budget(monkeypatch):
    for name in "ENDGAME_STEPS", "FREE_GUESS_STEPS", "LOOKAHEAD_STEPS":
        monkeypatch.setattr(f"minesweeper.solver.guess.{name}", 0)
    for seed in range(100):
        position = stuck_position(seed)
        assert finish(odds(position))[guess_in(position)] < 1


def test_takes_a_fifty_fifty_before_a_safer_guess():
    position = Position([row.ljust(30, ".") for row in (".3*", ".6*", "***")], 12)
    assert guess_in(position) in {(0, 0), (0, 1)}


def test_a_huge_board_gets_a_low_risk_guess_within_the_budget():
    rows = [".1.2...." * 31 + "." * 7 if y % 16 == 1 else "." * 255 for y in range(255)]
    position = Position(rows, 13_000)
    found = finish(odds(position))
    assert len(list(best_guess(position, found))) < 100
    assert found[finish(best_guess(position, found))] == min(found.values())


def test_the_win_rate_tool_plays_as_the_real_board_would():
    outcomes = set()
    for seed in "abcdef":
        board = Board(EXPERT, random_layout(EXPERT, CORNER, opening=False, rng=Random(seed)))
        while not board.is_over:
            position = Position(board.rows(), EXPERT.mines)
            found = finish(odds(position))
            for cell in found.safe or [finish(best_guess(position, found))]:
                board.apply(Action.OPEN, cell)
        is_won, _ = play(seed)
        assert is_won == (not board.exploded)
        outcomes.add(is_won)
    assert outcomes == {True, False}
