"""The figures by which players compare games."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.model.moves import Action, Move


class Clicks(NamedTuple):
    left: int
    right: int
    chords: int

    @property
    def total(self) -> int:
        return sum(self)


def count_clicks(moves: Iterable[Move]) -> Clicks:
    made = Counter(move.action for move in moves)
    return Clicks(made[Action.OPEN], made[Action.FLAG] + made[Action.CYCLE], made[Action.CHORD])


class Figures(NamedTuple):
    time_ms: int
    bbbv: int
    solved_bbbv: int
    clicks: Clicks

    @property
    def speed(self) -> float | None:
        """Solved 3BV a second; None for a game that took no time."""
        return self.solved_bbbv * 1000 / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        """Solved 3BV a click, which chords can lift above 1."""
        return self.solved_bbbv / self.clicks.total if self.clicks.total else None
