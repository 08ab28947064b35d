"""Seeing that an ordinary move is safe, at a cost that does not grow with the board."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from minesweeper.model.board import EXPLODED, NUMBERS, Board
from minesweeper.model.grid import Cell, Grid
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.simplify import places_in, simplify
from minesweeper.solver.counting.tally import safe_places, tallies_of
from minesweeper.solver.work import OverBudget, Work

REACH = 4  # numbers further than this from a move are not looked at
STEPS = 10_000
_SAFE = " "  # to counting, like the border: no mine, and no number either


class ProvenCells:
    """What is proven so far in one game. It stays proven, whatever opens later."""

    def __init__(self) -> None:
        self._faces: dict[Cell, str] = {}

    def add(self, safe: Iterable[Cell], mined: Iterable[Cell] = ()) -> None:
        self._faces |= dict.fromkeys(safe, _SAFE) | dict.fromkeys(mined, EXPLODED)

    def are_safe(self, board: Board, cells: Collection[Cell], near: Cell) -> Work[bool]:
        """Whether earlier proofs and the numbers near a cell show that. False settles nothing."""
        if self._hold(cells):
            return True
        (left, top), rows = self._excerpt(board, near)
        grid, budget = Grid(len(rows[0]), len(rows)), Budget(STEPS)

        def on_board(places: Iterable[int]) -> list[Cell]:
            return [(left + x, top + y) for x, y in map(grid.cell, places)]

        with suppress(OverBudget):
            simplified = yield from simplify(grid, bytes(grid.flattened(rows)), budget)
            self.add(on_board(places_in(simplified.safe)), on_board(places_in(simplified.mined)))
            if self._hold(cells):
                return True
            tallies = yield from tallies_of(list(simplified.constraints.values()), budget)
            self.add(on_board(safe_places(tallies)))
        return self._hold(cells)

    def _hold(self, cells: Iterable[Cell]) -> bool:
        return all(self._faces.get(cell) == _SAFE for cell in cells)

    def _excerpt(self, board: Board, centre: Cell) -> tuple[Cell, list[str]]:
        """The top left cell and the rows of the numbers within reach, with the cells they touch."""
        columns, lines = (
            range(max(middle - REACH - 1, 0), min(middle + REACH + 2, side))
            for middle, side in zip(centre, board.grid, strict=True)
        )
        known = board.known_rows()

        def face(x: int, y: int) -> str:
            if known[y][x] not in NUMBERS:
                return self._faces.get((x, y), known[y][x])
            is_in_reach = abs(x - centre[0]) <= REACH and abs(y - centre[1]) <= REACH
            return known[y][x] if is_in_reach else _SAFE

        return (columns[0], lines[0]), ["".join([face(x, y) for x in columns]) for y in lines]
