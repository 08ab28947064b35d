"""What hides the board while a game is paused."""

from pygame import FRect

from minesweeper.ui.painter import CENTRE, TITLE, Painter
from minesweeper.ui.themes import ink_on
from minesweeper.ui.widgets import PANEL_RADIUS

LEAST_SIDE = 150  # with less room, the message bar's word must do


def draw_pause_cover(paint: Painter, rect: FRect) -> None:
    theme, (x, y) = paint.theme, rect.center
    paint.plate(rect, theme.panel, PANEL_RADIUS)
    if min(rect.size) >= LEAST_SIDE:
        paint.dot((x, y - 20), 68, theme.text)
        paint.sprite("play", (x + 1, y - 20), 46, ink_on(theme.text))
        paint.text("Paused", (x, y + 42), TITLE, theme.text, CENTRE)
