"""Choosing the rules and the grade, and waiting for a board that has them."""

import pytest

import minesweeper
from minesweeper.model.level import EXPERT, Level
from minesweeper.model.record import Record
from minesweeper.model.rules import NO_GUESS
from minesweeper.solver.no_guess import NoBoardFound
from minesweeper.ui import commands
from tests.scenes.boards import scene_name


def test_the_no_guess_switch_gives_boards_that_logic_clears(menu):
    menu.keys("n 2")
    menu.click((15, 0))
    menu.settle()
    board = menu.board
    while not board.is_over:
        safe = [cell for cell, risk in minesweeper.odds(board.rows(), 40).items() if risk == 0]
        assert safe
        for cell in safe:
            menu.click(cell)
    assert board.status == "won"


def slow_search(monkeypatch, steps, outcome):
    def search(level, start, opening, rng):
        while steps:
            yield 0.5
        return outcome(level, start)

    monkeypatch.setattr("minesweeper.solver.no_guess.no_guess_layout", search)


def test_a_long_search_shows_progress_and_stays_off_the_clock(launch, monkeypatch):
    going = [True]
    slow_search(
        monkeypatch, going, lambda level, start: minesweeper.generate(*level, start, seed=1)
    )
    game = launch(Record(EXPERT, rules=NO_GUESS))
    game.click((3, 3))
    assert game.message.progress is None
    game.wait(200)
    assert game.message.progress == 0.5
    going.clear()
    game.settle()
    assert (game.board.status, game.table.clock_ms()) == ("playing", 0)


def test_a_long_search_can_be_cancelled(launch, monkeypatch):
    slow_search(monkeypatch, [True], NoBoardFound)
    game = launch(Record(EXPERT, rules=NO_GUESS))
    game.click((3, 3))
    game.wait(200)
    game.keys("escape")
    assert (scene_name(game), game.board.status, game.context.jobs.busy) == ("Play", "ready", False)


@pytest.mark.parametrize(
    ("choice", "mines", "no_guess"),
    [(commands.FEWER_MINES, 63, True), (commands.CLASSIC_BOARD, 75, False)],
)
def test_a_failed_search_says_so_and_offers_a_way_on(launch, choice, mines, no_guess):
    game = launch(Record(Level(9, 9, 75), rules=NO_GUESS))
    game.click((4, 4))
    game.settle()
    assert "No board" in game.message.title
    assert game.board.status == "ready"
    game.push(choice)
    assert (game.board.level.mines, game.table.record.rules.is_no_guess) == (mines, no_guess)
