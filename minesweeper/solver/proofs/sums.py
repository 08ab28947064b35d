"""Finding a small sum of numbers that settles cells, given which cells are certain.

Give a cell a weight of +1 for each needy number that touches it, and -1 for each limit. The sum is
a proof just when every cell that weighs more than nothing is a certain mine, and every cell that
weighs less is certainly safe. Any other cell is out of balance, and only a number that touches it
can mend that. So a sum grows by very few choices at a time.
"""

from collections.abc import Callable, Collection, Iterable
from heapq import heappop, heappush
from itertools import count

from minesweeper.model.grid import Cell
from minesweeper.solver.odds import Odds
from minesweeper.solver.proofs.clues import Cells, Clue, Frontier
from minesweeper.solver.proofs.steps import Sum, add_up
from minesweeper.solver.work import Work

NEEDY, LIMIT = 1, -1
MOST_SUMS = 600  # partial sums that one search may grow
OVERLAP_COST = 2  # a cell that counts twice is as hard to follow as two more numbers
MENDED_AT_ONCE = 5  # about the most cells that one more number brings into balance

Term = tuple[Clue, int]  # a number and its side
Terms = frozenset[Term]


def sum_of_numbers(frontier: Frontier, odds: Odds, aims: Collection[Cell]) -> Work[Sum | None]:
    """The simplest sum that settles one of some certain cells. Earlier aims win ties."""
    starts = [
        frozenset([(clue, NEEDY if aim in odds.mined else LIMIT)])
        for aim in aims
        for clue in frontier.touching([aim])
    ]

    def hits_an_aim(weights: dict[Cell, int]) -> bool:
        return any(weight and cell in aims for cell, weight in weights.items())

    terms = yield from _balance(frontier, odds, starts, hits_an_aim)
    return _as_sum(terms) if terms else None


def sum_with_total(frontier: Frontier, odds: Odds, total: Clue) -> Work[Sum | None]:
    """The simplest sum in which the mine total settles something."""
    untouched = total.unknown.difference(frontier.cells)
    parts = yield from frontier.parts()
    sums = []
    for side, certain in (LIMIT, odds.safe), (NEEDY, odds.mined):
        if not untouched <= certain:
            continue
        terms = {(total, side)}
        for part in parts:  # they share no cell, so each is balanced against the total by itself
            cells = Cells().union(*(clue.unknown for clue in part))
            start = frozenset([(total._replace(unknown=cells), side)])
            if not (found := (yield from _balance(frontier, odds, [start], lambda _: True))):
                break
            terms |= found - start
        else:
            sums.append(_as_sum(terms))
    useful = (found for found in sums if found.safe or found.mines)
    return min(useful, key=lambda s: (s.counts_twice, not s.safe, len(s.clues)), default=None)


def _balance(
    frontier: Frontier,
    odds: Odds,
    starts: Iterable[Terms],
    is_wanted: Callable[[dict[Cell, int]], bool],
) -> Work[Terms | None]:
    """Grow sums, the most promising first, until one is in balance."""
    queue: list[tuple[int, int, int, Terms, dict[Cell, int], list[Cell]]] = []
    seen: set[Terms] = set()
    order = count()

    def offer(terms: Terms, cost: int, weights: dict[Cell, int], term: Term) -> None:
        seen.add(terms)
        weights = weights.copy()
        for cell in term[0].unknown:
            weights[cell] = weights.get(cell, 0) + term[1]
        off = [c for c, w in weights.items() if w and c not in (odds.mined if w > 0 else odds.safe)]
        if off or is_wanted(weights):
            estimate = cost + (len(off) + MENDED_AT_ONCE - 1) // MENDED_AT_ONCE
            heappush(queue, (estimate, next(order), cost, terms, weights, off))

    for start in starts:
        if start not in seen:
            offer(start, 1, {}, *start)
            yield None
    for _ in range(MOST_SUMS):
        if not queue:
            break
        _, _, cost, terms, weights, off = heappop(queue)
        if not off:
            return terms
        cell = min(off, key=lambda cell: (frontier.count_touching(cell), cell))
        side = LIMIT if weights[cell] > 0 else NEEDY
        used = {clue.cell for clue, _ in terms}
        taken = Cells().union(*(clue.unknown for clue, other in terms if other == side))
        for clue in frontier.touching([cell]):
            if clue.cell not in used and (grown := terms | {(clue, side)}) not in seen:
                extra = 1 if taken.isdisjoint(clue.unknown) else 1 + OVERLAP_COST
                offer(grown, cost + extra, weights, (clue, side))
        yield None
    return None


def _as_sum(terms: Iterable[Term]) -> Sum:
    in_order = sorted(terms, key=lambda term: term[0].cell)
    needy, limits = ([clue for clue, side in in_order if side == s] for s in (NEEDY, LIMIT))
    return add_up(needy, limits)
