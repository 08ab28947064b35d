"""A change to the board that spreads from one cell: an opening, the loss wave, the last flags."""

from collections.abc import Sequence
from math import hypot

from minesweeper.model.grid import Cell
from minesweeper.ui.tiles import PHASES, Arrival, Look


class Wave:
    """Shows the old faces of the cells that it has yet to reach. The rules never wait for it."""

    def __init__(
        self, before: Sequence[str], origin: Cell, reach: float, spread_ms: int, arrival_ms: int
    ) -> None:
        self._before = before
        self._origin = origin
        self._ms_a_cell = spread_ms / max(reach, 1)
        self._phase_ms = arrival_ms / PHASES
        self._length_ms = spread_ms + arrival_ms
        self.age_ms = 0

    @property
    def is_over(self) -> bool:
        return self.age_ms >= self._length_ms

    def hold_back(self, looks: list[Look], faces: str, columns: range, y: int) -> None:
        """Adjust the looks of part of a row, whose true faces are given."""
        before = self._before[y][columns.start : columns.stop]
        if before == faces:
            return
        left, down = columns.start - self._origin[0], y - self._origin[1]
        for i, (old, new) in enumerate(zip(before, faces, strict=True)):
            if old != new:
                phase = (self.age_ms - hypot(left + i, down) * self._ms_a_cell) // self._phase_ms
                if phase < PHASES:
                    looks[i] = old if phase < 0 else Arrival(new, int(phase))
