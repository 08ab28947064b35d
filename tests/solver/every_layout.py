"""The brute-force oracle for odds and guesses: every layout that fits a small position."""

from itertools import combinations
from random import Random

from minesweeper.model.grid import Grid
from minesweeper.solver.position import Position


def number_at(grid, cell, mines):
    return sum(other in mines for other in grid.neighbours(cell))


def position_showing(grid, mines, opened):
    def face(cell):
        return str(number_at(grid, cell, mines)) if cell in opened else "."

    rows = ["".join(face((x, y)) for x in range(grid.width)) for y in range(grid.height)]
    return Position(rows, len(mines))


def small_position(seed, most_covered=11):
    rng = Random(seed)
    grid = Grid(rng.randint(1, 6), rng.randint(2, 4))
    cells = list(grid.cells())
    covered = rng.sample(cells, rng.randint(2, min(most_covered, len(cells))))
    mines = set(covered[: rng.randint(1, len(covered) - 1)])
    return position_showing(grid, mines, set(cells) - set(covered))


def covered_cells(position):
    return [(x, y) for x, y in position.grid.cells() if not position.rows[y][x].isdigit()]


def layouts_of(position):
    grid, covered = position.grid, covered_cells(position)
    known = {(x, y) for x, y in covered if position.rows[y][x] == "*"}
    numbers = [
        (int(position.rows[y][x]), set(grid.neighbours((x, y))))
        for x, y in grid.cells()
        if (x, y) not in covered
    ]
    return [
        mines
        for mines in map(frozenset, combinations(covered, position.mines))
        if known <= mines and all(len(around & mines) == number for number, around in numbers)
    ]
