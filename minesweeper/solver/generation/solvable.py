"""Whether logic alone clears a board: the quick rules first, and exact counting when they stall."""

from minesweeper.model.grid import Cell
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.frontier import Constraint, neighbour_steps, places_in
from minesweeper.solver.counting.layout_count import count_layouts
from minesweeper.solver.generation.bit_player import BitPlayer
from minesweeper.solver.generation.bits import BitGrid, Bits
from minesweeper.solver.generation.twins import has_twin
from minesweeper.solver.work import Work


def is_solvable(board: BitGrid, mines: Bits, start: Cell, budget: Budget) -> Work[bool]:
    """Opening a cell never undoes a proof, so the order of play makes no difference."""
    if has_twin(board, mines, board.of([start])):
        return False
    sweep = BitPlayer(board, mines, start)
    while True:
        yield from sweep.advance()
        if sweep.is_cleared:
            return True
        proven = yield from _by_counting(sweep, budget)
        if not proven & ~mines:  # with nothing to open, nothing more can be learnt
            return False
        sweep.hidden ^= proven


def _by_counting(sweep: BitPlayer, budget: Budget) -> Work[Bits]:
    """The hidden cells that are alike in every layout that fits the numbers and the total."""
    mines_left = (sweep.hidden & sweep.mines).bit_count()
    layout_count = yield from count_layouts(
        _clues(sweep), sweep.hidden.bit_count(), mines_left, budget
    )
    yield from layout_count.weigh(budget)
    proven = sum(1 << place for place, chance in layout_count.chances.items() if chance in (0, 1))
    if layout_count.interior and layout_count.interior_chance in (0, 1):
        proven |= sweep.hidden & ~sweep.board.around(sweep.clues)
    return proven


def _clues(sweep: BitPlayer) -> list[Constraint]:
    board = sweep.board
    is_hidden, steps = board.mask(sweep.hidden), neighbour_steps(board.grid)
    needs = board.grid.spread(board.mask(sweep.hidden & sweep.mines))
    return [
        Constraint(needs[place], tuple([place + step for step in steps if is_hidden[place + step]]))
        for place in places_in(board.mask(sweep.clues))
    ]
