"""The eight ways to turn and mirror a board."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from minesweeper.model.grid import Cell, Grid


class Orientation(NamedTuple):
    mirrors_columns: bool
    mirrors_rows: bool
    swaps_axes: bool  # after the mirroring

    def cell(self, cell: Cell, grid: Grid) -> Cell:
        """Where a cell of the unturned `grid` lands."""
        x = grid.width - 1 - cell[0] if self.mirrors_columns else cell[0]
        y = grid.height - 1 - cell[1] if self.mirrors_rows else cell[1]
        return (y, x) if self.swaps_axes else (x, y)

    def rows(self, rows: Sequence[str]) -> list[str]:
        rows = [row[::-1] if self.mirrors_columns else row for row in rows]
        rows = rows[::-1] if self.mirrors_rows else rows
        return ["".join(column) for column in zip(*rows, strict=True)] if self.swaps_axes else rows


ORIENTATIONS = [Orientation(*choices) for choices in product((False, True), repeat=3)]
