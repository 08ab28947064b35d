"""A grader written straight from the definitions, which shares no code with the solver."""

from itertools import permutations, product
from typing import NamedTuple


class Play(NamedTuple):
    uses_pairs: bool
    uses_total: bool
    deep_steps: list[float]  # the share of the board that was settled before each


def plain_grade(layout, start, evil_steps):
    if not (play := play_by_logic(layout, start)):
        return None
    if play.deep_steps:
        return "evil" if len(play.deep_steps) >= evil_steps else "hard"
    return "tricky" if play.uses_pairs or play.uses_total else "gentle"


def play_by_logic(layout, start):
    """None if a guess is needed. The mines serve only to read the numbers."""
    cells = {(x, y) for x in range(layout.width) for y in range(layout.height)}
    hidden, rules, settled = set(cells), [], {start}
    uses_pairs, uses_total, deep_steps = False, False, []
    while settled:
        hidden -= settled
        rules += [
            {(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1)}
            for x, y in settled - layout.mines
        ]
        rules = [around & hidden for around in rules if not around.isdisjoint(hidden)]
        needs = [(around, len(around & layout.mines)) for around in rules]
        mines_left = len(hidden & layout.mines)
        if mines_left in (0, len(hidden)):
            return Play(uses_pairs, uses_total, deep_steps)
        if settled := by_single_numbers(needs):
            continue
        if settled := by_pairs(needs):
            uses_pairs = True
            continue
        settled, safe_by_numbers = by_counting(needs, hidden, mines_left)
        uses_total |= settled - layout.mines != safe_by_numbers
        if safe_by_numbers:
            deep_steps.append(1 - len(hidden) / len(cells))
    return None


def by_single_numbers(needs):
    return {cell for around, need in needs if need in (0, len(around)) for cell in around}


def by_pairs(needs):
    settled = set()
    for (first, more), (second, fewer) in permutations(needs, 2):
        if not first.isdisjoint(second) and more - fewer == len(first - second):
            settled |= first ^ second
    return settled


def by_counting(needs, hidden, mines_left):
    """All that is proven with the total, and the cells that are safe without it."""
    parts = [(part, fillings(part, needs)) for part in linked_parts(needs)]
    interior = hidden.difference(*(part for part, _ in parts))

    def interior_counts(used, skipped=None):
        totals = {used}
        for part, ways in parts:
            if part is not skipped:
                totals = {total + size for total in totals for size in ways}
        return {mines_left - total for total in totals} & set(range(len(interior) + 1))

    proven = set(interior) if interior_counts(0) in ({0}, {len(interior)}) else set()
    safe = set()
    for part, ways in parts:
        safe |= set(part).difference(*(may for may, _ in ways.values()))
        may, must = zip(*(ways[size] for size in ways if interior_counts(size, part)), strict=True)
        proven |= set(part).difference(*may) | set.intersection(*must)
    return proven, safe


def linked_parts(needs):
    waiting = {cell for around, _ in needs for cell in around}
    while waiting:
        part = [min(waiting)]
        for cell in part:
            part += {c for around, _ in needs if cell in around for c in around} - set(part)
        waiting -= set(part)
        yield part


def fillings(part, needs):
    """For each number of mines that the part can hold: the cells that may be mines, and that must.

    Partial fillings with as many mines and the same needs left go on alike, so they are merged.
    """
    ways, undecided = {(0, tuple(need for _, need in needs)): (set(), set())}, set(part)
    for cell in part:
        undecided.remove(cell)
        rooms = [len(around & undecided) if cell in around else None for around, _ in needs]
        merged = {}
        for ((size, lacks), (may, must)), new in product(ways.items(), (set(), {cell})):
            left = tuple(n - len(new & around) for n, (around, _) in zip(lacks, needs, strict=True))
            if all(room is None or 0 <= n <= room for n, room in zip(left, rooms, strict=True)):
                key, may_now, must_now = (size + len(new), left), may | new, must | new
                other_may, other_must = merged.get(key, (may_now, must_now))
                merged[key] = may_now | other_may, must_now & other_must
        ways = merged
    return {size: cells for (size, _), cells in ways.items()}
