"""Perfect play when few layouts remain: search every line and count the layouts that it wins.

A set of layouts is an integer with a bit for each.
"""

from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.simplify import neighbour_steps, places_in
from minesweeper.solver.odds import Odds
from minesweeper.solver.work import Work

# A cell's place, the layouts in which it is safe, and those layouts split by the number it shows.
_Option = tuple[int, int, list[int]]


def perfect_guess(odds: Odds, budget: Budget) -> Work[int]:
    """The place to open that wins in the most layouts."""
    layout_count, steps = odds.layout_count, neighbour_steps(odds.position.grid)
    places = list(layout_count.chances)  # in this order, constraints are met one by one
    places += [
        place for place in places_in(odds.simplified.unsettled) if place not in layout_count.chances
    ]
    bits = {place: 1 << index for index, place in enumerate(places)}
    layouts = yield from _layouts(odds, bits, budget)
    options = []
    for place, bit in bits.items():
        around = sum(bits.get(place + step, 0) for step in steps)
        by_number = [0] * 9
        for index, mines in enumerate(layouts):
            if not mines & bit:
                by_number[(mines & around).bit_count()] |= 1 << index
        options.append((place, sum(by_number), [part for part in by_number if part]))
        if budget.spend(3 + len(layouts) // 6):
            yield None
    _, best = yield from _Search(budget).best((1 << len(layouts)) - 1, options)
    return min(places, key=layout_count.chance) if best is None else best


def _layouts(odds: Odds, bits: dict[int, int], budget: Budget) -> Work[list[int]]:
    """Every layout, as the sum of its mines' bits."""
    undecided = sum(bits.values())
    constraints = odds.simplified.constraints.values()
    rules = [(need, sum(bits[place] for place in cells)) for need, cells in constraints]
    rules.append((odds.layout_count.mines, undecided))
    layouts = [0]
    for bit in bits.values():
        undecided ^= bit
        layouts += [mines | bit for mines in layouts]
        for need, cells in rules:
            if cells & bit:
                fewest = need - (cells & undecided).bit_count()
                layouts = [m for m in layouts if fewest <= (m & cells).bit_count() <= need]
                if budget.spend(2 + len(layouts) // 4):
                    yield None
    return layouts


class _Search:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._wins: dict[int, int] = {}

    def best(self, layouts: int, options: list[_Option]) -> Work[tuple[int, int | None]]:
        """How many of the layouts perfect play wins, and a first move if any wins more than one.

        A cell that can show only one number teaches nothing, so it may as well wait until the
        end. If all cells are like that, all that is left is to bet on one layout.
        """
        telling = []
        for option in options:
            safe = option[1] & layouts
            for part in option[2]:
                if overlap := part & safe:
                    if overlap != safe:
                        telling.append((-safe.bit_count(), option))
                    break
        if self._budget.spend(4 + len(options) // 2):
            yield None
        telling.sort()
        options = [option for _, option in telling]

        most, best = 1, None
        for place, safe, parts in options:
            wins = (safe & layouts).bit_count()  # at best; each part's losses come off below
            if wins <= most:
                break
            for part in parts:
                part &= layouts
                if (size := part.bit_count()) > 1:
                    if part not in self._wins:
                        self._wins[part], _ = yield from self.best(part, options)
                    wins -= size - self._wins[part]
                    if wins <= most:
                        break
            else:
                most, best = wins, place
            if self._budget.spend(2):
                yield None
            if not layouts & ~safe:  # opening a safe cell never hurts
                break
        return most, best
