"""Guesses and dealt boards depend on where a budget runs out, so the charges must stay the same."""

from random import Random

import pytest

from minesweeper.model.grid import Grid
from minesweeper.solver.odds import odds
from minesweeper.solver.work import OverBudget, finish
from tests.solver.every_layout import position_showing


def scattered_numbers(side, numbers):
    grid = Grid(side, side)
    cells = Random(side).sample(list(grid.cells()), side * side)
    return position_showing(grid, set(cells[: side * side // 5]), set(cells[-numbers:]))


@pytest.mark.parametrize(
    ("side", "numbers", "steps"), [(9, 12, 616), (16, 60, 12145), (40, 150, 9026)]
)
def test_the_odds_take_just_so_many_steps(monkeypatch, side, numbers, steps):
    position = scattered_numbers(side, numbers)
    monkeypatch.setattr("minesweeper.solver.odds.STEPS", steps)
    finish(odds(position))
    monkeypatch.setattr("minesweeper.solver.odds.STEPS", steps - 1)
    with pytest.raises(OverBudget):
        finish(odds(position))
