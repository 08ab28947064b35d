"""The logic that a board needs: single numbers, then pairs, and exact counting where both stall.

A stall at which the numbers prove a cell safe without the mine total is a *deep step*. Opening a
cell never undoes a proof, so the stalls are the same in whatever order a board is played.
"""

from minesweeper.model.grid import Cell, Grid
from minesweeper.model.layout import Layout, level_of
from minesweeper.model.rules import Grade
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.fifty_fifty import has_fifty_fifty
from minesweeper.solver.generation.bit_player import BitPlayer
from minesweeper.solver.generation.bits import BitGrid, Bits
from minesweeper.solver.odds import STEPS
from minesweeper.solver.work import Work

CELLS_PER_DEEP_STEP = 96
FEWEST_EVIL_STEPS, MOST_EVIL_STEPS = 2, 10


def evil_steps(grid: Grid) -> int:
    """How many deep steps make a board Evil: 2 on Easy, 3 on Medium and 5 on Expert."""
    steps = round(grid.width * grid.height / CELLS_PER_DEEP_STEP)
    return min(max(steps, FEWEST_EVIL_STEPS), MOST_EVIL_STEPS)


def grade_of(layout: Layout, start: Cell) -> Work[Grade | None]:
    """The grade of a board from its first click, or None if it needs a guess.

    Raises OverBudget if there is too much to count.
    """
    board = BitGrid(level_of(layout).grid)
    start = board.grid.checked_cell(start)
    if start in layout.mines:
        return None
    return (yield from grade_of_mines(board, board.of(layout.mines), start, Budget(3 * STEPS)))


def grade_of_mines(board: BitGrid, mines: Bits, start: Cell, budget: Budget) -> Work[Grade | None]:
    if has_fifty_fifty(board, mines, start):
        return None
    player = BitPlayer(board, mines, start, uses_pairs=False)
    yield from player.advance()
    if player.is_cleared:
        return Grade.GENTLE
    player.uses_pairs, deep_steps = True, 0
    yield from player.advance()
    while not player.is_cleared:
        proven, safe_by_numbers = yield from player.count(budget)
        if not proven & ~mines:  # with nothing to open, nothing more can be learnt
            return None
        deep_steps += bool(safe_by_numbers)
        player.hidden ^= proven
        yield from player.advance()
    if not deep_steps:
        return Grade.TRICKY
    return Grade.EVIL if deep_steps >= evil_steps(board.grid) else Grade.HARD
