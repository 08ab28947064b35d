"""The kinds of step that a proof is made of.

Each settles `mines` and `safe` cells from its `clues` and its `premises`: the cells that earlier
steps settled.
"""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.clues import Cells, Clue, Frontier


class Sum(NamedTuple):
    """The mines that some numbers need, less those that other numbers limit them to.

    If the difference fills the cells that only the needy touch, those are mines. The limits are
    then used up, so the cells that only they touch are safe. A cell counts as often as it is
    touched. One number and a pair are the smallest cases.
    """

    needy: tuple[Clue, ...]
    limits: tuple[Clue, ...]
    mines: Cells
    safe: Cells
    excess: int  # mines that have no room: 0 settles the cells, and more is a contradiction

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self.needy + self.limits

    @property
    def premises(self) -> Cells:
        if is_single(self):
            return self.needy[0].safe if self.needy else self.limits[0].mines
        safe = (clue.safe for clue in self.clues if not (clue.is_total and clue in self.limits))
        return Cells().union(*safe, *(clue.mines for clue in self.clues))

    @property
    def counts_twice(self) -> bool:
        """Whether numbers on one side share a cell."""
        return overlap(self.needy) or overlap(self.limits)

    def given(self, mines: Set[Cell]) -> "Sum":
        """The same sum with more known mines taken off its numbers. It keeps a cell to settle."""
        mines = mines - self.safe - (self.mines if self.mines <= mines else Cells())
        needy, limits = (
            tuple(clue.given(mines) for clue in side if clue.is_total or clue.unknown - mines)
            for side in (self.needy, self.limits)
        )
        return self._replace(needy=needy, limits=limits, mines=self.mines - mines)


class Supposition(NamedTuple):
    """Supposing the opposite of a cell leads to a contradiction, which is the last step.

    A supposition among the steps is a split into two cases: its own, and the steps after it.
    """

    mines: Cells  # the one cell is in either of these
    safe: Cells
    steps: tuple["Step", ...]
    premises: Cells

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple({clue.cell: clue for step in self.steps for clue in step.clues}.values())


class Trial(NamedTuple):
    """The last resort, where the cases are too many to show: every arrangement was tried."""

    mines: Cells
    safe: Cells
    clues: tuple[Clue, ...]

    @property
    def premises(self) -> Cells:
        return Cells().union(*(clue.mines | clue.safe for clue in self.clues))


Step = Sum | Supposition | Trial


def add_up(needy: Sequence[Clue], limits: Sequence[Clue]) -> Sum:
    weights = Counter(cell for clue in needy for cell in clue.unknown)
    weights.subtract(cell for clue in limits for cell in clue.unknown)
    mines = Cells(cell for cell, weight in weights.items() if weight > 0)
    safe = Cells(cell for cell, weight in weights.items() if weight < 0)
    excess = need(needy) - need(limits) - sum(weights[cell] for cell in mines)
    return Sum(tuple(needy), tuple(limits), mines, safe, excess)


def single(clue: Clue) -> Sum | None:
    """What one number settles or contradicts."""
    wanted, room = clue.need, len(clue.unknown)
    if 0 < wanted < room or wanted == room == 0:
        return None
    if wanted > 0:
        return Sum((clue,), (), clue.unknown, Cells(), wanted - room)
    return Sum((), (clue,), Cells(), clue.unknown, -wanted)


def pairs(frontier: Frontier, clue: Clue) -> Iterator[Sum]:
    """What a number settles or contradicts with another, where neither does so alone."""
    if single(clue):
        return
    for other in frontier.touching(clue.unknown):
        for needy, limit in (other, clue), (clue, other):
            mines = needy.unknown - limit.unknown
            excess = needy.need - limit.need - len(mines)
            if excess >= 0 and (excess or needy.unknown != limit.unknown) and not single(other):
                yield Sum((needy,), (limit,), mines, limit.unknown - needy.unknown, excess)


def need(clues: Sequence[Clue]) -> int:
    return sum(clue.need for clue in clues)


def overlap(clues: Sequence[Clue]) -> bool:
    cells = [clue.unknown for clue in clues]
    return sum(map(len, cells)) > len(Cells().union(*cells))


def as_mine_or_safe(cell: Cell, is_mine: bool) -> tuple[Cells, Cells]:
    """One cell as the mines and the safe cells of a step."""
    return (Cells([cell]), Cells()) if is_mine else (Cells(), Cells([cell]))


def is_single(step: Step) -> bool:
    return isinstance(step, Sum) and len(step.clues) == 1 and not step.clues[0].is_total


def all_mines(step: Step) -> Cells:
    """A number with just enough cells proves all its mines, those found in other ways included."""
    return step.mines | step.clues[0].mines if step.mines and is_single(step) else step.mines


def length(step: Step) -> int:
    return 1 + sum(map(length, step.steps)) if isinstance(step, Supposition) else 1


def uses_count(step: Step) -> bool:
    return any(clue.is_total for clue in step.clues)
