"""Choosing the cell to open when nothing is certain."""

from minesweeper.model.grid import Cell
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.odds import STEPS, Odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import Work


def best_guess(position: Position, odds: Odds) -> Work[Cell]:
    """The cell with the lowest risk, and among equals the fewest covered neighbours."""
    budget = Budget(STEPS)
    best = None
    for cell, risk in odds.items():
        if risk < 1 and (best is None or risk <= best[0]):
            rank = risk, sum(odds.get(other, 1) < 1 for other in position.grid.block(cell)), cell
            best = min(best or rank, rank)
        if budget.spend(20):
            yield None
    if best is None:
        raise ValueError("no cell is left to open: every covered cell is a mine")
    return best[2]
