"""Boards that logic alone clears from the first click."""

from contextlib import suppress
from random import Random

from minesweeper.model.grid import Cell
from minesweeper.model.layout import Layout, kept_clear
from minesweeper.model.level import Level
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.generation.bits import BitGrid, Bits, scatter
from minesweeper.solver.generation.repair import repair
from minesweeper.solver.generation.solvable import is_solvable
from minesweeper.solver.work import OverBudget, Work

CANDIDATES = 1000  # about one Expert board in ten is solvable from a corner
COUNTING_STEPS = 2_000_000  # for all the candidates together
WORK = 10**10  # for the whole search, in which a step costs 1 for each cell of the board
STEP_COST = 6000  # and this much besides


class NoBoardFound(ValueError):
    """The search ended without a board. There may be none of that size."""

    def __init__(self, level: Level) -> None:
        mines = "1 mine" if level.mines == 1 else f"{level.mines:,} mines"
        super().__init__(
            f"no {level.width}×{level.height} board with {mines} was found that needs no guess:"
            " try fewer mines or another size"
        )


def no_guess_layout(level: Level, start: Cell, opening: bool, rng: Random) -> Work[Layout]:
    """A layout that the numbers and the mine total are enough to clear from `start`.

    The progress that it yields never falls.
    """
    level.check()
    start = level.grid.checked_cell(start)
    search = _search(level, start, opening, rng)
    progress = 0.0
    for _ in range(WORK // (STEP_COST + level.width * level.height)):
        try:
            progress = max(progress, next(search) or 0.0)
        except StopIteration as end:
            layout: Layout = end.value
            return layout
        yield progress
    raise NoBoardFound(level)


def _search(level: Level, start: Cell, opening: bool, rng: Random) -> Work[Layout]:
    board = BitGrid(level.grid)
    block = level.grid.block(start)
    mines = None
    if _is_often_solvable(level):
        # A lone number proves a cell safe only if it accounts for every mine on the board.
        needs_blank = level.mines >= len(block)
        clear = board.of(kept_clear(level, start, opening or needs_blank))
        mines = yield from _draw(board, level.mines, start, clear, rng)
    if mines is None and len(block) <= level.safe_cells:
        mines = yield from repair(board, level.mines, start, board.of(block), rng)
    if mines is None:
        raise NoBoardFound(level)
    return (yield from board.layout(mines))


def _is_often_solvable(level: Level) -> bool:
    """Whether random boards are worth trying. This holds for the three levels."""
    area = level.width * level.height
    return area <= 36 or level.safe_cells == 1 or (area <= 1000 and level.mines <= 0.22 * area)


def _draw(board: BitGrid, count: int, start: Cell, clear: Bits, rng: Random) -> Work[Bits | None]:
    """The first solvable one of some random boards, so all solvable ones are equally likely."""
    budget = Budget(COUNTING_STEPS)
    with suppress(OverBudget):
        for tried in range(CANDIDATES):
            yield tried / CANDIDATES
            mines = scatter(count, board.everywhere ^ clear, rng)
            if (yield from is_solvable(board, mines, start, budget)):
                return mines
    return None
