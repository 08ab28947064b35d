"""Playing a board by the rules of one number and of two, everywhere at once.

The mines are known, so nothing is counted: a number has all its mines just when no hidden mine
touches it. Still, each rule fires only where a player, who does count, could apply it.
"""

from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from minesweeper.model.grid import Cell
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.layout_count import count_layouts
from minesweeper.solver.counting.simplify import Constraint, neighbour_steps, places_in
from minesweeper.solver.counting.tally import safe_places, tallies_of
from minesweeper.solver.generation.bits import BitGrid, Bits, bits_at, moved, scatter
from minesweeper.solver.work import Work

_BLOCK = set(product((-1, 0, 1), repeat=2))
_LATER_CELLS = [(x, y) for x, y in product(range(-2, 3), repeat=2) if (y, x) > (0, 0)]


class BitPlayer:
    """A game played by logic. A cell is hidden until it is opened or proven to be a mine."""

    def __init__(self, board: BitGrid, mines: Bits, start: Cell, uses_pairs: bool = True) -> None:
        self.board = board
        self.mines = mines
        self.hidden = board.everywhere ^ board.of([start])
        self.uses_pairs = uses_pairs

    @property
    def is_won(self) -> bool:
        return not self.hidden & ~self.mines

    @property
    def is_cleared(self) -> bool:
        """Won, or as good as won: with no mine left, the total proves the rest safe."""
        return self.hidden & self.mines in (0, self.hidden)

    @property
    def numbers(self) -> Bits:
        """The open numbers that touch a hidden cell."""
        board = self.board
        return board.around(self.hidden) & (board.everywhere ^ (self.hidden | self.mines))

    def advance(self, leaving: int = 0) -> Work[None]:
        """Settle cells until the rules stall, or no more than `leaving` cells are hidden."""
        while (not leaving or self.hidden.bit_count() > leaving) and (settled := self.settled()):
            self.hidden ^= settled
            yield None

    def settled(self) -> Bits:
        """The hidden cells that single numbers settle at once, or failing that, pairs."""
        around, all_safe = self.board.around, self.board.everywhere ^ self.mines
        mines, safe = self.hidden & self.mines, self.hidden & all_safe
        # A number that touches only mines, or only safe cells, settles all of them.
        if decided := (all_safe ^ safe) & (around(mines) ^ around(safe)):
            return self.hidden & around(decided)
        return self._by_pairs(mines, safe) if self.uses_pairs else 0

    def count(self, budget: Budget) -> Work[tuple[Bits, Bits]]:
        """All the cells that exact counting proves, and the safe ones that need no mine total."""
        size, mines = self.hidden.bit_count(), (self.hidden & self.mines).bit_count()
        layouts = yield from count_layouts(self._constraints(self.numbers), size, mines, budget)
        yield from layouts.weigh(budget)
        proven = bits_at([at for at, chance in layouts.chances.items() if chance in (0.0, 1.0)])
        if layouts.interior and layouts.interior_chance in (0, 1):
            proven |= self.hidden & ~self.board.around(self.numbers)
        return proven, bits_at(safe_places(layouts.tallies))

    def safe_by_counting(self, numbers: Bits, budget: Budget) -> Work[Bits]:
        """The cells that some of the numbers together prove safe."""
        return bits_at(safe_places((yield from tallies_of(self._constraints(numbers), budget))))

    def redeal(self, cells: Bits, rng: Random) -> None:
        """Shuffle the mines within some hidden cells. All that the two rules settled stands."""
        dealt = self.mines & cells
        self.mines ^= dealt ^ scatter(dealt.bit_count(), cells, rng)

    def _constraints(self, numbers: Bits) -> list[Constraint]:
        """What some of the numbers say of the hidden cells, for counting."""
        board = self.board
        is_hidden, steps = board.mask(self.hidden), neighbour_steps(board.grid)
        needs = board.grid.spread(board.mask(self.hidden & self.mines))
        constraints = []
        for place in places_in(board.mask(numbers)):
            cells = []
            for step in steps:
                if is_hidden[place + step]:
                    cells.append(place + step)
            constraints.append(Constraint(needs[place], tuple(cells)))
        return constraints

    def _by_pairs(self, mines: Bits, safe: Bits) -> Bits:
        """If a number exceeds another by all the cells that it alone touches, those are mines,
        and the cells that the other alone touches are safe."""
        stride, numbers = self.board.stride, self.numbers
        mine_x, mine_y = _beyond_reach(mines, stride), _beyond_reach(mines, stride, down=True)
        safe_x, safe_y = _beyond_reach(safe, stride), _beyond_reach(safe, stride, down=True)
        settled = 0
        for x, y, to_b, unshared in _pairs(stride):
            if not (pairs := numbers & numbers >> to_b):
                continue
            # Each set holds the places of A at which the rule fails: with the mines on A's side,
            # or on B's. If it fails neither way, the two share all their hidden cells.
            not_at_a = safe_x[x] | safe_y[y] | (mine_x[-x] | mine_y[-y]) >> to_b
            not_at_b = mine_x[x] | mine_y[y] | (safe_x[-x] | safe_y[-y]) >> to_b
            if a := pairs & (not_at_a ^ not_at_b):
                settled |= moved(a, unshared)
        return settled & self.hidden


class _Pair(NamedTuple):
    """One way for a number A to share neighbours with a later number B."""

    x: int  # B lies so many columns to the right
    y: int  # and rows down
    to_b: int
    unshared: list[int]  # the distances from A to the cells that just one of the two touches


@lru_cache(maxsize=4)
def _pairs(stride: int) -> list[_Pair]:
    pairs = []
    for x, y in _LATER_CELLS:
        unshared = _BLOCK ^ {(x + i, y + j) for i, j in _BLOCK}
        pairs.append(_Pair(x, y, y * stride + x, [j * stride + i for i, j in unshared]))
    return pairs


def _beyond_reach(cells: Bits, stride: int, down: bool = False) -> list[Bits]:
    """Item n, from -2 to 2: the places that touch one of the cells in a column (or row) that is
    out of reach from n columns further right (or rows further down)."""
    along, across = (stride, 1) if down else (1, stride)
    middle = cells | cells << across | cells >> across
    before, after = middle << along, middle >> along
    return [0, before, before | middle, after | middle, after]
