"""The steps that one number or a pair of numbers allows, contradictions included."""

from collections.abc import Iterator

from minesweeper.solver.proofs.clues import Clue, Frontier
from minesweeper.solver.proofs.steps import Pair, Single


def single(clue: Clue) -> Single | None:
    need, room = clue.need, len(clue.unknown)
    if 0 < need < room or need == room == 0:
        return None
    return Single(clue, are_mines=need > 0)


def pairs(frontier: Frontier, clue: Clue) -> Iterator[Pair]:
    """The pairs with a clue, among those that settle nothing alone."""
    if single(clue):
        return
    for other in frontier.touching(clue.unknown):
        for pair in Pair(clue, other), Pair(other, clue):
            if pair.excess >= 0 and (pair.cells or pair.excess) and not single(other):
                yield pair
