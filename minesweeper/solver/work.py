"""Slow work is a generator, so that a window can run it in slices and drop it at any point."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Yields about every millisecond: the share done, from 0 to 1, or None where that is unknown.
Work = Generator[float | None, None, T]


class OverBudget(ValueError):
    """The answer needs more work than is allowed. Budgets count steps, never time."""


def finish(work: Work[T]) -> T:
    """Run work to its end in one go."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
