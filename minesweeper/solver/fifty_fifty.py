"""Recognising a 50/50 that no later information could ever settle."""

from collections import Counter

from minesweeper.model.grid import Cell
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.simplify import Constraint, places_in
from minesweeper.solver.odds import STEPS, Odds
from minesweeper.solver.work import Work


def is_unavoidable(odds: Odds, cell: Cell) -> Work[bool]:
    """Whether the cell belongs to a set with just two fillings that look alike from outside.

    Swapping those fillings then changes neither the mine total nor any number that could ever be
    seen elsewhere, so one of the set has to be guessed. May raise OverBudget, as `odds` may.
    """
    if abs(odds.get(cell, 0.0) - 0.5) > 1e-9:
        return False
    budget = Budget(3 * STEPS)
    grid = odds.position.grid
    place = grid.place(cell)
    if_safe = yield from odds.layout_count.given([Constraint(0, (place,))], budget)
    if_mined = yield from odds.layout_count.given([Constraint(1, (place,))], budget)
    yield from if_safe.weigh(budget)
    yield from if_mined.weigh(budget)

    flipping = set()
    total_change = 0
    number_changes: Counter[Cell] = Counter()
    for other in places_in(odds.simplified.unsettled):
        before, after = if_safe.chance(other), if_mined.chance(other)
        if {before, after} == {0.0, 1.0}:
            change = 1 if after else -1
            flipping.add(grid.cell(other))
            total_change += change
            for neighbour in grid.neighbours(grid.cell(other)):
                number_changes[neighbour] += change
            yield None
        elif budget.spend(1):
            yield None
    tells = {other for other, change in number_changes.items() if change}
    return not total_change and tells - flipping <= odds.mined
