"""The controls of a board that is not all in view."""

from functools import partial

from pygame import FRect

from minesweeper.ui.board.frame import Frame
from minesweeper.ui.board.viewport import Viewport
from minesweeper.ui.widgets.basic import Widget
from minesweeper.ui.widgets.controls import Button, Scrollbar, do_nothing


def pan_controls(frame: Frame, viewport: Viewport) -> list[Widget]:
    """A scrollbar along each side that is cut, and buttons to zoom a board that cannot fit."""
    board = frame.board
    gap = frame.band.top - board.bottom
    edges = FRect(board.bottomleft, (board.w, gap)), FRect(board.topright, (gap, board.h))
    widgets: list[Widget] = []
    for axis, edge in enumerate(edges):
        start, length = viewport.share_shown(axis)
        if length < 1:
            move = partial(viewport.centre_on, axis)
            widgets.append(Scrollbar(edge, ("scrollbar", axis), do_nothing, start, length, move))
    if viewport.too_large:
        x, y = frame.status.center
        for step, icon in (-1, "minus"), (1, "plus"):
            place = FRect(0, 0, 30, 30).move_to(center=(x + 60 * step, y))
            widgets.append(Button(place, icon, partial(viewport.zoom, step), icon=icon))
    return widgets
