"""Joining the components' tallies through the mine total.

Components affect one another only by using up mines. Whatever they leave goes to the *interior*,
the cells that no constraint touches, in a binomial number of ways.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.simplify import Constraint
from minesweeper.solver.counting.tally import Tally, draw_filling, tallies_of, weigh_cells
from minesweeper.solver.counting.weights import (
    Weight,
    binomials,
    convolved,
    dot,
    mine_chance,
    pick,
    summed_out,
    times,
    whole_numbers,
)
from minesweeper.solver.work import Work


class _Tree(NamedTuple):
    """Components joined in halves, so that each can be weighed against all the others cheaply."""

    fillings: Sequence[Weight]
    tallies: Sequence[Tally]
    halves: "tuple[_Tree, _Tree] | None" = None


class LayoutCount:
    """The layouts of `mines` mines in `size` cells that fit some constraints.

    `count` finds how many there are. If there are any, `weigh` then finds each cell's chance,
    and `draw` chooses one.
    """

    def __init__(self, tallies: list[Tally], size: int, mines: int) -> None:
        self.tallies = tallies
        self.size = size
        self.mines = mines
        self.interior = size
        self.layouts: Weight = 0
        self.chances: dict[int, float] = {}  # of the cells that a constraint touches
        self.interior_chance = 0.0
        self._tree = _Tree([1], [])
        self._interior_mines = range(0)
        self._interior_ways: Sequence[Weight] = []

    def count(self, budget: Budget) -> Work[None]:
        if not all(tally.fillings for tally in self.tallies):
            return
        spare = self.mines
        for tally in self.tallies:
            spare -= tally.least
            self.interior -= sum([len(cells) for cells, _ in tally.component.groups])
            if budget.spend(2):
                yield None
        if flexible := [tally for tally in self.tallies if len(tally.fillings) > 1]:
            self._tree = yield from _joined(flexible, budget)
        self._interior_mines = range(spare, spare - len(self._tree.fillings), -1)
        self._interior_ways = yield from binomials(self.interior, self._interior_mines, budget)
        self.layouts = dot(self._tree.fillings, self._interior_ways)
        for tally in self.tallies:
            if len(tally.fillings) == 1:
                self.layouts = times(self.layouts, tally.fillings[0])

    def weigh(self, budget: Budget) -> Work[None]:
        for tally in self.tallies:
            if len(tally.fillings) == 1:  # it uses the same mines whatever the others do
                yield from weigh_cells(tally, [1], self.chances, budget)
        if self._tree.tallies:
            yield from self._weigh_tree(self._tree, self._interior_ways, budget)
        if self.interior:
            weights = list(map(times, self._tree.fillings, self._interior_ways))
            mined = dot(self._interior_mines, weights)
            clear = dot([self.interior - mines for mines in self._interior_mines], weights)
            self.interior_chance = mine_chance(*whole_numbers([mined, clear]))

    def given(self, facts: Sequence[Constraint], budget: Budget) -> Work["LayoutCount"]:
        """The count of the layouts that also fit more constraints."""
        if not all(0 <= need <= len(cells) for need, cells in facts):
            return LayoutCount([], self.size, self.mines)
        touched = {cell for fact in facts for cell in fact.cells}
        kept, constraints = [], list(facts)
        for tally in self.tallies:
            if all(touched.isdisjoint(cells) for cells, _ in tally.component.groups):
                kept.append(tally)
            else:
                constraints += tally.component.constraints.values()
            if budget.spend(1 + len(tally.mines_in) // 8):
                yield None
        return (yield from count_layouts(constraints, self.size, self.mines, budget, kept))

    def draw(self, places: Iterable[int], rng: Random, budget: Budget) -> Work[list[int]]:
        """The mines of one layout, each being equally likely. `places` are those of all cells."""
        weights = map(times, self._tree.fillings, self._interior_ways)
        extra = pick(dict(enumerate(weights)), rng)
        shares = [(tally, 0) for tally in self.tallies if len(tally.fillings) == 1]
        shares += yield from _shared_out(self._tree, extra, rng, budget)
        mined: list[int] = []
        touched: set[int] = set()
        for tally, more in shares:
            mined += yield from draw_filling(tally.component, tally.least + more, rng, budget)
            touched.update(*[cells for cells, _ in tally.component.groups])
        interior = [place for place in places if place not in touched]
        return mined + rng.sample(interior, self._interior_mines[extra])

    def chance(self, place: int) -> float:
        return self.chances.get(place, self.interior_chance)

    def _weigh_tree(self, tree: _Tree, outside: Sequence[Weight], budget: Budget) -> Work[None]:
        """`outside` has the ways to fill all other cells, by the number of mines in the tree."""
        if not tree.halves:
            yield from weigh_cells(tree.tallies[0], whole_numbers(outside), self.chances, budget)
            return
        for half, other in tree.halves, tree.halves[::-1]:
            weights = yield from summed_out(outside, other.fillings, budget)
            yield from self._weigh_tree(half, weights, budget)


def count_layouts(
    constraints: Sequence[Constraint],
    size: int,
    mines: int,
    budget: Budget,
    known: Sequence[Tally] = (),
) -> Work[LayoutCount]:
    """`known` has the tallies of other constraints, which share no cell with these."""
    tallies = yield from tallies_of(constraints, budget)
    layout_count = LayoutCount([*known, *tallies], size, mines)
    yield from layout_count.count(budget)
    return layout_count


def _shared_out(
    tree: _Tree, extra: int, rng: Random, budget: Budget
) -> Work[list[tuple[Tally, int]]]:
    """Share some mines among a tree's tallies, beyond the least that each of them needs."""
    if not tree.halves:
        return [(tally, extra) for tally in tree.tallies]
    left, right = tree.halves
    splits = {
        mines: times(ways, right.fillings[extra - mines])
        for mines, ways in enumerate(left.fillings)
        if 0 <= extra - mines < len(right.fillings)
    }
    on_left = pick(splits, rng)
    if budget.spend(3 + len(splits)):
        yield None
    shares = yield from _shared_out(left, on_left, rng, budget)
    return shares + (yield from _shared_out(right, extra - on_left, rng, budget))


def _joined(tallies: Sequence[Tally], budget: Budget) -> Work[_Tree]:
    if len(tallies) == 1:
        return _Tree(tallies[0].fillings, tallies)
    middle = len(tallies) // 2
    left = yield from _joined(tallies[:middle], budget)
    right = yield from _joined(tallies[middle:], budget)
    fillings = yield from convolved(left.fillings, right.fillings, budget)
    return _Tree(fillings, tallies, (left, right))
