"""Boards written as ASCII pictures."""

from minesweeper.model.layout import Layout, level_of
from minesweeper.model.moves import Action, Move
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Record


def rows_of(picture):
    return picture.split()


def cells_of(picture, characters):
    rows = rows_of(picture)
    return {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c in characters}


def layout_of(picture):
    """`*` is a mine; any other character is a safe cell."""
    rows = rows_of(picture)
    return Layout(len(rows[0]), len(rows), cells_of(picture, "*"))


def played(picture, *moves, pace_ms=500):
    """A game on the pictured mines after moves such as ("open", (0, 0)), evenly paced."""
    layout = layout_of(picture)
    play = Playthrough(Record(level_of(layout), layout))
    for action, cell in moves:
        ms = play.record.clock_ms + pace_ms if play.board.opened_count else 0
        play.make(Move(ms, Action(action), cell))
    return play
