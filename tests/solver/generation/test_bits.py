from collections import Counter
from random import Random

import pytest

from minesweeper.model.grid import Grid
from minesweeper.solver.generation.bits import BitGrid, scatter
from minesweeper.solver.work import finish


@pytest.mark.parametrize("grid", [Grid(1, 4), Grid(4, 1), Grid(4, 3)])
def test_neighbours_do_not_wrap_round_an_edge(grid):
    board = BitGrid(grid)
    for cell in grid.cells():
        assert board.around(board.of([cell])) & board.everywhere == board.of(grid.block(cell))


def test_cells_come_back_as_a_layout():
    board, mines = BitGrid(Grid(4, 3)), {(0, 0), (3, 0), (1, 1), (3, 2)}
    assert finish(board.layout(board.of(mines))).mines == mines


def test_scatter_makes_every_choice_equally_often():
    among, rng = 0b1011000101, Random(0)
    made = Counter(scatter(2, among, rng) for _ in range(10_000))
    assert all(choice.bit_count() == 2 and choice | among == among for choice in made)
    assert len(made) == 10
    assert all(900 < times < 1100 for times in made.values())


def test_scatter_takes_none_or_all():
    assert scatter(0, 0b1011, Random(0)) == 0
    assert scatter(3, 0b1011, Random(0)) == 0b1011
