"""Whether logic alone clears a board: the quick rules first, and exact counting when they stall."""

from minesweeper.model.grid import Cell
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.layout_count import count_layouts
from minesweeper.solver.counting.simplify import Constraint, neighbour_steps, places_in
from minesweeper.solver.generation.bit_player import BitPlayer
from minesweeper.solver.generation.bits import BitGrid, Bits
from minesweeper.solver.generation.twins import has_twin
from minesweeper.solver.work import Work


def is_solvable(board: BitGrid, mines: Bits, start: Cell, budget: Budget) -> Work[bool]:
    """Opening a cell never undoes a proof, so the order of play makes no difference."""
    if has_twin(board, mines, board.of([start])):
        return False
    player = BitPlayer(board, mines, start)
    while True:
        yield from player.advance()
        if player.is_cleared:
            return True
        proven = yield from _by_counting(player, budget)
        if not proven & ~mines:  # with nothing to open, nothing more can be learnt
            return False
        player.hidden ^= proven


def _by_counting(player: BitPlayer, budget: Budget) -> Work[Bits]:
    """The hidden cells that are alike in every layout that fits the numbers and the total."""
    mines_left = (player.hidden & player.mines).bit_count()
    layout_count = yield from count_layouts(
        _constraints(player), player.hidden.bit_count(), mines_left, budget
    )
    yield from layout_count.weigh(budget)
    proven = sum(1 << place for place, chance in layout_count.chances.items() if chance in (0, 1))
    if layout_count.interior and layout_count.interior_chance in (0, 1):
        proven |= player.hidden & ~player.board.around(player.numbers)
    return proven


def _constraints(player: BitPlayer) -> list[Constraint]:
    board = player.board
    is_hidden, steps = board.mask(player.hidden), neighbour_steps(board.grid)
    needs = board.grid.spread(board.mask(player.hidden & player.mines))
    return [
        Constraint(needs[place], tuple([place + step for step in steps if is_hidden[place + step]]))
        for place in places_in(board.mask(player.numbers))
    ]
