"""The kinds of step that a proof is made of.

Each settles its `cells`, all as mines or all as safe, from its `clues` and its `premises`: the
cells that earlier steps settled. The counting steps weigh a demand against a supply. They settle
cells when the two are equal, and an `excess` of demand is a contradiction.
"""

from typing import NamedTuple

from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.clues import Cells, Clue


class Single(NamedTuple):
    """One number has all its mines, or has only just enough cells left for them."""

    clue: Clue
    are_mines: bool

    @property
    def excess(self) -> int:
        return self.clue.need - len(self.clue.unknown) if self.are_mines else -self.clue.need

    @property
    def cells(self) -> Cells:
        return self.clue.unknown

    @property
    def clues(self) -> tuple[Clue, ...]:
        return (self.clue,)

    @property
    def premises(self) -> Cells:
        return self.clue.safe if self.are_mines else self.clue.mines


class Pair(NamedTuple):
    """One number limits the mines in the cells that it shares with a needy one.

    The needy number's other cells are then mines. If it has none, it puts all of the limit's
    mines in the shared cells, and the limit's other cells are safe.
    """

    limit: Clue
    needy: Clue

    @property
    def shared(self) -> Cells:
        return self.limit.unknown & self.needy.unknown

    @property
    def beyond(self) -> Cells:
        return self.needy.unknown - self.limit.unknown

    @property
    def excess(self) -> int:
        return self.needy.need - self.limit.need - len(self.beyond)

    @property
    def are_mines(self) -> bool:
        return bool(self.beyond)

    @property
    def cells(self) -> Cells:
        return self.beyond or self.limit.unknown - self.needy.unknown

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self.needy, self.limit

    @property
    def premises(self) -> Cells:
        return self.limit.mines | self.needy.mines | self.needy.safe


class Share(NamedTuple):
    """Some of a clue's unknown cells, and a bound on the mines in them."""

    clue: Clue
    cells: Cells
    bound: int

    @property
    def is_whole(self) -> bool:
        """With all of the clue's unknown cells, the bound is exact."""
        return self.cells == self.clue.unknown


class Count(NamedTuple):
    """The mine total, against shares that have no cell in common.

    If the shares need at least all the mines left, the other cells are safe. If they can hold at
    most so many that the rest fill the other cells, those are mines.
    """

    shares: tuple[Share, ...]
    are_mines: bool
    total: int
    known: int  # how many mines are settled
    others: int  # how many unknown cells lie in no share
    cells: Cells  # those cells, or some of them where there are very many
    premises: Cells

    @property
    def left(self) -> int:
        return self.total - self.known

    @property
    def bound(self) -> int:
        return sum(share.bound for share in self.shares)

    @property
    def excess(self) -> int:
        return self.left - self.bound - self.others if self.are_mines else self.bound - self.left

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(share.clue for share in self.shares)


class Supposition(NamedTuple):
    """Supposing the opposite of a cell leads to a contradiction, which is the last step.

    A supposition among the steps is a split into two cases: its own, and the steps after it.
    """

    cell: Cell
    are_mines: bool
    steps: tuple["Step", ...]
    premises: Cells

    @property
    def cells(self) -> Cells:
        return frozenset([self.cell])

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple({clue.cell: clue for step in self.steps for clue in step.clues}.values())


class Trial(NamedTuple):
    """The last resort, where the cases are too many to show: every arrangement was tried."""

    cells: Cells
    are_mines: bool
    clues: tuple[Clue, ...]
    premises: Cells
    uses_count: bool


Counting = Single | Pair | Count
Step = Counting | Supposition | Trial


def length(step: Step) -> int:
    return 1 + sum(map(length, step.steps)) if isinstance(step, Supposition) else 1


def uses_count(step: Step) -> bool:
    if isinstance(step, Supposition):
        return any(map(uses_count, step.steps))
    return step.uses_count if isinstance(step, Trial) else isinstance(step, Count)
