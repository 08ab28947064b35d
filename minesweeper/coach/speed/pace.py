"""All that the speed coach finds in one game."""

from collections import defaultdict
from typing import NamedTuple

from minesweeper.coach.analysis import Moment
from minesweeper.coach.speed.stalls import longest_stalls, stall_ms
from minesweeper.coach.speed.waits import Use, waits_of
from minesweeper.coach.speed.waste import Waste, waste_of
from minesweeper.model.playback import Playback
from minesweeper.model.record import Record
from minesweeper.solver.proofs.ideas import Idea
from minesweeper.solver.work import Work

CURVE_POINTS = 120

Curve = list[tuple[int, int]]  # the solved 3BV at times from the start to the end


class Pace(NamedTuple):
    time_by_use: dict[Use, float]
    times_by_pattern: dict[Idea, list[float]]
    least_stall_ms: float
    stall_times: list[int]  # of all the stalls
    stalls: list[Moment]  # the longest
    waste: Waste


def pace_of(record: Record, *, is_racing: bool = True) -> Work[Pace]:
    """For a player who is not racing, only a very long wait is a stall."""
    waits = yield from waits_of(record)
    by_use, by_pattern = dict.fromkeys(Use, 0.0), defaultdict(list)
    for wait in waits:
        by_use[Use.MOVING] += wait.moving_ms
        by_use[Use.IDLE_CLICKS] += wait.idle_ms
        by_use[wait.use] += wait.thinking_ms
        if wait.need:
            by_pattern[wait.need.idea].append(wait.thinking_ms)
        yield None
    least_ms = stall_ms(waits, is_racing=is_racing)
    stall_times = [wait.ms for wait in waits if wait.ms >= least_ms]
    stalls = yield from longest_stalls(record, waits, least_ms)
    return Pace(by_use, by_pattern, least_ms, stall_times, stalls, (yield from waste_of(record)))


def progress_curve(record: Record) -> Work[Curve]:
    playback, curve = Playback(record), []
    yield from playback.load()
    for point in range(CURVE_POINTS + 1):
        playback.seek(record.clock_ms * point / CURVE_POINTS)
        figures = playback.figures()
        curve.append((figures.time_ms, figures.solved_bbbv))
        yield None
    return curve
