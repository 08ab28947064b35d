"""The pointer's path through a game."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice
from operator import sub
from typing import NamedTuple, Self, overload

TRAIL_UNITS = 32  # steps of the pointer's path in the width of a cell


class TrailPoint(NamedTuple):
    """Where the pointer was, in `TRAIL_UNITS` from the board's top left. It may be off it."""

    ms: int
    x: int
    y: int


class Trail(Sequence[TrailPoint]):
    """Points in order of time. A game has thousands, so they are kept as one array of numbers."""

    def __init__(self, points: Iterable[tuple[int, int, int]] = ()) -> None:
        self._flat = array("q", chain.from_iterable(points))
        self._pending: Callable[[], Iterable[int]] | None = None

    @classmethod
    def deferred(cls, numbers: Callable[[], Iterable[int]]) -> Self:
        """A trail that is worked out when first used. `numbers` gives each point's ms, x and y."""
        trail = cls()
        trail._pending = numbers
        return trail

    @property
    def times(self) -> Sequence[int]:
        return self._numbers[0::3]

    @property
    def xs(self) -> Sequence[int]:
        return self._numbers[1::3]

    @property
    def ys(self) -> Sequence[int]:
        return self._numbers[2::3]

    def append(self, point: TrailPoint) -> None:
        self._numbers.extend(point)

    def extend(self, points: Iterable[tuple[int, int, int]]) -> None:
        self._numbers.extend(chain.from_iterable(points))

    def steps(self, first: int = 0, stop: int | None = None) -> list[int]:
        """For a range of points, the changes in ms, x and y since the point before, or since 0."""
        numbers = self._numbers[3 * first : None if stop is None else 3 * stop]
        before = self[first - 1] if first else (0, 0, 0)
        return list(map(sub, numbers, chain(before, numbers)))

    def take_steps(self, steps: Sequence[int]) -> None:
        """Add the points that `steps` lead to from the last one."""
        added = list(steps)
        for part, last in enumerate(self[-1] if self else (0, 0, 0)):
            added[part::3] = islice(accumulate(steps[part::3], initial=last), 1, None)
        self._numbers.fromlist(added)

    def __len__(self) -> int:
        return len(self._numbers) // 3

    def __iter__(self) -> Iterator[TrailPoint]:
        return map(TrailPoint, self.times, self.xs, self.ys)

    @overload
    def __getitem__(self, index: int) -> TrailPoint: ...
    @overload
    def __getitem__(self, index: slice) -> "Trail": ...
    def __getitem__(self, index: int | slice) -> "TrailPoint | Trail":
        numbers = self._numbers
        if isinstance(index, int):
            return TrailPoint(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2])
        first, stop, step = index.indices(len(self))
        if step != 1:
            return Trail(self[at] for at in range(first, stop, step))
        part = Trail()
        part._flat = numbers[3 * first : 3 * stop]
        return part

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trail) and self._numbers == other._numbers

    def __repr__(self) -> str:
        return f"Trail({list(map(tuple, self))})"

    @property
    def _numbers(self) -> "array[int]":
        if pending := self._pending:
            self._flat, self._pending = array("q", pending()), None
        return self._flat
