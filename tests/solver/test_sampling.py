from random import Random

import pytest

from minesweeper.model.layout import level_of, random_layout
from minesweeper.model.level import Level
from minesweeper.solver.position import ImpossiblePosition, Position
from minesweeper.solver.sampling import sample_layout
from minesweeper.solver.work import finish
from tests.pictures import rows_of
from tests.solver.every_layout import (
    assert_uniform,
    layouts_of,
    position_showing,
    small_position,
)


def fitting(position, safe=(), mines=(), mine_among=()):
    return [
        layout
        for layout in layouts_of(position)
        if layout.isdisjoint(safe)
        and layout.issuperset(mines)
        and not (mine_among and layout.isdisjoint(mine_among))
    ]


@pytest.mark.parametrize(
    ("picture", "total", "wishes"),
    [
        pytest.param(".1.1...1.1...", 4, {}, id="two parts and the interior share the mines"),
        pytest.param(".1.1..1.1..1.1...", 5, {}, id="three parts"),
        pytest.param(".2.2. .....", 3, {}, id="groups of several cells"),
        pytest.param("*2.. F?..", 3, {"safe": [(3, 0)], "mines": [(3, 1)]}, id="given cells"),
        pytest.param("2... ....", 3, {"mine_among": [(1, 0), (1, 1), (3, 1)]}, id="some mine"),
    ],
)
def test_every_layout_that_fits_is_equally_likely(picture, total, wishes):
    position, rng = Position(rows_of(picture), total), Random(0)
    expected = fitting(position, **wishes)
    assert len(expected) > 3
    draws = [finish(sample_layout(position, rng, **wishes)) for _ in range(40 * len(expected))]
    assert_uniform([layout.mines for layout in draws], expected)


def test_a_layout_is_found_just_when_brute_force_finds_one():
    refused = 0
    for seed in range(300):
        position, rng = small_position(seed, most_covered=8), Random(seed)
        cells = list(position.grid.cells())
        wishes = {
            name: rng.sample(cells, rng.randint(0, most))
            for name, most in [("safe", 1), ("mines", 1), ("mine_among", 2)]
        }
        if expected := fitting(position, **wishes):
            assert finish(sample_layout(position, rng, **wishes)).mines in expected
        else:
            refused += 1
            with pytest.raises(ImpossiblePosition):
                finish(sample_layout(position, rng, **wishes))
    assert 50 < refused < 250


def test_a_large_board_keeps_its_numbers_and_its_total():
    level, rng = Level(60, 60, 700), Random(0)
    mines = random_layout(level, (0, 0), True, rng).mines
    opened = set(rng.sample(sorted(set(level.grid.cells()) - mines), 200))
    position = position_showing(level.grid, mines, opened)
    layout = finish(sample_layout(position, rng))
    assert level_of(layout) == level
    assert layout.mines != mines
    assert layout.mines.isdisjoint(opened)
    assert position_showing(level.grid, layout.mines, opened) == position
