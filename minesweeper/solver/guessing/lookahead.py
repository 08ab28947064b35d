"""Scoring a guess by its chance of surviving both this move and the next."""

from contextlib import suppress
from heapq import nsmallest
from itertools import islice
from math import isclose, prod

from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.layout_count import LayoutCount
from minesweeper.solver.counting.simplify import Constraint
from minesweeper.solver.counting.weights import share
from minesweeper.solver.guessing.unknowns import Unknowns
from minesweeper.solver.work import OverBudget, Work

_FRONTIER_CANDIDATES = 30
_INTERIOR_CANDIDATES = 4
_INTERIOR_SAMPLE = 80

# The worth of a position after a guess, where 1 is a next move that is safe and no more.
_FIRST_SAFE_CELL = 0.02
_FURTHER_SAFE_CELLS = 0.05  # half for the second, a quarter for the third, and so on
_BEST_WORTH = 1 + _FIRST_SAFE_CELL + _FURTHER_SAFE_CELLS
# What the two lowest risks of a next guess take off that worth. Together they count for less than
# a whole risk, since a safe cell often only puts the next guess off.
_LOWEST_RISK, _SECOND_LOWEST_RISK = 0.48, 0.12


def candidates(unknowns: Unknowns) -> Work[list[int]]:
    """The guesses worth a look: the safest first, and among equals the likeliest to be blank."""

    def blank_chance(place: int) -> float:
        return prod(sorted(map(unknowns.safety, unknowns.around(place))))

    chances = unknowns.layout_count.chances
    places = nsmallest(_FRONTIER_CANDIDATES, chances, key=chances.__getitem__)
    yield None
    # Interior cells with the same chance of a blank are most likely alike, so one stands for all.
    unlike: dict[float, int] = {}
    for place in islice(unknowns.interior(), _INTERIOR_SAMPLE):
        unlike.setdefault(blank_chance(place), place)
    places += [unlike[chance] for chance in sorted(unlike, reverse=True)[:_INTERIOR_CANDIDATES]]
    yield None
    return sorted(
        filter(unknowns.holds, places), key=lambda p: (-unknowns.safety(p), -blank_chance(p), p)
    )


def best_by_lookahead(unknowns: Unknowns, budget: Budget) -> Work[int]:
    """The candidate with the best score, of those that the budget reaches."""
    places = yield from candidates(unknowns)
    dead = set(filter(unknowns.is_dead, places))
    living = [place for place in places if place not in dead] or places
    best, top_score = living[0], 0.0
    with suppress(OverBudget):
        for place in living:
            score = yield from _score(unknowns, place, dead, top_score, budget)
            if score > top_score:
                best, top_score = place, score
    return best


def _score(
    unknowns: Unknowns, place: int, dead: set[int], to_beat: float, budget: Budget
) -> Work[float]:
    """The worth of each number that the cell may show, times its chance. 0 if it cannot win."""
    layout_count, around = unknowns.layout_count, unknowns.around(place)
    score, unseen = 0.0, unknowns.safety(place)
    for number in range(len(around) + 1):
        if score + unseen * _BEST_WORTH <= to_beat:
            return 0.0
        after = yield from layout_count.given(
            [Constraint(0, (place,)), Constraint(number, around)], budget
        )
        if not after.layouts:
            continue
        chance = share(after.layouts, layout_count.layouts)
        if isclose(chance, unknowns.safety(place)):
            return 0.0  # the number was known beforehand
        yield from after.weigh(budget)
        score += chance * _worth(after, dead | {place})
        unseen -= chance
        if unseen < 1e-12:
            break
    return score


def _worth(after: LayoutCount, ignored: set[int]) -> float:
    risks = [risk for place, risk in after.chances.items() if place not in ignored]
    risks += [after.interior_chance] * min(after.interior, 8)
    if safe := risks.count(0):
        return 1 + _FIRST_SAFE_CELL + _FURTHER_SAFE_CELLS * (1 - 0.5 ** (safe - 1))
    lowest = sorted(set(risks) - {1})[:2] or [0.5]
    return 1 - _LOWEST_RISK * lowest[0] - _SECOND_LOWEST_RISK * lowest[-1]
