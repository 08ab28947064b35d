from collections import Counter
from math import comb
from random import Random

import pytest

from minesweeper.model.layout import random_layout
from minesweeper.model.level import Level


@pytest.mark.parametrize("seed", range(50))
def test_the_first_click_opens_an_area_where_there_is_room(seed):
    rng = Random(seed)
    width, height = rng.randint(2, 6), rng.randint(1, 6)
    level = Level(width, height, rng.randint(1, width * height - 1))
    start = rng.randrange(width), rng.randrange(height)
    mines = random_layout(level, start, True, rng).mines
    block = set(level.grid.block(start))
    assert len(mines) == level.mines
    assert not mines & (block if len(block) <= level.safe_cells else {start})


def test_with_no_room_for_an_opening_the_clicked_cell_alone_is_safe():
    layout = random_layout(Level(9, 9, 80), (4, 4), True, Random(1))
    assert set(Level(9, 9, 80).grid.cells()) - layout.mines == {(4, 4)}


@pytest.mark.parametrize(("opening", "free_cells"), [(True, 4), (False, 7)])
def test_every_allowed_layout_is_equally_likely(opening, free_cells):
    rng, layouts = Random(1), comb(free_cells, 2)
    seen = Counter(
        random_layout(Level(4, 2, 2), (0, 0), opening, rng) for _ in range(400 * layouts)
    )
    assert len(seen) == layouts
    assert all(330 < count < 470 for count in seen.values())
