"""The recorded pointer and the path behind it."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from minesweeper.model.grid import Cell
from minesweeper.model.trail import TRAIL_UNITS, TrailPoint
from minesweeper.ui.board.viewport import Viewport
from minesweeper.ui.painter import Painter

DOT_SPACING = 7
MOST_DOTS = 56
POINTER_SIZE = 24


def draw_pointer_path(paint: Painter, viewport: Viewport, trail: Sequence[TrailPoint]) -> None:
    board, step = paint.units(viewport.board), viewport.size / paint.scale / TRAIL_UNITS
    places = [(board.x + point.x * step, board.y + point.y * step) for point in trail]
    if not places:
        return
    dots: list[tuple[float, float]] = []
    ahead = 0.0  # of the next dot, along the path from its newest end
    for newer, older in pairwise(reversed(places)):
        length = dist(newer, older)
        while ahead < length and len(dots) < MOST_DOTS:
            share = ahead / length
            dots.append(
                (newer[0] + (older[0] - newer[0]) * share, newer[1] + (older[1] - newer[1]) * share)
            )
            ahead += DOT_SPACING
        ahead -= length
    with paint.clipped(paint.units(viewport.shown).inflate(POINTER_SIZE, POINTER_SIZE)):
        for number, dot in enumerate(dots):
            paint.dot(dot, 5 - 3 * number / len(dots), paint.theme.clue)
        _draw_pointer(paint, places[-1])


def draw_pointer_at(paint: Painter, viewport: Viewport, cell: Cell) -> None:
    if viewport.shown.colliderect(rect := viewport.rect_of(cell)):
        _draw_pointer(paint, paint.units(rect).center)


def _draw_pointer(paint: Painter, at: tuple[float, float]) -> None:
    tip = POINTER_SIZE / 2 - 2  # from the sprite's middle
    paint.sprite("pointer", (at[0] + tip, at[1] + tip), POINTER_SIZE)
