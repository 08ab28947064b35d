"""Time in whole milliseconds, from a monotonic source that tests can replace."""

import time
from collections.abc import Callable


def monotonic_ms() -> int:
    # `time.monotonic` moves in steps of 16 ms on Windows.
    return time.perf_counter_ns() // 1_000_000


class Clock:
    """Stands still between readings, so that events keep the time at which they were fetched."""

    def __init__(self, source: Callable[[], int] = monotonic_ms) -> None:
        self._source = source
        self.now = source()

    def read(self) -> int:
        self.now = self._source()
        return self.now


class Stopwatch:
    def __init__(self, clock: Clock, elapsed: int = 0) -> None:
        self._clock = clock
        self._banked = elapsed
        self._started: int | None = None

    @property
    def running(self) -> bool:
        return self._started is not None

    @property
    def elapsed(self) -> int:
        return self._banked + (0 if self._started is None else self._clock.now - self._started)

    def start(self) -> None:
        if self._started is None:
            self._started = self._clock.now

    def stop(self) -> None:
        self._banked, self._started = self.elapsed, None
