"""Finding a guess whose risk is a coin toss that must be faced sooner or later anyway.

Two layouts are *twins* if a mine has moved from one cell to its neighbour and no other safe cell
can tell. No play wins both. If every layout with a mine in a cell has a twin without, opening that
cell loses only one of each such pair, and opening it early lets its number help elsewhere.
"""

from itertools import combinations
from math import isclose

from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.simplify import Constraint
from minesweeper.solver.counting.weights import share
from minesweeper.solver.guessing.unknowns import Unknowns
from minesweeper.solver.work import Work


def free_guess(unknowns: Unknowns, budget: Budget) -> Work[int | None]:
    for tally in unknowns.layout_count.tallies:
        for cells, _ in tally.component.groups:
            if not unknowns.holds(cells[0]):
                continue
            around = {cell: set(unknowns.around(cell)) for cell in cells if len(cells) > 1}
            for cell, twin in combinations(cells, 2):
                witnesses = (around[cell] ^ around[twin]) - {cell, twin}
                if (yield from _always_has_twin(unknowns, cell, twin, witnesses, budget)):
                    return cell
            if budget.spend(2 * len(cells) ** 2):
                yield None
    return None


def _always_has_twin(
    unknowns: Unknowns, cell: int, twin: int, witnesses: set[int], budget: Budget
) -> Work[bool]:
    """Whether a mine in the cell means that its twin is safe and all that could tell are mines."""
    layout_count = unknowns.layout_count
    risk = layout_count.chance(cell)
    if risk > 0.5 or any(layout_count.chance(witness) < risk for witness in witnesses):
        return False
    facts = [
        Constraint(0, (twin,)),
        *(Constraint(1, (mine,)) for mine in (cell, *sorted(witnesses))),
    ]
    twinned = yield from layout_count.given(facts, budget)
    return isclose(share(twinned.layouts, layout_count.layouts), risk)
