"""Open numbers, and what remains of them once some of their neighbours are settled."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from minesweeper.model.grid import Cell

Cells = frozenset[Cell]


class Clue(NamedTuple):
    """A number and its covered neighbours, sorted by what is known of them."""

    cell: Cell
    number: int
    unknown: Cells
    mines: Cells = frozenset()
    safe: Cells = frozenset()

    @property
    def need(self) -> int:
        """How many of the unknown cells are mines."""
        return self.number - len(self.mines)

    def given(self, cells: Cells, are_mines: bool) -> "Clue":
        cell, number, unknown, mines, safe = self
        if are_mines:
            return Clue(cell, number, unknown - cells, mines | unknown & cells, safe)
        return Clue(cell, number, unknown - cells, mines, safe | unknown & cells)


class Frontier:
    """Clues by their own cell, and by the unknown cells that they touch."""

    def __init__(self, clues: Iterable[Clue] = ()) -> None:
        self.clues: dict[Cell, Clue] = {}
        self._touching: dict[Cell, list[Cell]] = {}
        for clue in clues:
            self.add(clue)

    @property
    def cells(self) -> Iterable[Cell]:
        """The cells that were unknown when their clues were added."""
        return self._touching.keys()

    def add(self, clue: Clue) -> None:
        self.clues[clue.cell] = clue
        for cell in clue.unknown:
            self._touching.setdefault(cell, []).append(clue.cell)

    def copy(self) -> "Frontier":
        """A frontier that can be settled apart from this one, but not added to."""
        twin = Frontier()
        twin.clues, twin._touching = self.clues.copy(), self._touching
        return twin

    def touching(self, cells: Iterable[Cell]) -> list[Clue]:
        numbers = {number for cell in cells for number in self._touching.get(cell, ())}
        return [self.clues[number] for number in sorted(numbers)]

    def settle(self, cells: Cells, are_mines: bool) -> list[Cell]:
        """Take cells as known, and return the numbers that this changes."""
        changed = [clue for clue in self.touching(cells) if clue.unknown & cells]
        for clue in changed:
            self.clues[clue.cell] = clue.given(cells, are_mines)
        return [clue.cell for clue in changed]

    def linked(self, cells: Iterable[Cell]) -> Iterator[Clue]:
        """The clues tied to unknown cells through other unknown cells, the closest first."""
        queue = self.touching(cells)
        seen = {clue.cell for clue in queue}
        for clue in queue:
            yield clue
            fresh = [other for other in self.touching(clue.unknown) if other.cell not in seen]
            seen.update(other.cell for other in fresh)
            queue += fresh


def distance(first: Cell, second: Cell) -> int:
    """Squared, which is all that sorting needs."""
    return (first[0] - second[0]) ** 2 + (first[1] - second[1]) ** 2
