"""Splitting clues into components, which share no cell and so can be counted apart."""

from collections.abc import Sequence
from typing import NamedTuple

from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.frontier import Constraint
from minesweeper.solver.work import Work

# Cells that lie in just the same clues, so that only how many of them are mines matters,
# and the indices of those clues.
Group = tuple[list[int], tuple[int, ...]]


class Component(NamedTuple):
    clues: dict[int, Constraint]  # by index
    groups: list[Group]  # in the order in which to sweep them


def components_of(clues: Sequence[Constraint], budget: Budget) -> Work[list[Component]]:
    """A sweep is cheap if few clues are half done at once, so always finish the nearest to done."""
    waiting: list[list[Group]] = [[] for _ in clues]
    for indices, cells in (yield from _grouped(clues, budget)).items():
        for index in indices:
            waiting[index].append((cells, indices))
        if budget.spend(1):
            yield None

    components = []
    for first in range(len(clues)):
        if not waiting[first]:
            continue
        component = Component({}, [])
        begun = {first: len(waiting[first])}  # how many groups each half-done clue has left
        while begun:
            nearest = min(begun, key=begun.__getitem__)
            for group in waiting[nearest].copy():
                component.groups.append(group)
                for index in group[1]:
                    waiting[index].remove(group)
                    begun[index] = len(waiting[index])
            del begun[nearest]
            component.clues[nearest] = clues[nearest]
            if budget.spend(3 + len(begun) // 16):
                yield None
        components.append(component)
    return components


def _grouped(clues: Sequence[Constraint], budget: Budget) -> Work[dict[tuple[int, ...], list[int]]]:
    indices_at: dict[int, tuple[int, ...]] = {}
    for index, clue in enumerate(clues):
        for cell in clue.cells:
            indices_at[cell] = (*indices_at.get(cell, ()), index)
        if budget.spend(2):
            yield None
    groups: dict[tuple[int, ...], list[int]] = {}
    for cell, indices in indices_at.items():
        groups.setdefault(indices, []).append(cell)
        if budget.spend(1):
            yield None
    return groups
