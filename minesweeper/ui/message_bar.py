"""The message bar under the board: what the game has to say, and the buttons."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from minesweeper.ui.controls import BUTTON_HEIGHT, Button
from minesweeper.ui.painter import CENTRE, HEADING, SMALL, TINY, Painter, Style
from minesweeper.ui.themes import ink_on
from minesweeper.ui.widgets import GAP, Column, Drawing, Panel, Text, Widget, text_height

WIDE = 860  # from this width on, the buttons stand beside the text
PADDING = 16
TEXT_HEIGHT = 80
LEAST_TEXT_WIDTH = 390
LEAST_BUTTON_WIDTH = 78
TITLE_HEIGHT = 24
FIGURES = Style("SemiBold", 13)


class Message(NamedTuple):
    title: str
    text: str = ""
    figures: str = ""
    tag: str = ""  # a small note beside the title
    colour: str = ""  # of the title
    is_news: bool = False  # the tag stands out, on a badge
    progress: float | None = None


def message_bar_height(width: float) -> float:
    """It depends on the width alone, so that nothing the message bar says can shift the board."""
    return TEXT_HEIGHT + 20 + (0 if width >= WIDE else 2 * (BUTTON_HEIGHT + GAP) + 2)


def message_bar(
    paint: Painter, rect: FRect, message: Message, buttons: Sequence[Button]
) -> list[Widget]:
    inner = rect.inflate(-2 * PADDING, -20)
    wide = rect.w >= WIDE
    room = inner.w - LEAST_TEXT_WIDTH - PADDING if wide else inner.w
    widths = [max(button.natural_width(paint), LEAST_BUTTON_WIDTH) for button in buttons]
    rows = [slice(None)]
    if _span(widths) > room:
        half = (len(buttons) + 1) // 2
        rows = [slice(half), slice(half, None)]
    width = max(_span(widths[row]) for row in rows) if wide else inner.w
    height = _span([BUTTON_HEIGHT] * len(rows))
    top = inner.centery - height / 2 if wide else inner.bottom - height - 2
    column = Column(FRect(inner.right - width, top, width, 0))
    for row in rows:
        _spread(buttons[row], widths[row], column.take(BUTTON_HEIGHT, GAP))
    words = FRect(inner.x + 4, inner.y, inner.w - 4 - width - PADDING, inner.h)
    if not wide:
        words.size = inner.w - 8, top - inner.y - GAP
    return [Panel(rect), *_words(paint, words, message), *buttons]


def _span(lengths: Sequence[float]) -> float:
    return sum(lengths) + GAP * (len(lengths) - 1)


def _spread(buttons: Sequence[Button], widths: Sequence[float], row: FRect) -> None:
    x, spare = row.x, (row.w - _span(widths)) / len(buttons)
    for button, width in zip(buttons, widths, strict=True):
        button.rect = FRect(x, row.y, width + spare, row.h)
        x += width + spare + GAP


def _words(paint: Painter, rect: FRect, message: Message) -> list[Widget]:
    footer = SMALL.leading + 2 if message.figures or message.progress is not None else 0
    body = min(text_height(paint, message.text, SMALL, rect.w), rect.h - TITLE_HEIGHT - footer)
    column = Column(rect.move(0, (rect.h - TITLE_HEIGHT - body - footer) / 2))
    title = column.take(TITLE_HEIGHT)
    tag = FRect(0, title.centery - 9, paint.width(message.tag, TINY) + 16, 20)
    title.w = min(paint.width(message.title, HEADING) + 2, rect.w - tag.w * bool(message.tag))
    widgets: list[Widget] = [
        Text(title, message.title, HEADING, message.colour),
        Drawing(tag.move_to(x=title.right + GAP), partial(_draw_tag, message)),
        Text(column.take(body), message.text, SMALL, paint.theme.quiet),
    ]
    if message.progress is not None:
        return [*widgets, Drawing(column.take(footer), partial(_draw_progress, message.progress))]
    return [*widgets, Text(column.take(footer), message.figures, FIGURES)]


def _draw_tag(message: Message, paint: Painter, rect: FRect) -> None:
    if message.tag:
        colour = paint.theme.clue if message.is_news else paint.theme.button
        paint.box(rect, colour, 10)
        paint.text(message.tag, rect.center, TINY, ink_on(colour), CENTRE)


def _draw_progress(share: float, paint: Painter, rect: FRect) -> None:
    track = FRect(rect.x, rect.centery, rect.w, 6)
    paint.box(track, paint.theme.covered, 3)
    paint.box(FRect(track.topleft, (max(6, track.w * share), 6)), paint.theme.accent, 3)
