"""One of a few options, side by side."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, TypeVar

from pygame import FRect

from minesweeper.engine.events import Point
from minesweeper.ui.keys.commands import CARDS
from minesweeper.ui.painter import CENTRE, STRONG, TINY, Painter
from minesweeper.ui.themes import ink_on
from minesweeper.ui.widgets.basic import State, Text, Widget, columns, spread
from minesweeper.ui.widgets.controls import BUTTON_RADIUS, Button, Control

T = TypeVar("T", bound=Hashable)

RIM = 4
KEY_PADDING = 16


def choice(
    paint: Painter,
    rect: FRect,
    name: Hashable,
    options: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object] | None,
) -> list[Widget]:
    """Each option is a control named `(name, value)`. A command as `name` steps through them."""
    values = list(options)
    following = values[(values.index(chosen) + 1) % len(values) if chosen in options else 0]
    track = Track(rect, name, choose and partial(choose, following))
    inner = rect.inflate(-2 * RIM, -2 * RIM)
    inner.w -= track.key_width(paint)
    places = spread(inner, [paint.width(label, STRONG) for label in options.values()], gap=2)
    segments = [
        Segment(place, (name, value), choose and partial(choose, value), label, value == chosen)
        for place, (value, label) in zip(places, options.items(), strict=True)
    ]
    return [track, *segments]


def tabs(
    rect: FRect, labels: Sequence[str], chosen: int, show: Callable[[int], object]
) -> list[Widget]:
    """The parts of a page, each with a digit for its key."""
    return [
        Button(place, CARDS[tab], partial(show, tab), label=labels[tab], primary=tab == chosen)
        for tab, place in enumerate(columns(rect, len(labels)))
    ]


class Track(Control):
    takes_focus: ClassVar[bool] = False

    def key_width(self, paint: Painter) -> float:
        return paint.width(self.key_name, TINY) + KEY_PADDING if self.key_name else 0

    def is_at(self, position: Point) -> bool:
        return False  # a click between two options must not choose a third

    def draw(self, paint: Painter, state: State) -> None:
        paint.plate(self.rect, paint.theme.button, BUTTON_RADIUS + 2)
        at = self.rect.right - (RIM + self.key_width(paint)) / 2, self.rect.centery
        paint.text(self.key_name, at, TINY, paint.theme.quiet, CENTRE)


@dataclass
class Segment(Control):
    label: str
    is_chosen: bool

    def draw(self, paint: Painter, state: State) -> None:
        theme = paint.theme
        colour = theme.button
        if self.is_chosen and self.action:
            colour = theme.accent if theme.bevelled else theme.text
        if colour != theme.button or state.hovered or state.focused:
            colour = self.draw_plate(paint, state, colour, BUTTON_RADIUS - 2)
        ink = ink_on(colour) if self.action else theme.quiet
        Text(self.rect.inflate(-4, 0), self.label, STRONG, ink, CENTRE).draw(paint, state)
