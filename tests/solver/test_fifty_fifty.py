import pytest

from minesweeper.model.grid import Grid
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.fifty_fifty import free_guess, has_fifty_fifty, is_unavoidable
from minesweeper.solver.generation.bits import BitGrid
from minesweeper.solver.guessing.unknowns import Unknowns
from minesweeper.solver.odds import odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import finish
from tests.pictures import cells_of, rows_of
from tests.solver.every_layout import (
    layouts_of,
    number_at,
    position_showing,
    small_position,
    stuck_position,
    wins_by_first_move,
)


def unavoidable_cells(position):
    found = finish(odds(position))
    return {c for c in position.grid.cells() if finish(is_unavoidable(found, c))}


def by_brute_force(position):
    """The cells of each set whose flip turns every layout into one that looks just the same."""
    grid, layouts = position.grid, set(layouts_of(position))

    def looks_the_same(mines, flipped):
        others = set(grid.cells()) - mines - flipped
        return all(number_at(grid, c, mines) == number_at(grid, c, mines ^ flipped) for c in others)

    first = min(layouts, key=sorted)
    cells = set()
    for flipped in {first ^ other for other in layouts}:
        has_two_fillings = len({mines & flipped for mines in layouts}) == 2
        if has_two_fillings and all(
            mines ^ flipped in layouts and looks_the_same(mines, flipped) for mines in layouts
        ):
            cells |= flipped
    return cells


def pictured(picture):
    """`*` and `M` are covered mines, `s` and `.` are covered and safe, and `-` is open."""
    rows = rows_of(picture)
    grid = Grid(len(rows[0]), len(rows))
    return position_showing(grid, cells_of(picture, "*M"), cells_of(picture, "-"))


@pytest.mark.parametrize(
    "picture",
    [
        pytest.param("Ms*- ***- ----", id="a walled-in pair that only the total speaks of"),
        pytest.param("Ms*-- --*-- ----- ---.* ---..", id="a pair in a corner"),
        pytest.param("-- -- Ms .. .*", id="a pair whose covered neighbours all see both cells"),
        pytest.param("Ms-- sM-- --*- ----", id="a box in a corner"),
        pytest.param("------ -*--*- --Ms-- --sM-- -*--*- ------", id="a box in the open"),
        pytest.param("--------- -*******- -*Ms-Ms*- -**---**- ---------", id="a chain"),
    ],
)
def test_finds_the_known_kinds(picture):
    assert unavoidable_cells(pictured(picture)) == cells_of(picture, "Ms")


def test_a_pair_that_a_later_number_could_settle_is_avoidable():
    position = Position(rows_of(".1..."), 2)
    assert finish(odds(position))[0, 0] == 0.5
    assert not unavoidable_cells(position)


def test_agrees_with_brute_force():
    found = 0
    for seed in range(500):
        position = small_position(seed, most_covered=8)
        cells = unavoidable_cells(position)
        assert cells == by_brute_force(position), position
        found += bool(cells)
    assert found > 30


def test_a_free_guess_is_as_good_as_perfect_play():
    found = 0
    for seed in range(150):
        position = stuck_position(seed)
        place = finish(free_guess(Unknowns(finish(odds(position))), Budget(10_000)))
        if place is not None:
            wins = wins_by_first_move(position)
            assert wins[position.grid.cell(place)] == max(wins.values()), position
            found += 1
    assert found > 20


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
def test_a_walled_in_one_shows_in_the_layout(picture, expected):
    rows = rows_of(picture)
    board = BitGrid(Grid(len(rows[0]), len(rows)))
    [start] = cells_of(picture, "S")
    assert has_fifty_fifty(board, board.of(cells_of(picture, "*")), start) == expected
