"""Arithmetic on numbers of layouts, which can have thousands of digits.

Short ones are exact integers. Long ones would be slow like that, and would overflow as floats, so
they are decimals of 28 digits with a vast exponent. A list holds only one of the two kinds.
Nothing is ever subtracted, so a result is zero only if it is exactly zero.
"""

from collections.abc import Mapping, Sequence
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from functools import reduce
from math import nextafter, perm
from operator import mul
from random import Random

from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.work import T, Work

Weight = Decimal | int

_CONTEXT = Context(prec=28, Emax=MAX_EMAX, Emin=MIN_EMIN, traps=[])
_add, _multiply, _divide = _CONTEXT.add, _CONTEXT.multiply, _CONTEXT.divide
_ZERO = Decimal(0)
_EXACT_BITS = 512  # up to here, integers are at least as quick as decimals
_FACTORS_AT_ONCE = 32
_ALMOST_0, _ALMOST_1 = nextafter(0, 1), nextafter(1, 0)


def times(first: Weight, second: Weight) -> Weight:
    if isinstance(first, int) and isinstance(second, int):
        return first * second
    return _multiply(first, second)


def dot(first: Sequence[Weight], second: Sequence[Weight]) -> Weight:
    if isinstance(first[0], int) and isinstance(second[0], int):
        exact: int = sum(map(mul, first, second))
        return exact
    return reduce(_add, map(_multiply, first, second), _ZERO)


def share(part: Weight, whole: Weight) -> float:
    return float(_divide(part, whole))


def doubtful(chance: float) -> float:
    """A chance that is known to be no certainty, even if rounding made it look like one."""
    return min(max(chance, _ALMOST_0), _ALMOST_1)


def pick(weights: Mapping[T, Weight], rng: Random) -> T:
    """One of the keys, each as likely as its weight."""
    options = [option for option, weight in weights.items() if weight]
    if len(options) == 1:
        return options[0]
    greatest = max(weights.values())
    return rng.choices(options, [share(weights[option], greatest) for option in options])[0]


def whole_numbers(weights: Sequence[Weight]) -> list[int]:
    """Integers in the same proportions, which are quicker to reckon with while they are few."""
    if isinstance(weights[0], int):
        return list(map(int, weights))
    decimals = list(map(Decimal, weights))
    shift = _CONTEXT.prec - min([weight.adjusted() for weight in decimals if weight])
    return [int(_CONTEXT.scaleb(weight, shift)) for weight in decimals]


def mine_chance(mined: int, clear: int) -> float:
    """A cell's chance from the weights of its two cases. Rounding never makes it look certain."""
    if not (mined and clear):
        return 0.0 if clear else 1.0
    chance = mined / (mined + clear)
    return chance if 0.0 < chance < 1.0 else doubtful(chance)


def binomials(cells: int, mine_counts: range, budget: Budget) -> Work[list[Weight]]:
    """The ways to put each of a falling range of mine counts in the cells."""
    kind = int if cells <= _EXACT_BITS else Decimal  # each cell at most doubles the ways
    row = []
    ways: Weight = kind(0)
    for mines in mine_counts:
        if ways:
            ways = _scaled(ways, mines + 1, cells - mines)
        elif 0 <= mines <= cells:
            ways = kind(1)
            for done in range(0, mines, _FACTORS_AT_ONCE):
                factors = min(_FACTORS_AT_ONCE, mines - done)
                ways = _scaled(ways, perm(cells - done, factors), perm(done + factors, factors))
                if budget.spend(8):
                    yield None
        row.append(ways)
        if budget.spend(1):
            yield None
    return row


def convolved(
    first: Sequence[Weight], second: Sequence[Weight], budget: Budget
) -> Work[list[Weight]]:
    """The counts, by number of mines, of two independent parts taken together."""
    backwards, last = second[::-1], len(second) - 1
    counts: list[Weight] = []
    for mines in range(len(first) + last):
        counts.append(dot(first[max(mines - last, 0) :], backwards[max(last - mines, 0) :]))
        if budget.spend(2 + last // 4):
            yield None
    if isinstance(greatest := max(counts), int) and greatest.bit_length() > _EXACT_BITS:
        return list(map(_CONTEXT.create_decimal, counts))
    return counts


def summed_out(
    weights: Sequence[Weight], part: Sequence[Weight], budget: Budget
) -> Work[list[Weight]]:
    """From weights by the mines in two parts together, the weights by those in the other alone."""
    rest: list[Weight] = []
    for mines in range(len(weights) - len(part) + 1):
        rest.append(dot(part, weights[mines : mines + len(part)]))
        if budget.spend(2 + len(part) // 3):
            yield None
    return rest


def _scaled(ways: Weight, numerator: int, denominator: int) -> Weight:
    """The ways times a fraction, where the result is known to be whole."""
    if isinstance(ways, int):
        return ways * numerator // denominator
    return _divide(_multiply(ways, numerator), denominator)
