import pytest

from minesweeper.model.grid import Grid
from minesweeper.solver.generation.bits import BitGrid
from minesweeper.solver.generation.twins import has_twin
from tests.pictures import cells_of, rows_of


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("*.*.S ..*.. .....", True),
        ("*.*.S ..... .....", False),
        ("*S*.. ..*.. .....", False),  # the start is known to be safe
        ("S.... .***. ..*.. ..... .***.", True),
        ("S.... .***. ..*.. ..... .**..", False),
        ("S.... .*..* ..*.. ...*. .*..*", True),
        ("S.... .*..* ..*.. ...*. .*...", False),
    ],
)
def test_finds_walled_in_coin_tosses(picture, expected):
    rows = rows_of(picture)
    board = BitGrid(Grid(len(rows[0]), len(rows)))
    mines, start = (board.of(cells_of(picture, character)) for character in "*S")
    assert has_twin(board, mines, start) == expected
