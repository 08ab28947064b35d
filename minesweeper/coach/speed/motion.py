"""How long the pointer was on the move."""

from bisect import bisect_right
from itertools import pairwise
from math import dist

from minesweeper.model.trail import TRAIL_UNITS, Trail
from minesweeper.solver.work import Work

GLANCE_MS = 50  # the pointer's speed is taken over this long, since it moves in whole pixels
LEAST_SPEED = 4  # cells a second; anything slower is a drift
POINTS_A_SLICE = 2000


class Motion:
    def __init__(self, trail: Trail) -> None:
        self._trail, self._times = trail, trail.times

    def ms_between(self, start_ms: int, stop_ms: int) -> Work[int]:
        first, stop = bisect_right(self._times, start_ms), bisect_right(self._times, stop_ms)
        if first == stop:
            return 0
        places: dict[int, tuple[int, int]] = {}  # the last in each glance that had any motion
        for at in range(max(first - 1, 0), stop, POINTS_A_SLICE):
            points = self._trail[at : min(at + POINTS_A_SLICE, stop)]
            places |= {max((ms - start_ms - 1) // GLANCE_MS, -1): (x, y) for ms, x, y in points}
            yield None
        least = LEAST_SPEED * TRAIL_UNITS * GLANCE_MS / 1000
        return sum(
            min(GLANCE_MS, stop_ms - start_ms - glance * GLANCE_MS)
            for (_, before), (glance, after) in pairwise(places.items())
            if dist(before, after) >= least
        )
