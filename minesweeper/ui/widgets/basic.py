"""The parts of a screen that only show something. Screens build them afresh for every frame."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from minesweeper.engine.events import Point
from minesweeper.ui.painter import BODY, LEFT, Painter, Style

PANEL_RADIUS = 14
GAP = 8
SMALLEST_TEXT = 10


class State(NamedTuple):
    hovered: bool = False
    pressed: bool = False
    focused: bool = False


@dataclass
class Widget:
    rect: FRect

    def is_at(self, position: Point) -> bool:
        return self.rect.collidepoint(position)

    def draw(self, paint: Painter, state: State) -> None:
        raise NotImplementedError


class Panel(Widget):
    def draw(self, paint: Painter, state: State) -> None:
        paint.plate(self.rect, paint.theme.panel, PANEL_RADIUS)


class Curtain(Widget):
    """Hides what has scrolled under it, from the eye and from the mouse."""

    def draw(self, paint: Painter, state: State) -> None:
        paint.fill(self.rect, paint.theme.background)


@dataclass
class Drawing(Widget):
    picture: Callable[[Painter, FRect], None]

    def draw(self, paint: Painter, state: State) -> None:
        self.picture(paint, self.rect)


@dataclass
class Text(Widget):
    """Wrapped to its rectangle, centred in its height, and shrunk if it would not fit."""

    text: str
    style: Style = BODY
    colour: str = ""
    align: float = LEFT

    def draw(self, paint: Painter, state: State) -> None:
        rect, style = self.rect, self._fitting_style(paint)
        lines = paint.wrap(self.text, style, rect.w)[: self._room(style)]
        x, y = rect.x + rect.w * self.align, rect.centery - (len(lines) - 1) * style.leading / 2
        for number, line in enumerate(lines):
            at = x, y + number * style.leading
            paint.text(line, at, style, self.colour or paint.theme.text, self.align)

    def is_cut(self, paint: Painter) -> bool:
        return self._overflows(paint, self._fitting_style(paint))

    def _fitting_style(self, paint: Painter) -> Style:
        style = self.style
        while style.size > SMALLEST_TEXT and self._overflows(paint, style):
            style = Style(style.weight, style.size - 1)
        return style

    def _overflows(self, paint: Painter, style: Style) -> bool:
        return len(paint.wrap(self.text, style, self.rect.w)) > self._room(style)

    def _room(self, style: Style) -> int:
        return max(1, int(self.rect.h / style.leading + 0.01))


def text_height(paint: Painter, text: str, style: Style, width: float) -> float:
    return len(paint.wrap(text, style, width)) * style.leading


def columns(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    """A rectangle cut into equal parts, side by side."""
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + i * (width + gap), rect.y, width, rect.h) for i in range(count)]


def spread(rect: FRect, widths: Sequence[float], gap: float = GAP) -> list[FRect]:
    """Parts of these widths side by side, each with an equal share of what is over or lacking."""
    x, spare = rect.x, (rect.w + gap - sum(widths)) / max(len(widths), 1) - gap
    parts = []
    for width in widths:
        parts.append(FRect(x, rect.y, width + spare, rect.h))
        x += width + spare + gap
    return parts


def table(rect: FRect, across: int, down: int, gap: float = GAP) -> list[FRect]:
    """A rectangle cut into equal parts, row by row."""
    height = (rect.h - gap * (down - 1)) / down
    rows = (FRect(rect.x, rect.y + i * (height + gap), rect.w, height) for i in range(down))
    return [part for row in rows for part in columns(row, across, gap)]


class Column:
    """Hands out rectangles one below the other."""

    def __init__(self, rect: FRect) -> None:
        self.x, self.y, self.width = rect.x, rect.y, rect.w

    def take(self, height: float, gap: float = 0) -> FRect:
        rect = FRect(self.x, self.y, self.width, height)
        self.y += height + gap
        return rect
