"""The board of the day, the same for every player and in every release.

It is the first solvable one of a sequence of candidates that the date fixes. Never change that
sequence. The solver may change freely, since solvability is a fact about the board.
"""

import datetime
import sys
from random import Random

from minesweeper.model.grid import Cell
from minesweeper.model.layout import Layout
from minesweeper.model.level import MEDIUM
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.generation.bits import BitGrid
from minesweeper.solver.grading import grade_of_mines
from minesweeper.solver.work import Work


def daily_board(day: datetime.date) -> Work[tuple[Layout, Cell]]:
    """A no-guess Medium board, and the blank cell to start from."""
    rng = Random(day.toordinal())
    board = BitGrid(MEDIUM.grid)
    budget = Budget(sys.maxsize)  # giving up on a candidate would tie the board to the solver
    while True:
        start, mines = _candidate(rng)
        yield None
        if (yield from grade_of_mines(board, board.of(mines), start, budget)):
            return Layout(MEDIUM.width, MEDIUM.height, mines), start


def _candidate(rng: Random) -> tuple[Cell, list[Cell]]:
    # Of all Random's methods, Python promises the same results for ever only from random().
    cells = [(x, y) for y in range(MEDIUM.height) for x in range(MEDIUM.width)]
    start, *others = sorted(cells, key=lambda _: rng.random())
    clear = MEDIUM.grid.block(start)
    return start, [cell for cell in others if cell not in clear][: MEDIUM.mines]
