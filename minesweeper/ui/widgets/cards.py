"""Controls that show a small board: the menu's levels and the themes in the settings."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from minesweeper.ui.board.pictures import draw_board
from minesweeper.ui.painter import CENTRE, HEADING, SMALL, STRONG, Painter
from minesweeper.ui.themes import Theme, ink_on
from minesweeper.ui.widgets.basic import PANEL_RADIUS, Column, State, Text
from minesweeper.ui.widgets.controls import Control, draw_key

CAPTION_HEIGHT = 64
THEME_SAMPLE = ("01F.", "123.")


@dataclass
class LevelCard(Control):
    title: str
    size: str
    best: str
    rows: Sequence[str]

    def draw(self, paint: Painter, state: State) -> None:
        theme, inner = paint.theme, self.rect.inflate(-20, -20)
        self.draw_plate(paint, state, theme.panel, PANEL_RADIUS)
        if inner.w > 1.4 * inner.h:
            picture = FRect(inner.topleft, (inner.w * 0.36, inner.h))
            caption = FRect(picture.right + 10, 0, inner.w * 0.64 - 10, CAPTION_HEIGHT)
            caption.centery = inner.centery
        else:
            picture = FRect(inner.topleft, (inner.w, inner.h - CAPTION_HEIGHT - 12))
            caption = FRect(inner.x + 6, picture.bottom + 10, inner.w - 8, CAPTION_HEIGHT)
            paint.box(picture, theme.background, PANEL_RADIUS - 6)
            picture.inflate_ip(-16, -16)
        draw_board(paint, picture, self.rows, theme)
        lines = Column(caption)
        title = lines.take(26)
        Text(title, self.title, HEADING).draw(paint, state)
        draw_key(paint, self.key_name, (title.right - 11, title.centery))
        Text(lines.take(19), self.size, SMALL, theme.quiet).draw(paint, state)
        best = f"Best {self.best}" if self.best else "No best time yet"
        Text(lines.take(19), best, SMALL, theme.safe if self.best else theme.quiet).draw(
            paint, state
        )


@dataclass
class ThemeCard(Control):
    theme: Theme
    chosen: bool

    def draw(self, paint: Painter, state: State) -> None:
        ours, theme = paint.theme, self.theme
        colour = ours.accent if self.chosen else ours.panel
        ink = ink_on(self.draw_plate(paint, state, colour, PANEL_RADIUS))
        picture = FRect(self.rect.x + 6, self.rect.y + 6, self.rect.w - 12, self.rect.h - 38)
        paint.box(picture, theme.background, PANEL_RADIUS - 5)
        draw_board(paint, picture.inflate(-12, -12), THEME_SAMPLE, theme)
        caption = FRect(picture.x, picture.bottom, picture.w, 30)
        Text(caption, theme.label, STRONG, ink, CENTRE).draw(paint, state)
        if self.chosen:
            corner = picture.right - 6, picture.top + 6
            paint.dot(corner, 20, ours.accent)
            paint.sprite("tick", corner, 17, ink_on(ours.accent))
