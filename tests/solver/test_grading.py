from random import Random

import pytest

from minesweeper.model.layout import Layout, random_layout
from minesweeper.model.level import Level
from minesweeper.solver.grading import grade_of
from minesweeper.solver.work import finish
from tests.solver.generation.players import is_cleared_by_odds, solvability


def verdict(level, mines, start):
    return finish(grade_of(Layout(level.width, level.height, mines), start)) is not None


@pytest.mark.parametrize(
    ("level", "start"),
    [
        (Level(4, 4, 4), (0, 0)),
        (Level(5, 4, 3), (1, 1)),
        (Level(5, 3, 5), (0, 1)),
        (Level(2, 6, 2), (1, 2)),
        (Level(7, 1, 2), (3, 0)),
    ],
)
def test_agrees_with_brute_force_on_every_layout(level, start):
    expected = solvability(level, start)
    assert set(expected.values()) == {True, False}
    assert {mines: verdict(level, mines, start) for mines in expected} == expected


def test_agrees_with_playing_by_the_odds():
    level, start, rng = Level(10, 10, 22), (4, 4), Random(0)
    layouts = [random_layout(level, start, True, rng) for _ in range(150)]
    expected = [is_cleared_by_odds(layout, start) for layout in layouts]
    assert set(expected) == {True, False}
    assert [verdict(level, layout.mines, start) for layout in layouts] == expected
