"""Choosing the cell to open when nothing is certain."""

from contextlib import suppress

from minesweeper.model.grid import Cell
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.fifty_fifty import free_guess
from minesweeper.solver.guessing.endgame import perfect_guess
from minesweeper.solver.guessing.lookahead import best_by_lookahead
from minesweeper.solver.guessing.unknowns import Unknowns
from minesweeper.solver.odds import Odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import OverBudget, Work

ENDGAME_LAYOUTS = 600
ENDGAME_CELLS = 200
ENDGAME_STEPS = 40_000
FREE_GUESS_STEPS = 8_000
LOOKAHEAD_STEPS = 40_000


def best_guess(position: Position, odds: Odds) -> Work[Cell]:
    """The cell that seems likeliest to lead to a win, which is not always the least risky.

    Never over budget: a way of choosing that takes too long gives way to a cheaper one.
    """
    if odds.safe:
        return min(odds.safe)
    if len(odds.mined) == len(odds):
        raise ValueError("no cell is left to open: the position is already won")
    if len(odds) == position.grid.width * position.grid.height and not odds.mined:
        return 0, 0  # a corner is the likeliest to be blank
    return position.grid.cell((yield from _best_place(odds)))


def _best_place(odds: Odds) -> Work[int]:
    if odds.layout_count.layouts <= ENDGAME_LAYOUTS and odds.layout_count.size <= ENDGAME_CELLS:
        with suppress(OverBudget):
            return (yield from perfect_guess(odds, Budget(ENDGAME_STEPS)))
    unknowns = Unknowns(odds)
    with suppress(OverBudget):
        if (place := (yield from free_guess(unknowns, Budget(FREE_GUESS_STEPS)))) is not None:
            return place
    return (yield from best_by_lookahead(unknowns, Budget(LOOKAHEAD_STEPS)))
