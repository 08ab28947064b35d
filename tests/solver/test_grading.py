from random import Random

import pytest

from minesweeper.model.grid import Grid
from minesweeper.model.layout import Layout, random_layout
from minesweeper.model.level import Level
from minesweeper.model.rules import Grade
from minesweeper.solver.grading import evil_steps, grade_of
from minesweeper.solver.work import finish
from tests.solver.generation.players import is_cleared_by_odds, solvability
from tests.solver.plain_grader import plain_grade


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


def test_agrees_with_the_plain_grader_on_random_boards():
    level, rng, seen = Level(8, 8, 13), Random(0), set()
    for _ in range(400):
        start = rng.randrange(8), rng.randrange(8)
        layout = random_layout(level, start, True, rng)
        seen.add(grade := finish(grade_of(layout, start)))
        assert grade == plain_grade(layout, start, evil_steps=2), layout
    assert seen >= {None, Grade.GENTLE, Grade.TRICKY, Grade.HARD}


def test_a_start_on_a_mine_has_no_grade():
    assert finish(grade_of(Layout(3, 1, [(0, 0)]), (0, 0))) is None


@pytest.mark.parametrize(("size", "steps"), [((4, 4), 2), ((32, 24), 8), ((255, 255), 10)])
def test_evil_asks_for_steps_in_proportion_to_the_area(size, steps):
    assert evil_steps(Grid(*size)) == steps
