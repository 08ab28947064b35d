"""A game's own time, which stands still until it begins and through every pause."""

from typing import Protocol


class TimeSource(Protocol):
    """Monotonic milliseconds. `now` stands still between readings."""

    now: int

    def read(self) -> int: ...


class Stopwatch:
    def __init__(self, clock: TimeSource, elapsed: int = 0) -> None:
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
