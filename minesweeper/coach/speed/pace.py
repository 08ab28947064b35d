"""All that the speed coach finds in one game."""

from collections import defaultdict
from typing import NamedTuple

from minesweeper.coach.analysis import Moment
from minesweeper.coach.speed.stalls import longest_stalls, stall_ms
from minesweeper.coach.speed.waits import Use, Wait, waits_of
from minesweeper.coach.speed.waste import Waste, waste_of
from minesweeper.model.playback import Playback
from minesweeper.model.record import Record
from minesweeper.solver.work import Work

CURVE_POINTS = 120

Curve = list[tuple[int, int]]  # the solved 3BV at times from the start to the end


class Pace(NamedTuple):
    waits: list[Wait]
    stalls: list[Moment]
    waste: Waste

    def time_by_use(self) -> dict[Use, float]:
        spent: dict[Use, float] = defaultdict(float)
        for wait in self.waits:
            spent[Use.MOVING] += wait.moving_ms
            spent[Use.IDLE_CLICKS] += wait.idle_ms
            spent[wait.use] += wait.thinking_ms
        return spent


def pace_of(record: Record, *, is_racing: bool = True) -> Work[Pace]:
    """For a player who is not racing, only a very long wait is a stall."""
    waits = yield from waits_of(record)
    stalls = yield from longest_stalls(record, waits, stall_ms(waits, is_racing=is_racing))
    return Pace(waits, stalls, (yield from waste_of(record)))


def progress_curve(record: Record) -> Work[Curve]:
    playback, curve = Playback(record), []
    yield from playback.load()
    for point in range(CURVE_POINTS + 1):
        playback.seek(record.clock_ms * point / CURVE_POINTS)
        figures = playback.figures()
        curve.append((figures.time_ms, figures.solved_bbbv))
        yield None
    return curve
