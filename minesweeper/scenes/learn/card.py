"""The cards from which the Learn pages are laid out."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from minesweeper.scenes.common.page import HEADER_HEIGHT, MARGIN
from minesweeper.ui.board.pictures import draw_board
from minesweeper.ui.painter import HEADING, SMALL, STRONG, Painter
from minesweeper.ui.widgets.basic import GAP, PANEL_RADIUS, Column, State, Text, table, text_height
from minesweeper.ui.widgets.controls import Control, draw_key

PADDING = 8
ROOMY_HEIGHT, TALLEST = 72, 88
WIDEST_PICTURE = 104
CORNER_WIDTH = 34  # for the key or the tick


@dataclass
class Card(Control):
    """A small board, a title and a few words."""

    title: str
    detail: str
    rows: Sequence[str]
    is_done: bool = False
    is_news: bool = False  # the words stand out

    def draw(self, paint: Painter, state: State) -> None:
        theme, inner = paint.theme, self.rect.inflate(-2 * PADDING, -2 * PADDING)
        self.draw_plate(paint, state, theme.panel, PANEL_RADIUS)
        picture = FRect(inner.x + 2, inner.y, min(inner.h * 1.5, WIDEST_PICTURE), inner.h)
        draw_board(paint, picture, self.rows, theme)
        left, corner = picture.right + 12, (inner.right - CORNER_WIDTH / 2, inner.centery)
        width = inner.right - left - CORNER_WIDTH * bool(self.is_done or self.key_name)
        style = HEADING if self.rect.h >= ROOMY_HEIGHT else STRONG
        height = min(text_height(paint, self.detail, SMALL, width), inner.h - style.leading)
        lines = Column(FRect(left, inner.centery - (style.leading + height) / 2, width, 0))
        Text(lines.take(style.leading), self.title, style).draw(paint, state)
        colour = theme.clue if self.is_news else theme.quiet
        Text(lines.take(height), self.detail, SMALL, colour).draw(paint, state)
        if self.is_done:
            paint.sprite("tick", corner, 26, theme.accent)
        elif self.key_name:
            draw_key(paint, self.key_name, corner)


def card_places(
    paint: Painter, column: Column, count: int, tallest: float = TALLEST
) -> list[FRect]:
    """Two across, sharing what is left of the page's first screen."""
    down = (count + 1) // 2
    room = paint.bounds.h - HEADER_HEIGHT - MARGIN - GAP - column.y
    return table(column.take(min(room, down * (tallest + GAP))), 2, down)
