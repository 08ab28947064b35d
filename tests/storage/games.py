"""One small board, on which the tests win, lose and give up."""

from minesweeper.model.layout import level_of
from minesweeper.model.moves import Action, Move
from minesweeper.storage.statistics import Category
from tests.pictures import layout_of, played

PICTURE = """
    ..*..
    ..*..
"""
SMALL = Category(level_of(layout_of(PICTURE)))
WINNING, LOSING, FLAGGING = ("open", (4, 0)), ("open", (2, 0)), ("flag", (2, 1))
UNDO = ("undo", None)


def begun(**fields):
    play = played(PICTURE, ("open", (0, 0)))
    vars(play.record).update(fields)
    return play


def go_on(play, *moves, ms=1000):
    for action, cell in moves:
        play.make(Move(play.record.clock_ms + ms, Action(action), cell))
    return play


def won(ms=1000, **fields):
    return go_on(begun(**fields), WINNING, ms=ms)


def lost(ms=1000, **fields):
    return go_on(begun(**fields), LOSING, ms=ms)


def outcomes(store):
    """The oldest first."""
    return [entry.outcome for entry in reversed(store.history(SMALL, 0, 1000))]
