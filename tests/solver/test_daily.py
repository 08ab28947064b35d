"""Players compare results on the daily boards, so these expectations must never change."""

from datetime import date, timedelta
from hashlib import sha256

import pytest

from minesweeper.model.layout import level_of
from minesweeper.model.level import MEDIUM
from minesweeper.solver.daily_board import daily_board
from minesweeper.solver.work import finish
from tests.pictures import cells_of, layout_of
from tests.solver.generation.players import is_cleared_by_odds

NEW_YEAR = date(2027, 1, 1)


def test_one_days_board():
    picture = """
        ...*.........*..
        ....*........**.
        ..*......*......
        ................
        *...*......*....
        .........**...*.
        ...*...*.....*..
        ..*...*.*......*
        *............*..
        ...........**.*.
        .*.......*....*.
        ...............*
        *....*..*.......
        .....**..*....*.
        ***....*....S...
        ................
    """
    assert finish(daily_board(NEW_YEAR)) == (layout_of(picture), *cells_of(picture, "S"))


def test_boards_over_twenty_years():
    digest = sha256()
    for days in range(0, 7400, 37):
        layout, start = finish(daily_board(NEW_YEAR + timedelta(days)))
        digest.update(repr((start, sorted(layout.mines))).encode())
    assert digest.hexdigest() == "e1185895b7b8648d5f184154c77323d4f4c2b11644ad6c5d0ca1fef9170071b2"


@pytest.mark.parametrize("day", [date.min, date(2028, 2, 29), NEW_YEAR, date.max], ids=str)
def test_logic_clears_a_medium_board_from_a_blank_start(day):
    layout, start = finish(daily_board(day))
    assert level_of(layout) == MEDIUM
    assert layout.mines.isdisjoint(MEDIUM.grid.block(start))
    assert is_cleared_by_odds(layout, start)
