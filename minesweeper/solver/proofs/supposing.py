"""Proof by supposition: assume the opposite, and follow it until a number or the total fails."""

from functools import lru_cache
from typing import NamedTuple

from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.clues import Cells, Clue, Frontier
from minesweeper.solver.proofs.steps import (
    Step,
    Sum,
    Supposition,
    add_up,
    as_mine_or_safe,
    length,
    pairs,
    single,
)
from minesweeper.solver.work import OverBudget, Work

MOST_SPLITS = 6  # more cases than this teach nothing


class _World(NamedTuple):
    """The board as it would be under some suppositions. The total may be left out of it."""

    frontier: Frontier
    total: Clue | None

    def given(self, mines: Cells, safe: Cells) -> "_World":
        frontier = self.frontier.copy()
        frontier.settle(mines, safe)
        return _World(frontier, self.total and self.total.given(mines, safe))


class _Line(NamedTuple):
    """A supposition, followed as far as it goes without a split."""

    mines: Cells  # the supposed cell is in either of these
    safe: Cells
    steps: list[Step]
    world: _World | None  # None once the last step is a contradiction

    def as_proof(self) -> Supposition:
        """Keep only the steps that the contradiction rests on."""
        kept = self.steps[-1:]
        needed = kept[0].premises
        for step in reversed(self.steps[:-1]):
            if (cells := step.mines | step.safe) & needed:
                kept.insert(0, step)
                needed = needed - cells | step.premises
        return Supposition(self.safe, self.mines, tuple(kept), needed - self.mines - self.safe)


def by_supposition(
    frontier: Frontier, total: Clue | None, cell: Cell, is_mine: bool, splits: int = MOST_SPLITS
) -> Work[Supposition]:
    """Prove what is known to be true of a cell. Raises OverBudget if that takes too many splits."""
    lines = [(yield from _suppose(_World(frontier, total), *as_mine_or_safe(cell, not is_mine)))]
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
        second = yield from _suppose(outer.world, case.mines, case.safe)
        lines.append(outer._replace(steps=[*outer.steps, case, *second.steps], world=second.world))


def _suppose(world: _World, mines: Cells, safe: Cells) -> Work[_Line]:
    world = world.given(mines, safe)
    steps: list[Step] = []
    while step := (yield from _next_step(world)):
        steps.append(step)
        if step.excess:
            return _Line(mines, safe, steps, None)
        world = world.given(step.mines, step.safe)
    return _Line(mines, safe, steps, world)


def _next_step(world: _World) -> Work[Sum | None]:
    """A contradiction if there is one, or else the simplest step."""
    clues = world.frontier.clues.values()
    steps = list(filter(None, map(single, clues)))
    yield None
    if steps:
        return max(steps, key=lambda step: step.excess > 0)
    for clue in clues:
        steps += pairs(world.frontier, clue)
        yield None
    if world.total and not any(step.excess for step in steps):
        bounds = yield from _bounds(world.frontier, world.total)
        steps += [s for s in bounds if s.excess > 0 or (s.excess == 0 and s.mines | s.safe)]
    return max(steps, key=lambda step: step.excess > 0, default=None)


def _bounds(frontier: Frontier, total: Clue) -> Work[tuple[Sum, Sum]]:
    """The total against the numbers that need the most mines, and those that allow the fewest."""
    needy: list[Clue] = []
    limits: list[Clue] = []
    for part in (yield from frontier.parts()):
        for side in needy, limits:
            side += _best_apart(tuple(part), for_mines=side is needy)
            yield None
    return add_up(needy, [total]), add_up([total], limits)


@lru_cache(maxsize=256)  # a supposition leaves most parts as they were
def _best_apart(part: tuple[Clue, ...], for_mines: bool) -> list[Clue]:
    """Numbers that share no cell and account for the most mines, or else the most safe cells."""

    def worth(clue: Clue) -> int:
        return clue.need if for_mines else len(clue.unknown) - clue.need

    def greedy(first: Clue) -> list[Clue]:
        chosen, taken = [first], set(first.unknown)
        for clue in densest:
            if taken.isdisjoint(clue.unknown):
                chosen.append(clue)
                taken |= clue.unknown
        return chosen

    densest = sorted(part, key=lambda clue: -worth(clue) / len(clue.unknown))
    return max(map(greedy, part), key=lambda clues: sum(map(worth, clues)))


def _best_first_case(world: _World) -> Work[_Line]:
    """Split where both cases end soonest, or failing that where they settle the most."""
    alike = {  # cells that touch the same numbers split alike
        tuple(world.frontier.touching([cell])): cell
        for clue in world.frontier.clues.values()
        for cell in sorted(clue.unknown)
    }
    options = []
    for cell in alike.values():
        cases = []
        for is_mine in True, False:
            cases.append((yield from _suppose(world, *as_mine_or_safe(cell, is_mine))))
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
