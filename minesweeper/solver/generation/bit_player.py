"""Playing a board by the rules of one number and of two, everywhere at once.

The mines are known, so nothing is counted: a number has all its mines just when no hidden mine
touches it. Still, each rule fires only where a player, who does count, could apply it.
"""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from minesweeper.model.grid import Cell
from minesweeper.solver.generation.bits import BitGrid, Bits, moved
from minesweeper.solver.work import Work

_BLOCK = set(product((-1, 0, 1), repeat=2))
_LATER_CELLS = [(x, y) for x, y in product(range(-2, 3), repeat=2) if (y, x) > (0, 0)]


class BitPlayer:
    """A game played by logic. A cell is hidden until it is opened or proven to be a mine."""

    def __init__(self, board: BitGrid, mines: Bits, start: Cell) -> None:
        self.board = board
        self.mines = mines
        self.hidden = board.everywhere ^ board.of([start])

    @property
    def is_cleared(self) -> bool:
        """With no mine left the total proves the rest safe; with only mines left it is a win."""
        return self.hidden & self.mines in (0, self.hidden)

    @property
    def numbers(self) -> Bits:
        """The open numbers that touch a hidden cell."""
        board = self.board
        return board.around(self.hidden) & (board.everywhere ^ (self.hidden | self.mines))

    def advance(self) -> Work[None]:
        """Settle cells until neither rule settles any more."""
        around, all_safe = self.board.around, self.board.everywhere ^ self.mines
        while True:
            mines, safe = self.hidden & self.mines, self.hidden & all_safe
            # A number that touches only mines, or only safe cells, settles all of them.
            decided = (all_safe ^ safe) & (around(mines) ^ around(safe))
            settled = self.hidden & around(decided) if decided else self._by_pairs(mines, safe)
            if not settled:
                return
            self.hidden ^= settled
            yield None

    def _by_pairs(self, mines: Bits, safe: Bits) -> Bits:
        """If a number exceeds another by all the cells that it alone touches, those are mines,
        and the cells that the other alone touches are safe."""
        stride, numbers = self.board.stride, self.numbers
        mine_x, mine_y = _beyond_reach(mines, stride), _beyond_reach(mines, stride, down=True)
        safe_x, safe_y = _beyond_reach(safe, stride), _beyond_reach(safe, stride, down=True)
        settled = 0
        for x, y, to_b, unshared in _pairs(stride):
            # Each set holds the places of A at which the rule fails: with the mines on A's side,
            # or on B's. If it fails neither way, the two share all their hidden cells.
            not_at_a = safe_x[x] | safe_y[y] | (mine_x[-x] | mine_y[-y]) >> to_b
            not_at_b = mine_x[x] | mine_y[y] | (safe_x[-x] | safe_y[-y]) >> to_b
            if a := numbers & numbers >> to_b & (not_at_a ^ not_at_b):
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
