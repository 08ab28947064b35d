"""A message that floats over a page until it is clicked away."""

from dataclasses import dataclass

from pygame import FRect

from minesweeper.ui.painter import SMALL, STRONG, Painter
from minesweeper.ui.themes import ink_on
from minesweeper.ui.widgets.basic import PANEL_RADIUS, Column, State, Text, text_height
from minesweeper.ui.widgets.controls import Callback, Control
from minesweeper.ui.widgets.message_bar import Message

WIDEST = 600
SIDES = 64  # padding, and room for the cross
TITLE_HEIGHT = 22


@dataclass
class NoticeCard(Control):
    message: Message

    def draw(self, paint: Painter, state: State) -> None:
        rect = self.rect
        ink = ink_on(self.draw_plate(paint, state, paint.theme.clue, PANEL_RADIUS))
        lines = Column(FRect(rect.x + 18, rect.y + 12, rect.w - SIDES, 0))
        Text(lines.take(TITLE_HEIGHT), self.message.title, STRONG, ink).draw(paint, state)
        Text(lines.take(rect.bottom - 12 - lines.y), self.message.text, SMALL, ink).draw(
            paint, state
        )
        paint.sprite("cross", (rect.right - 24, rect.y + 23), 18, ink)


def notice_card(paint: Painter, message: Message, dismiss: Callback) -> NoticeCard:
    width = min(WIDEST, paint.bounds.w - 32)
    height = TITLE_HEIGHT + 24 + text_height(paint, message.text, SMALL, width - SIDES)
    rect = FRect(0, 0, width, height).move_to(midbottom=paint.bounds.move(0, -16).midbottom)
    return NoticeCard(rect, "notice", dismiss, message)
