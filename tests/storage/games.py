"""One small board, on which the tests win, lose and give up."""

import sqlite3
import time
from contextlib import closing

from minesweeper.model.layout import level_of
from minesweeper.model.moves import Action, Move
from minesweeper.storage.statistics import Category
from tests.pictures import layout_of, played

PICTURE = """
    ..*..
    ..*..
"""
SMALL = Category(level_of(layout_of(PICTURE)), False)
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


def flush(store):
    """Reading a game waits for every change before it."""
    store.game(0)


def notices(store):
    return list(iter(store.take_notice, None))


def log_of(path):
    return path.with_name(f"{path.name}-wal")


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return result
