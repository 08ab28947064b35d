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

    def since_reading(self) -> int:
        return self._source() - self.now
