"""The message bar under the board: what the game has to say, and the buttons."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from minesweeper.ui.painter import CENTRE, HEADING, SMALL, TINY, Painter, Style
from minesweeper.ui.themes import ink_on
from minesweeper.ui.widgets.basic import (
    GAP,
    Column,
    Drawing,
    Panel,
    Text,
    Widget,
    spread,
    text_height,
)
from minesweeper.ui.widgets.controls import BUTTON_HEIGHT, Button

WIDE = 860  # from this width on, the buttons stand beside the text
PADDING = 16
TEXT_HEIGHT = 80  # a title and three lines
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


def message_bar_height(width: float, *, is_short: bool) -> float:
    """It depends on the window alone, so that nothing the bar says can shift the board."""
    if width >= WIDE:
        return TEXT_HEIGHT + 20
    return TEXT_HEIGHT + BUTTON_HEIGHT + (18 if is_short else 48)


def message_bar(
    paint: Painter, rect: FRect, message: Message, buttons: Sequence[Button]
) -> list[Widget]:
    place_buttons = _place_beside if rect.w >= WIDE else _place_below
    words = place_buttons(paint, rect, buttons)
    return [Panel(rect), *_words(paint, words, message), *buttons]


def _place_beside(paint: Painter, rect: FRect, buttons: Sequence[Button]) -> FRect:
    """Put the buttons on the right, in two rows if need be. Returns the room for the words."""
    inner = rect.inflate(-2 * PADDING, -20)
    widths = [max(button.natural_width(paint), LEAST_BUTTON_WIDTH) for button in buttons]
    rows = [slice(None)]
    if _span(widths) > inner.w - LEAST_TEXT_WIDTH - PADDING:
        half = (len(buttons) + 1) // 2
        rows = [slice(half), slice(half, None)]
        if len(buttons) == 2 * half:  # so the gaps line up
            widths = 2 * list(map(max, widths[:half], widths[half:]))
    width = max(_span(widths[row]) for row in rows)
    top = inner.centery - _span([BUTTON_HEIGHT] * len(rows)) / 2
    column = Column(FRect(inner.right - width, top, width, 0))
    for row in rows:
        _place(buttons[row], spread(column.take(BUTTON_HEIGHT, GAP), widths[row]))
    return FRect(inner.x + 4, inner.y, inner.w - 4 - width - PADDING, inner.h)


def _place_below(paint: Painter, rect: FRect, buttons: Sequence[Button]) -> FRect:
    """Put the buttons in one row at the bottom. Returns the room for the words."""
    inner = rect.inflate(-20, -16)
    row = FRect(inner.x, inner.bottom - BUTTON_HEIGHT, inner.w, BUTTON_HEIGHT - 2)
    _place(buttons, spread(row, [button.natural_width(paint) for button in buttons], gap=6))
    return FRect(inner.x + 6, inner.y - 2, inner.w - 12, row.y - inner.y - 2)


def _span(lengths: Sequence[float]) -> float:
    return sum(lengths) + GAP * (len(lengths) - 1)


def _place(buttons: Sequence[Button], places: Sequence[FRect]) -> None:
    for button, place in zip(buttons, places, strict=True):
        button.rect = place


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
