"""The move that was there to be made."""

from collections.abc import Collection
from math import dist

from minesweeper.model.board import Board
from minesweeper.model.grid import Cell
from minesweeper.solver.move_risk import position_of
from minesweeper.solver.odds import odds
from minesweeper.solver.proofs.notes import Notes
from minesweeper.solver.work import Work


def nearest_safe(board: Board, near: Cell, preferred: Collection[Cell] = ()) -> Work[Cell | None]:
    """The nearest cell that one or two numbers prove safe, or else that anything does."""
    position = position_of(board)
    notes = Notes(position)
    yield from notes.start()
    safe = notes.safe or (yield from odds(position)).safe
    return min(safe, key=lambda cell: (dist(cell, near), cell not in preferred, cell), default=None)
