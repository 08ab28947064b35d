"""`python -m minesweeper` on a real X server, with real clicks and keys."""

import sys
from contextlib import closing

import pygame
import pytest

from minesweeper.model.level import EASY
from minesweeper.model.moves import Action
from minesweeper.model.playthrough import Playthrough
from minesweeper.storage.statistics import Category
from minesweeper.storage.store import Store
from minesweeper.ui.board.frame import arrange
from minesweeper.ui.board.viewport import Viewport
from minesweeper.ui.painter import Painter
from tools import xserver

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not xserver.is_available(), reason="needs Xvfb, openbox, xdotool"),
]

EASY_CARD = (0.14, 0.42)


def stored(folder, question):
    with closing(Store(folder)) as store:
        return question(store)


def outcomes(folder):
    games = stored(folder, lambda store: store.history(Category(EASY), 0, 9))
    return [game.outcome for game in games]


def test_from_the_menu_to_a_win_a_restart_and_a_loss(tmp_path, pytestconfig):
    command = [sys.executable, "-m", "minesweeper", "--data-dir", tmp_path]
    with (
        xserver.private_screen() as screen,
        screen.window_of(command, cwd=pytestconfig.rootpath) as window,
    ):
        paint, viewport = Painter(), Viewport(EASY.grid)
        paint.fit(window.rect.size, 1)
        arrange(paint, viewport)

        def open_the_first_cell():
            """Returns the game as it is stored, mines and all."""
            window.click(viewport.rect_of((4, 4)).center)
            return xserver.wait_for(lambda: stored(tmp_path, Store.resume), "the game to be saved")

        with window.changing(0.2):
            window.click(window.at(*EASY_CARD))
        record = open_the_first_cell()
        board = Playthrough(record).board
        for cell in EASY.grid.cells():
            if cell not in record.layout.mines and board.apply(Action.OPEN, cell):
                window.click(viewport.rect_of(cell).center)
        xserver.wait_for(lambda: outcomes(tmp_path) == ["won"], "the win")

        with window.changing(0.05):
            window.keys("F2")
        mine = min(open_the_first_cell().layout.mines)
        window.click(viewport.rect_of(mine).center)
        xserver.wait_for(lambda: outcomes(tmp_path) == ["lost", "won"], "the loss")
        fatal = viewport.rect_of(mine)
        assert window.settled().get_at((fatal.x + 4, fatal.centery - 8)) == pygame.Color(
            paint.theme.danger
        )

        window.keys("ctrl+q")
        assert window.process.wait(10) == 0
