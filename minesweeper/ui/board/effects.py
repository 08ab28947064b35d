"""Motion that a move causes: the mine reveal, the last flags, an opening's ripple, confetti.

An effect only changes how cells look for a moment. The rules never wait for one, and every number
can be read from the first frame on.
"""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from minesweeper.engine.events import Point
from minesweeper.model.board import NUMBERS
from minesweeper.model.grid import Cell
from minesweeper.ui.board.tiles import PHASES, Arrival, Look
from minesweeper.ui.painter import Painter


class Timing(NamedTuple):
    crossing_ms: int  # for the wave to cross the view
    arrival_ms: int  # for one cell to settle


MINE_REVEAL = Timing(800, 200)  # outwards from the mine that was hit
LAST_FLAGS = Timing(500, 200)
RIPPLE = Timing(100, 64)


class Wave:
    """Spreads from one cell. Mines and flags wait for it, and blanks glow as it passes."""

    def __init__(self, before: Sequence[str], origin: Cell, reach: float, timing: Timing) -> None:
        self._before = before
        self._origin = origin
        self._ms_a_cell = timing.crossing_ms / max(reach, 1)
        self._phase_ms = timing.arrival_ms / PHASES
        self._length_ms = sum(timing)
        self.age_ms = 0

    @property
    def is_over(self) -> bool:
        return self.age_ms >= self._length_ms

    def adjust(self, looks: list[Look], faces: str, columns: range, y: int) -> None:
        """Change the looks of part of a row, whose true faces are given."""
        before = self._before[y][columns.start : columns.stop]
        if before == faces:
            return
        left, down = columns.start - self._origin[0], y - self._origin[1]
        for i, (old, new) in enumerate(zip(before, faces, strict=True)):
            if old != new and new not in NUMBERS[1:]:
                late_ms = self.age_ms - math.hypot(left + i, down) * self._ms_a_cell
                phase = int(late_ms // self._phase_ms)
                if 0 <= phase < PHASES:
                    looks[i] = Arrival(new, phase)
                elif phase < 0 and new not in NUMBERS:
                    looks[i] = old


class Confetti:
    """The small celebration of a win."""

    PIECES = 28
    LIFE_S = 1.3
    DRAG, GRAVITY = 3.2, 130

    def __init__(self, rng: Random) -> None:
        self._age_s = 0.0
        self._pieces = [
            (rng.uniform(-640, 640), rng.uniform(-150, 130)) for _ in range(self.PIECES)
        ]

    @property
    def is_over(self) -> bool:
        return self._age_s >= self.LIFE_S

    def update(self, ms: int) -> None:
        self._age_s += ms / 1000

    def draw(self, paint: Painter, source: Point) -> None:
        age = self._age_s
        flown = (1 - math.exp(-self.DRAG * age)) / self.DRAG
        fallen = self.GRAVITY * age * age / 2
        size = min(8, 24 * (1 - age / self.LIFE_S))
        for number, (right, down) in enumerate(self._pieces):
            place = source[0] + right * flown, source[1] + down * flown + fallen
            paint.dot(place, size - number % 3, paint.theme.numbers[number % 6])
