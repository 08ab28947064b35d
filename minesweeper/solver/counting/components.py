"""Splitting constraints into components, which share no cell and so can be counted apart."""

from collections.abc import Sequence
from typing import NamedTuple

from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.simplify import Constraint
from minesweeper.solver.work import Work

# Cells that lie in just the same constraints, so that only how many of them are mines matters,
# and the indices of those constraints.
AlikeCells = tuple[list[int], tuple[int, ...]]


class Component(NamedTuple):
    constraints: dict[int, Constraint]  # by index
    groups: list[AlikeCells]  # in the order in which to decide them


def components_of(constraints: Sequence[Constraint], budget: Budget) -> Work[list[Component]]:
    """A tally is cheap if few constraints are half done at once, so finish the nearest to done."""
    waiting: list[list[AlikeCells]] = [[] for _ in constraints]
    for indices, cells in (yield from _grouped(constraints, budget)).items():
        group = cells, indices
        for index in indices:
            waiting[index].append(group)
        if budget.spend(1):
            yield None

    components = []
    for first in range(len(constraints)):
        if not waiting[first]:
            continue
        component = Component({}, [])
        begun = {first: len(waiting[first])}  # how many groups each half-done constraint has left
        while begun:
            nearest = min(begun, key=begun.__getitem__)
            for group in waiting[nearest].copy():
                component.groups.append(group)
                for index in group[1]:
                    waiting[index].remove(group)
                    begun[index] = len(waiting[index])
            del begun[nearest]
            component.constraints[nearest] = constraints[nearest]
            if budget.spend(3 + len(begun) // 16):
                yield None
        components.append(component)
    return components


def _grouped(
    constraints: Sequence[Constraint], budget: Budget
) -> Work[dict[tuple[int, ...], list[int]]]:
    indices_at: dict[int, tuple[int, ...]] = {}
    for index, constraint in enumerate(constraints):
        this_one = (index,)
        for cell in constraint.cells:
            indices_at[cell] = indices_at.get(cell, ()) + this_one
        if budget.spend(2):
            yield None
    groups: dict[tuple[int, ...], list[int]] = {}
    for cell, indices in indices_at.items():
        groups.setdefault(indices, []).append(cell)
        if budget.spend(1):
            yield None
    return groups
