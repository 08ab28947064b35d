"""The brute-force oracle for odds and guesses: every layout that fits a small position."""

from collections import Counter
from functools import cache
from itertools import combinations, count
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


def wins_by_first_move(position):
    """For each covered cell, the layouts that perfect play wins if it opens that cell first."""
    cells, layouts = set(covered_cells(position)), tuple(layouts_of(position))

    @cache
    def after_opening(cell, alive, opened):
        by_number = {}
        for mines in alive:
            if cell not in mines:
                by_number.setdefault(number_at(position.grid, cell, mines), []).append(mines)
        return sum(wins(tuple(part), opened | {cell}) for part in by_number.values())

    def wins(alive, opened):
        if len(alive) == 1:
            return 1
        return max(after_opening(cell, alive, opened) for cell in cells - opened)

    return {cell: after_opening(cell, layouts, frozenset()) for cell in cells}


def stuck_position(seed, most_covered=8):
    """A small position in which some cell is open and none is safe."""

    def is_stuck(position):
        covered = set(covered_cells(position))
        return covered == frozenset.union(*layouts_of(position)) != set(position.grid.cells())

    return next(filter(is_stuck, (small_position(f"{seed}/{n}", most_covered) for n in count())))


def assert_uniform(drawn, expected):
    """Every expected layout is drawn, no other is, and the counts pass a chi-squared test."""
    counts = Counter(drawn)
    assert counts.keys() == set(expected)
    each, freedom = counts.total() / len(counts), len(counts) - 1
    assert (
        sum((n - each) ** 2 / each for n in counts.values()) <= freedom + 4 * (2 * freedom) ** 0.5
    )
