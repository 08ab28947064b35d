"""A row of figures, each of which explains itself under the pointer or the keyboard's focus."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from minesweeper.coach.speed.figure_table import FIGURES, Figure
from minesweeper.engine.events import Key, Point
from minesweeper.model.figures import Figures
from minesweeper.ui.keys.commands import ARROWS
from minesweeper.ui.painter import CENTRE, SMALL, STRONG, TINY, Painter
from minesweeper.ui.themes import ink_on
from minesweeper.ui.widgets.basic import Drawing, State, Text, Widget, text_height
from minesweeper.ui.widgets.controls import Control

STRIP_HEIGHT = 36
PADDING = 14
LEAST_WIDTH, MOST_SPARE = 30, 30
TIME_WIDTH = 56
ARROW_WIDTH = 26
NOTE_WIDTH = 300
REPEATED_IN_A_WIN = "solved_bbbv", "estimated_ms"


class FigureStrip:
    """Remembers from frame to frame which figure is chosen, and so which page is in view."""

    def __init__(self) -> None:
        self.chosen = 0

    def widget(
        self, paint: Painter, rect: FRect, figures: Figures, pointer: Point, *, is_won: bool = False
    ) -> Widget:
        """Figures that do not fit are on further pages, which a click or the arrow keys turn."""
        shown = [f for f in FIGURES.values() if not (is_won and f.id in REPEATED_IN_A_WIN)]
        pages = _pages(paint, shown, rect.w)
        chosen = shown[self.chosen % len(shown)]
        page = next(page for page in pages if chosen in page)
        turn = partial(self._choose, shown.index(page[-1]) + 1)
        return _Strip(rect, "figures", turn, self, figures, page, chosen, len(pages) > 1, pointer)

    def _choose(self, index: int) -> None:
        self.chosen = index


def live_counters(rect: FRect, figures: Figures) -> Widget:
    """The figures of a running game that say nothing about its covered cells."""
    live = [figure for figure in FIGURES.values() if figure.is_live]

    def draw(paint: Painter, rect: FRect) -> None:
        row = rect.inflate(min(0, 64 * len(live) - rect.w), 0)
        for figure, place in _places(paint, live, row):
            _draw_figure(paint, place, figure, figures)

    return Drawing(rect, draw)


@dataclass
class _Strip(Control):
    strip: FigureStrip
    figures: Figures
    page: Sequence[Figure]
    chosen: Figure
    has_more: bool
    pointer: Point

    def take_key(self, key: Key) -> bool:
        step = ARROWS.get(key.code, (0, 0))[0]
        self.strip.chosen += step
        return bool(step)

    def draw(self, paint: Painter, state: State) -> None:
        theme, rect = paint.theme, self.rect
        row = FRect(rect.topleft, (rect.w - ARROW_WIDTH * self.has_more, rect.h))
        if self.has_more:
            arrow = FRect(row.right, rect.y, ARROW_WIDTH, rect.h)
            paint.plate(arrow, theme.button, 7, raised=not state.pressed)
            paint.sprite("right", arrow.center, 18, ink_on(theme.button))
        places = _places(paint, self.page, row)
        asked = [each for each in places if state.hovered and each[1].collidepoint(self.pointer)]
        asked += [each for each in places if state.focused and each[0] is self.chosen]
        for figure, place in asked[:1]:
            paint.box(place.inflate(4, 2), theme.accent if state.focused else theme.panel, 8)
            paint.box(place.inflate(0, -2), theme.panel, 6)
            draw_note(paint, figure.explanation, place)
        for figure, place in places:
            _draw_figure(paint, place, figure, self.figures)


def draw_note(paint: Painter, text: str, about: FRect) -> None:
    """A few words just above something, or below it at the top of the window."""
    width = min(NOTE_WIDTH, paint.width(text, SMALL) + 4)
    card = FRect(0, 0, width + 20, text_height(paint, text, SMALL, width) + 12)
    card.midbottom = about.centerx, about.y - 4
    if card.top < 0:
        card.top = about.bottom + 4
    card.clamp_ip(paint.bounds.inflate(-8, -8))
    paint.box(card, paint.theme.text, 7)
    Text(card.inflate(-20, -10), text, SMALL, ink_on(paint.theme.text)).draw(paint, State())


def _width(paint: Painter, figure: Figure) -> float:
    """It does not depend on the value, so that nothing shifts while a review plays."""
    least = TIME_WIDTH if figure.id.endswith("_ms") else LEAST_WIDTH
    return max(least, paint.width(figure.name, TINY)) + PADDING


def _pages(paint: Painter, figures: Sequence[Figure], room: float) -> list[list[Figure]]:
    widths = [_width(paint, figure) for figure in figures]
    if sum(widths) > room:
        room -= ARROW_WIDTH
    pages: list[list[Figure]] = [[]]
    used = 0.0
    for figure, width in zip(figures, widths, strict=True):
        if used + width > room and pages[-1]:
            pages.append([])
            used = 0
        pages[-1].append(figure)
        used += width
    return pages


def _places(paint: Painter, figures: Sequence[Figure], row: FRect) -> list[tuple[Figure, FRect]]:
    widths = [_width(paint, figure) for figure in figures]
    x, spare = row.x, min((row.w - sum(widths)) / len(figures), MOST_SPARE)
    places = []
    for figure, width in zip(figures, widths, strict=True):
        places.append((figure, FRect(x, row.y, width + spare, row.h)))
        x += width + spare
    return places


def _draw_figure(paint: Painter, place: FRect, figure: Figure, figures: Figures) -> None:
    x, y = place.center
    paint.text(figure.name, (x, y - 8), TINY, paint.theme.quiet, CENTRE)
    paint.text(figure.shown(figures), (x, y + 8), STRONG, paint.theme.text, CENTRE)
