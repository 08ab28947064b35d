"""The one way in which the benchmarks sum up their times."""

import math
from collections.abc import Iterable


def percentile(values: Iterable[float], share: float) -> float:
    """By nearest rank: the smallest value that `share` percent of the values do not exceed."""
    ordered = sorted(values)
    return ordered[max(math.ceil(len(ordered) * share / 100), 1) - 1]
