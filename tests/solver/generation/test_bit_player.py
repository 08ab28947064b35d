from itertools import permutations
from random import Random

import pytest

from minesweeper.model.grid import Grid
from minesweeper.model.layout import random_layout
from minesweeper.model.level import Level
from minesweeper.solver.generation.bit_player import BitPlayer
from minesweeper.solver.generation.bits import BitGrid
from minesweeper.solver.work import finish


def hidden_after_counting(grid: Grid, mines, start):
    """The same two rules as a player applies them, from the numbers."""
    hidden = set(grid.cells()) - {start}
    while True:
        opened = set(grid.cells()) - hidden - mines
        sides = [cells for cell in opened if (cells := hidden & set(grid.neighbours(cell)))]
        numbers = [(len(cells & mines), cells) for cells in sides] + [(0, set())]
        settled = set()
        for (more, a), (fewer, b) in permutations(numbers, 2):
            if more - fewer == len(a - b):
                settled |= a ^ b
        if not settled:
            return hidden
        hidden -= settled


@pytest.mark.parametrize("level", [Level(8, 7, 12), Level(3, 12, 7), Level(12, 2, 4)])
def test_settles_just_what_one_number_or_two_prove(level):
    board, rng = BitGrid(level.grid), Random(0)
    for _ in range(100):
        start = rng.choice(list(level.grid.cells()))
        mines = random_layout(level, start, True, rng).mines
        player = BitPlayer(board, board.of(mines), start)
        finish(player.advance())
        assert player.hidden == board.of(hidden_after_counting(level.grid, mines, start))
