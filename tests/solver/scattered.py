"""Small positions that take real proofs."""

from random import Random

from minesweeper.model.grid import Grid
from minesweeper.solver.position import Position
from tests.solver.every_layout import number_at, position_showing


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
