"""The panels and pictures of the speed coach."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from minesweeper.coach.analysis import Moment
from minesweeper.coach.speed.pace import Curve
from minesweeper.language import say
from minesweeper.ui import words
from minesweeper.ui.figures.charts import draw_progress, round_step
from minesweeper.ui.painter import CENTRE, HEADING, RIGHT, SMALL, STRONG, TINY, Painter
from minesweeper.ui.themes import ink_on, mix
from minesweeper.ui.widgets.basic import (
    GAP,
    Column,
    Drawing,
    Panel,
    State,
    Text,
    Widget,
    text_height,
)
from minesweeper.ui.widgets.controls import BUTTON_HEIGHT, BUTTON_RADIUS, Button, Control

PADDING = 16
BAR_HEIGHT = 24
LABEL_WIDTH, AMOUNT_WIDTH = 160, 130  # on either side of a bar
STALL_INDENT, STALL_ARROW = 72, 36  # on either side of a stall's words


class Bar(NamedTuple):
    label: str
    share: float
    amount: str
    colour: str = ""


class Section:
    """A panel with a title, which grows downwards with what is put into it."""

    def __init__(self, paint: Painter, column: Column, title: str, note: str = "") -> None:
        self._paint, self._column = paint, column
        self.width = column.width - 2 * PADDING
        self._inner = Column(FRect(column.x + PADDING, column.y + 12, self.width, 0))
        heading = self.take(24)
        self._widgets: list[Widget] = [
            Text(heading, title, HEADING),
            Text(heading, note, STRONG, paint.theme.clue, RIGHT),
        ]

    def take(self, height: float) -> FRect:
        return self._inner.take(height, 6)

    def add(self, widget: Widget) -> None:
        self._widgets.append(widget)

    def text(self, text: str, colour: str = "") -> None:
        if text:
            place = self.take(text_height(self._paint, text, SMALL, self.width))
            self.add(Text(place, text, SMALL, colour or self._paint.theme.quiet))

    def drawing(self, height: float, picture: Callable[[Painter, FRect], None]) -> None:
        self.add(Drawing(self.take(height), picture))

    def bars(self, bars: Sequence[Bar]) -> None:
        self.drawing(BAR_HEIGHT * len(bars), partial(_draw_bars, bars))

    def buttons(self, *buttons: Button) -> None:
        row = self.take(BUTTON_HEIGHT + 2)
        for button in buttons:
            button.rect = FRect(row.x, row.y + 2, button.natural_width(self._paint), BUTTON_HEIGHT)
            row.x += button.rect.w + GAP
            self.add(button)

    def widgets(self) -> list[Widget]:
        """The end of the section."""
        height = self._inner.y + GAP - self._column.y
        return [Panel(self._column.take(height, 10)), *self._widgets]


def _draw_bars(bars: Sequence[Bar], paint: Painter, rect: FRect) -> None:
    theme = paint.theme
    for number, bar in enumerate(bars):
        y = rect.y + BAR_HEIGHT * (number + 0.5)
        track = FRect(rect.x + LABEL_WIDTH, y - 5, rect.w - LABEL_WIDTH - AMOUNT_WIDTH, 10)
        paint.text(bar.label, (rect.x, y), SMALL, theme.text)
        draw_progress(bar.share, paint, track, bar.colour)
        paint.text(bar.amount, (rect.right, y), SMALL, theme.text, RIGHT)


@dataclass
class StallRow(Control):
    stall: Moment

    @staticmethod
    def height(paint: Painter, stall: Moment, width: float) -> float:
        room = width - STALL_INDENT - STALL_ARROW
        return STRONG.leading + text_height(paint, stall.text, SMALL, room) + 14

    def draw(self, paint: Painter, state: State) -> None:
        rect, stall = self.rect, self.stall
        ink = ink_on(self.draw_plate(paint, state, paint.theme.button, BUTTON_RADIUS))
        when = words.at_time(stall.ms)
        paint.text(when, (rect.x + STALL_INDENT / 2, rect.centery), TINY, ink, CENTRE)
        lines = Column(
            FRect(rect.x + STALL_INDENT, rect.y + 7, rect.w - STALL_INDENT - STALL_ARROW, 0)
        )
        Text(lines.take(STRONG.leading), stall.title, STRONG, ink).draw(paint, state)
        Text(lines.take(rect.h - STRONG.leading - 14), stall.text, SMALL, ink).draw(paint, state)
        paint.sprite("right", (rect.right - STALL_ARROW / 2, rect.centery), 18, ink)


def draw_curves(curves: Mapping[str, Curve], paint: Painter, rect: FRect) -> None:
    """The first curve is a solid line, and a second one is dotted."""
    theme, points = paint.theme, [point for curve in curves.values() for point in curve]
    if not points:
        return
    plot = FRect(rect.x + 44, rect.y + 8, rect.w - 64, rect.h - 32)
    times = _ticks(max(ms for ms, _ in points) / 1000, 8)
    amounts = _ticks(max(solved for _, solved in points), 5)

    def place(seconds: float, solved: float) -> tuple[float, float]:
        return plot.x + plot.w * seconds / times[-1], plot.bottom - plot.h * solved / amounts[-1]

    for solved in amounts:
        x, y = place(0, solved)
        paint.fill(FRect(x, y, plot.w, 1), mix(theme.panel, theme.text, 0.16))
        paint.text(f"{solved:,.0f}", (x - 8, y), TINY, theme.quiet, RIGHT)
    for seconds in times:
        at = place(seconds, 0)[0], plot.bottom + 14
        paint.text(say("{seconds:g} s", seconds=seconds), at, TINY, theme.quiet, CENTRE)
    styles = (_draw_line, theme.accent), (_draw_dots, theme.safe)
    for number, (label, curve) in enumerate(curves.items()):
        (draw, colour), y = styles[number], plot.y + 12 + 18 * number
        draw(paint, [place(ms / 1000, solved) for ms, solved in curve], colour)
        draw(paint, [(plot.x + 10 + 4 * step, y) for step in range(5)], colour)
        paint.text(label, (plot.x + 34, y), TINY, theme.text)


def _ticks(most: float, count: int) -> list[float]:
    step = round_step(max(most / count, 1))
    return [step * number for number in range(max(math.ceil(most / step), 1) + 1)]


def _draw_line(paint: Painter, places: Sequence[tuple[float, float]], colour: str) -> None:
    for (x, y), (next_x, next_y) in pairwise(places):
        paint.fill(FRect(x, y - 1, next_x - x, 2), colour)
        paint.fill(FRect(next_x - 1, min(y, next_y) - 1, 2, abs(y - next_y) + 2), colour)


def _draw_dots(paint: Painter, places: Sequence[tuple[float, float]], colour: str) -> None:
    for place in places[::2]:
        paint.dot(place, 4, colour)
