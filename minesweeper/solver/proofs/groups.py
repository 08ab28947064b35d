"""The fewest numbers that settle a cell without the mine total, for a supposition to work with."""

from collections.abc import Iterable
from itertools import islice

from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.clues import Clue, Frontier
from minesweeper.solver.work import OverBudget, Work

REACH = 60  # the linked numbers looked at
BEAM = 40  # the groups of one size that are grown further
CHOICES = 5000  # the budget of one search for an arrangement

Rule = tuple[int, int]  # a clue's unknown cells as bits, and the mines among them


def smallest_group(
    frontier: Frontier, cell: Cell, is_mine: bool, most: int = REACH
) -> Work[list[Clue] | None]:
    """At most `most` clues that rule out the opposite of `is_mine`, if any do.

    Take an arrangement that fits all the clues. Flip the cell, and change what else a group
    demands. If that cannot be done, the group is a proof. Otherwise some other clues now fail, and
    any proof that extends the group holds one of them: so groups grow by those, breadth first.
    """
    clues = list(islice(frontier.linked([cell]), REACH))
    bits = {cell: 1}
    for clue in clues:
        for other in sorted(clue.unknown):
            bits.setdefault(other, 1 << len(bits))
    rules = [(sum(bits[other] for other in clue.unknown), clue.need) for clue in clues]
    mines, safe = (0, 1) if is_mine else (1, 0)

    def flipped(group: Iterable[int], like: int) -> Work[int | None]:
        return _arrange([rules[index] for index in sorted(group)], mines, safe, like)

    fitting = yield from _arrange(rules, 0, 0, 0)
    if fitting is None or (yield from flipped(range(len(rules)), fitting)) is not None:
        return None
    groups: list[frozenset[int]] = [frozenset()]
    for _ in range(most + 1):
        grown: set[frozenset[int]] = set()
        for group in groups:
            found = yield from flipped(group, fitting)
            if found is None:
                for index in sorted(group, reverse=True):  # the beam can miss a smaller group
                    if (yield from flipped(group - {index}, fitting)) is None:
                        group -= {index}
                return [clues[index] for index in sorted(group)]
            failed = (
                i for i, (mask, need) in enumerate(rules) if (mask & found).bit_count() != need
            )
            grown.update(group | {index} for index in failed)
        groups = sorted(grown, key=sum)[:BEAM]
    return None


def _arrange(rules: list[Rule], mines: int, safe: int, like: int) -> Work[int | None]:
    """Mines that fit the rules and the cells given, and otherwise keep close to `like`."""
    stack = [(mines, safe)]
    for _ in range(CHOICES):
        if not stack:
            return None
        yield None
        if not (state := _propagate(rules, *stack.pop())):
            continue
        mines, safe = state
        free = next(filter(None, (mask & ~(mines | safe) for mask, _ in rules)), 0)
        if not free:
            return mines | like & ~safe
        bit = free & -free
        as_mine, as_safe = (mines | bit, safe), (mines, safe | bit)
        stack += (as_safe, as_mine) if like & bit else (as_mine, as_safe)
    raise OverBudget("the numbers allow too many arrangements to search")


def _propagate(rules: list[Rule], mines: int, safe: int) -> tuple[int, int] | None:
    """All that single numbers force, or None if one of them fails."""
    before = -1
    while before != mines | safe:
        before = mines | safe
        for mask, need in rules:
            fewest, most = (mask & mines).bit_count(), (mask & ~safe).bit_count()
            if not fewest <= need <= most:
                return None
            if need == fewest:
                safe |= mask & ~mines
            elif need == most:
                mines |= mask & ~safe
    return mines, safe
