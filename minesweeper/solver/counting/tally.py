"""Counting the ways to fill one component, without listing them.

The groups are decided one after another. All that the later ones need to know is how many mines
each half-done constraint still lacks. That is the *state*, four bits for each in one integer, and
all the partial fillings that reach the same state go on as one.

Fillings are counted apart by their number of mines. Such a list of counts is held as the digits
of one big integer, so that `+` merges two lists, a shift by one digit adds a mine to every
filling, and `*` joins each start with each ending.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import comb
from random import Random
from typing import NamedTuple

from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.components import Component, components_of
from minesweeper.solver.counting.simplify import Constraint
from minesweeper.solver.counting.weights import pick
from minesweeper.solver.work import Work

_MOST_STATES = 400_000  # in one component; this bounds the memory
_CHOICES = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
_FROM_TO = [[tuple(range(fewest, most + 1)) for most in range(9)] for fewest in range(9)]

# One group's part in the tally: the ways to choose its mines by their number, the needs that it
# brings into the state, what each mine takes off, and the numbers of mines allowed in each state.
_Layer = tuple[list[int], int, int, dict[int, tuple[int, ...]]]


class Tally(NamedTuple):
    """The lists of counts start at the fillings with `least` mines. Empty if there are none."""

    component: Component
    least: int
    fillings: list[int]
    mines_in: list[list[int]]  # for each group, its mines summed over those fillings


def tallies_of(constraints: Sequence[Constraint], budget: Budget) -> Work[list[Tally]]:
    tallies = []
    for component in (yield from components_of(constraints, budget)):
        tallies.append((yield from _tally_of(component, budget)))
    return tallies


def safe_places(tallies: Iterable[Tally]) -> Iterator[int]:
    """The cells that are safe in every filling, and so whatever the mine total is."""
    for tally in tallies:
        for (cells, _), mines in zip(tally.component.groups, tally.mines_in, strict=True):
            if not any(mines):
                yield from cells


def _tally_of(component: Component, budget: Budget) -> Work[Tally]:
    layers, total = yield from _explore(component, budget)
    if not total:
        return Tally(component, 0, [], [])
    digit = (8 * total).bit_length()  # no count is greater, since a group has at most 8 cells
    endings = yield from _count_endings(layers, digit, budget)
    fillings = endings[-1][0]
    least = ((fillings & -fillings).bit_length() - 1) // digit
    shifts = range(0, fillings.bit_length() - least * digit, digit)
    one_digit = (1 << digit) - 1

    def unpacked(counts: int) -> list[int]:
        counts >>= least * digit
        return [counts >> shift & one_digit for shift in shifts]

    product_cost = 2 + (fillings.bit_length() // 2000) ** 2
    mines_in = []
    starts = {0: 1}
    endings.pop()
    for choices, begun, unit, allowed in layers:
        ahead = endings.pop()
        following: dict[int, int] = {}
        mines_here = 0
        for state, start in starts.items():
            for mines in allowed[state]:
                if (after := state + begun - mines * unit) in ahead:
                    longer = start * choices[mines] << mines * digit
                    following[after] = following.get(after, 0) + longer
                    if mines:
                        mines_here += mines * longer * ahead[after]
            if budget.spend(product_cost):
                yield None
        mines_in.append(unpacked(mines_here))
        starts = following
    return Tally(component, least, unpacked(fillings), mines_in)


def draw_filling(component: Component, mines: int, rng: Random, budget: Budget) -> Work[list[int]]:
    """The mined cells of one filling with so many mines, each such filling being equally likely.

    Every group takes a number of mines in proportion to the fillings that go on from there.
    """
    layers, total = yield from _explore(component, budget)
    digit = (8 * total).bit_length()
    endings = yield from _count_endings(layers, digit, budget)
    endings.pop()
    state, mined = 0, []
    for (cells, _), (choices, begun, unit, allowed) in zip(component.groups, layers, strict=True):
        ahead, ways = endings.pop(), {}
        for here in allowed[state]:
            if here <= mines:
                counts = ahead.get(state + begun - here * unit, 0)
                ways[here] = choices[here] * (counts >> (mines - here) * digit & (1 << digit) - 1)
        here = pick(ways, rng)
        mined += rng.sample(cells, here)
        state, mines = state + begun - here * unit, mines - here
        if budget.spend(10):
            yield None
    return mined


def _explore(component: Component, budget: Budget) -> Work[tuple[list[_Layer], int]]:
    """Every move that breaks no constraint so far, and the number of complete fillings."""
    layers = []
    reached, states = {0: 1}, 0
    for size, begun, unit, limits in _steps(component):
        choices, allowed = _CHOICES[size], {}
        following: dict[int, int] = {}
        for state, ways in reached.items():
            lacking = state + begun
            fewest, most = 0, size
            for shift, room_after in limits:
                need = lacking >> shift & 15
                if need < most:
                    most = need
                if need - room_after > fewest:
                    fewest = need - room_after
            allowed[state] = _FROM_TO[fewest][most]
            for mines in allowed[state]:
                after = lacking - mines * unit
                following[after] = following.get(after, 0) + ways * choices[mines]
            if budget.spend(2):
                yield None
        if not following:
            return [], 0
        if (states := states + len(following)) > _MOST_STATES:
            budget.give_up()
        layers.append((choices, begun, unit, allowed))
        reached = following
    return layers, reached[0]


def _steps(component: Component) -> Iterator[tuple[int, int, int, list[tuple[int, int]]]]:
    """For each group: its size, the needs that it brings into the state, what one mine takes off
    the state, and for each of its constraints the shift in the state and the cells still to come.
    """
    half_done: dict[int, tuple[int, int]] = {}
    free_shifts: list[int] = []
    for cells, indices in component.groups:
        size, begun, unit, limits = len(cells), 0, 0, []
        for index in indices:
            if index in half_done:
                shift, room = half_done[index]
            else:
                constraint = component.constraints[index]
                shift = free_shifts.pop() if free_shifts else 4 * len(half_done)
                room = len(constraint.cells)
                begun += constraint.need << shift
            half_done[index] = limit = shift, room - size
            limits.append(limit)
            unit += 1 << shift
        for index in indices:
            if not half_done[index][1]:
                free_shifts.append(half_done.pop(index)[0])
        yield size, begun, unit, limits


def _count_endings(layers: list[_Layer], digit: int, budget: Budget) -> Work[list[dict[int, int]]]:
    """From the end back to the start, the ways to finish from each state that has any."""
    endings = [{0: 1}]
    for choices, begun, unit, allowed in reversed(layers):
        ahead, here = endings[-1], {}
        for state, mine_counts in allowed.items():
            counts = 0
            for mines in mine_counts:
                if ending := ahead.get(state + begun - mines * unit):
                    counts += choices[mines] * ending << mines * digit
            if counts:
                here[state] = counts
            if budget.spend(1 + counts.bit_length() // 250):  # storing them costs too
                yield None
        endings.append(here)
    return endings
