"""Proof by supposition: assume the opposite, and follow it until a number or the total fails."""

from typing import NamedTuple

from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.clues import Cells, Frontier
from minesweeper.solver.proofs.rules import pairs, single
from minesweeper.solver.proofs.steps import Counting, Pair, Step, Supposition, length
from minesweeper.solver.proofs.total import Stock, counts
from minesweeper.solver.work import OverBudget, Work

MOST_SPLITS = 6  # more cases than this teach nothing


class _World(NamedTuple):
    """The board as it would be under some suppositions. Without a stock, the total is unused."""

    frontier: Frontier
    stock: Stock | None

    def given(self, cells: Cells, are_mines: bool) -> "_World":
        frontier = self.frontier.copy()
        frontier.settle(cells, are_mines)
        return _World(frontier, self.stock and self.stock.given(cells, are_mines))


class _Line(NamedTuple):
    """A supposition, followed as far as it goes without a split."""

    cell: Cell
    is_mine: bool
    steps: list[Step]
    world: _World | None  # None once the last step is a contradiction

    def as_proof(self) -> Supposition:
        """Keep only the steps that the contradiction rests on."""
        kept = self.steps[-1:]
        needed = kept[0].premises
        for step in reversed(self.steps[:-1]):
            if step.cells & needed:
                kept.insert(0, step)
                needed = needed - step.cells | step.premises
        return Supposition(self.cell, not self.is_mine, tuple(kept), needed - {self.cell})


def by_supposition(
    frontier: Frontier, stock: Stock | None, cell: Cell, is_mine: bool, splits: int = MOST_SPLITS
) -> Work[Supposition]:
    """Prove what is known to be true of a cell. Raises OverBudget if that takes too many splits."""
    lines = [(yield from _suppose(_World(frontier, stock), cell, not is_mine))]
    while True:  # each line is the first case of a split in the line before it
        line = lines[-1]
        if line.world:
            if not splits:
                raise OverBudget("the proof has too many cases to show")
            splits -= 1
            lines.append((yield from _best_first_case(line.world)))
            continue
        case = lines.pop().as_proof()
        if not lines:
            return case
        outer = lines.pop()
        assert outer.world
        second = yield from _suppose(outer.world, case.cell, case.are_mines)
        lines.append(outer._replace(steps=[*outer.steps, case, *second.steps], world=second.world))


def _suppose(world: _World, cell: Cell, is_mine: bool) -> Work[_Line]:
    world = world.given(frozenset([cell]), is_mine)
    steps: list[Step] = []
    while step := (yield from _next_step(world)):
        steps.append(step)
        if step.excess:
            return _Line(cell, is_mine, steps, None)
        world = world.given(step.cells, step.are_mines)
    return _Line(cell, is_mine, steps, world)


def _next_step(world: _World) -> Work[Counting | None]:
    """A contradiction if there is one, or else the simplest step."""
    clues = world.frontier.clues.values()
    steps: list[Counting] = list(filter(None, map(single, clues)))
    yield None
    if not steps:
        for clue in clues:
            steps += pairs(world.frontier, clue)
            yield None
    # Cells that a number shows to be safe are cleared away before anything is counted.
    is_tidy = all(step.are_mines or isinstance(step, Pair) for step in steps)
    if world.stock and is_tidy and not any(step.excess for step in steps):
        found = yield from counts(world.frontier, world.stock)
        steps += [step for step in found if step.excess > 0 or (step.excess == 0 and step.cells)]
    return max(steps, key=lambda step: step.excess > 0, default=None)


def _best_first_case(world: _World) -> Work[_Line]:
    """Split where both cases end soonest, or failing that where they settle the most."""
    alike = {  # cells that touch the same numbers split alike
        tuple(world.frontier.touching([cell])): cell
        for clue in world.frontier.clues.values()
        for cell in sorted(clue.unknown)
    }
    options = []
    for cell in alike.values():
        cases = (yield from _suppose(world, cell, True)), (yield from _suppose(world, cell, False))
        costs = [_cost(case) for case in cases]
        first = cases[costs.index(min(costs))]
        options.append(([sum(column) for column in zip(*costs, strict=True)], first))
    if not options:
        raise OverBudget("the proof has too many cases to show")
    return min(options, key=lambda option: option[0])[1]


def _cost(line: _Line) -> tuple[int, int]:
    if line.world:
        return 1, sum(len(clue.unknown) for clue in line.world.frontier.clues.values())
    return 0, length(line.as_proof())
