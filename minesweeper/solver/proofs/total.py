"""Counting: bounds on the mines along the frontier, set against the mines that are left."""

from functools import lru_cache
from typing import NamedTuple

from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.clues import Cells, Clue, Frontier
from minesweeper.solver.proofs.steps import Count, Share
from minesweeper.solver.work import Work

LARGEST_PART = 40  # linked numbers; beyond it, a bound is neither found quickly nor read easily


class Stock(NamedTuple):
    """The covered cells of the whole board, as counting sees them."""

    total: int
    mines: Cells
    safe: Cells
    unknown: Cells  # those on the frontier, and some of the others
    unlisted: int  # how many more unknown cells there are

    def given(self, cells: Cells, are_mines: bool) -> "Stock":
        if are_mines:
            return self._replace(mines=self.mines | cells, unknown=self.unknown - cells)
        return self._replace(safe=self.safe | cells, unknown=self.unknown - cells)


def counts(frontier: Frontier, stock: Stock) -> Work[list[Count]]:
    """The count from below and the count from above, whether or not they settle anything."""
    parts = yield from _parts(frontier)
    steps = []
    for are_mines in False, True:
        shares: list[Share] = []
        others, safe = set(stock.unknown), set[Cell]()
        for part in parts:
            for share in (yield from _best_shares(part, at_most=are_mines)):
                shares.append(share)
                others -= share.cells
                safe |= share.clue.safe
        premises = stock.mines | (stock.safe if are_mines else safe)
        known, room = len(stock.mines), len(others) + stock.unlisted
        rest = frozenset(others)
        steps.append(Count(tuple(shares), are_mines, stock.total, known, room, rest, premises))
        yield None
    return steps


def _parts(frontier: Frontier) -> Work[list[tuple[Clue, ...]]]:
    """The frontier in parts that share no cell."""
    parts = []
    seen: set[Cell] = set()
    for first in frontier.clues.values():
        if first.unknown and first.cell not in seen:
            part = []
            for clue in frontier.linked(first.unknown):
                seen.add(clue.cell)
                part.append(clue)
                yield None
            parts.append(tuple(part[:LARGEST_PART]))
    return parts


def _best_shares(part: tuple[Clue, ...], at_most: bool) -> Work[tuple[Share, ...]]:
    """The tightest bound, in the plainest shares, that a greedy choice gives from any start."""
    options = []
    for first in part:
        options.append(_greedy_shares(part, first, at_most))
        yield None

    def merit(shares: tuple[Share, ...]) -> tuple[int, int, int]:
        gain = sum(len(s.cells) - s.bound if at_most else s.bound for s in shares)
        partial = sum(not share.is_whole for share in shares)
        return gain, -partial, -sum(len(share.cells) for share in shares)

    return max(options, key=merit)


@lru_cache(maxsize=1024)  # a supposition leaves most parts as they were
def _greedy_shares(part: tuple[Clue, ...], first: Clue, at_most: bool) -> tuple[Share, ...]:
    """Take the clue that proves the most for each cell it claims, again and again.

    A bound from above is a bound from below on the safe cells. A clue proves as many as it needs,
    less one for each of its cells that an earlier clue has claimed.
    """
    shares = []
    claimed: set[Cell] = set()

    def gain(clue: Clue) -> int:
        wanted = len(clue.unknown) - clue.need if at_most else clue.need
        return wanted - len(clue.unknown & claimed)

    def worth(clue: Clue) -> tuple[bool, float]:
        return clue is first, gain(clue) / len(clue.unknown - claimed)

    clues = list(part)
    while clues := [clue for clue in clues if gain(clue) > 0 and not clue.unknown <= claimed]:
        best = max(clues, key=worth)
        cells = best.unknown - claimed
        shares.append(Share(best, cells, best.need if at_most else gain(best)))
        claimed |= cells
    return tuple(shares)
