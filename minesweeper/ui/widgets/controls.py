"""The parts of a screen that answer to the mouse and the keyboard."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar

from pygame import FRect

from minesweeper.engine.events import Key, Point
from minesweeper.ui.keys.keymap import Command
from minesweeper.ui.painter import CENTRE, RIGHT, SMALL, STRONG, TINY, Painter
from minesweeper.ui.themes import WHITE, ink_on, mix
from minesweeper.ui.widgets.basic import PANEL_RADIUS, State, Text, Widget

Callback = Callable[[], object]

BUTTON_HEIGHT = 36
BUTTON_RADIUS = 9
SWITCH_WIDTH = 40
BUTTON_PADDING, LEAST_PADDING = 26, 8  # both sides together


@dataclass
class Control(Widget):
    """Its `name` identifies it from frame to frame, and is its command if it has one."""

    name: Hashable
    action: Callback | None  # None disables it

    takes_focus: ClassVar[bool] = True
    click_focuses: ClassVar[bool] = False
    takes_text: ClassVar[bool] = False  # so an input method may compose while it is in focus

    def drag(self, position: Point) -> None:
        """The button is held, after a press on this control."""

    def take_key(self, key: Key) -> bool:
        """Use a key while in focus, and say whether it was used."""
        return False

    @property
    def key_name(self) -> str:
        return self.name.key_name if isinstance(self.name, Command) else ""

    def draw_plate(self, paint: Painter, state: State, colour: str, radius: float) -> str:
        """The background in its hover, pressed and focus states. Returns the colour used."""
        theme = paint.theme
        if state.focused:
            paint.box(self.rect.inflate(8, 8), theme.accent, radius + 4)
            paint.box(self.rect.inflate(4, 4), theme.background, radius + 2)
        if state.hovered:
            strength = (0.18 if state.pressed else 0.08) * (2 if theme.outlined else 1)
            # A white panel that only darkened would take the colour of the background.
            towards = theme.accent if colour == WHITE else ink_on(colour)
            colour = mix(colour, towards, strength * (2 if colour == WHITE else 1))
        paint.plate(self.rect, colour, radius, raised=not state.pressed)
        return colour


@dataclass
class Button(Control):
    _: KW_ONLY
    label: str = ""  # in place of its command's
    icon: str = ""  # in place of any label
    primary: bool = False
    lit: bool = False  # what it switches is on
    danger: bool = False
    switch: bool | None = None

    @property
    def caption(self) -> str:
        return self.label or (self.name.label if isinstance(self.name, Command) else "")

    def natural_width(self, paint: Painter) -> float:
        return self._content_width(paint, self.key_name) + BUTTON_PADDING

    def draw(self, paint: Painter, state: State) -> None:
        theme = paint.theme
        colour = theme.danger if self.danger else theme.text if self.primary else theme.button
        if self.action is None:
            colour = mix(theme.button, theme.panel, 0.5)
        elif self.lit:
            colour = theme.safe
        elif self.primary and theme.bevelled:
            colour = theme.accent
        colour = self.draw_plate(paint, state, colour, BUTTON_RADIUS)
        ink = ink_on(colour) if self.action else mix(colour, theme.text, 0.45)
        has_room = self._content_width(paint, self.key_name) + LEAST_PADDING <= self.rect.w
        key_name = self.key_name if has_room else ""
        width, y = self._content_width(paint, key_name), self.rect.centery
        left = self.rect.centerx - width / 2
        if self.switch is not None:
            draw_switch(paint, FRect(left, y - 8, 28, 16), self.switch)
            left += 35
        if self.icon:
            paint.sprite(self.icon, (left + 9, y), 20, ink)
        paint.text(self.caption, (left, y), STRONG, ink)
        key_at = self.rect.centerx + width / 2, y + 1
        paint.text(key_name, key_at, TINY, mix(ink, colour, 0.3), RIGHT)

    def _content_width(self, paint: Painter, key_name: str) -> float:
        width = 18 if self.icon else paint.width(self.caption, STRONG)
        if key_name:
            width += paint.width(key_name, TINY) + (3 if self.icon else 7)
        return width + (0 if self.switch is None else 35)


def command_button(
    command: Command,
    action: Callback | None,
    label: str = "",
    *,
    primary: bool = False,
    lit: bool = False,
) -> Button:
    """A button that is yet to be placed."""
    return Button(FRect(), command, action, label=label, primary=primary, lit=lit)


@dataclass
class Tile(Control):
    """A wide control with a title, a line about it, and a switch or an icon."""

    title: str
    detail: str
    switch: bool | None = None
    icon: str = ""

    def draw(self, paint: Painter, state: State) -> None:
        theme, inner = paint.theme, self.rect.inflate(-32, 0)
        self.draw_plate(paint, state, theme.panel, PANEL_RADIUS)
        x, y = inner.midleft
        paint.text(self.title, (x, y - 10), STRONG, theme.text)
        paint.text(
            self.key_name, (x + paint.width(self.title, STRONG) + 8, y - 9), TINY, theme.quiet
        )
        detail = FRect(x, y + 1, inner.w - SWITCH_WIDTH - 10, SMALL.leading)
        Text(detail, self.detail, SMALL, theme.quiet).draw(paint, state)
        if self.switch is not None:
            draw_switch(
                paint, FRect(inner.right - SWITCH_WIDTH, y - 11, SWITCH_WIDTH, 22), self.switch
            )
        if self.icon:
            paint.sprite(self.icon, (inner.right - SWITCH_WIDTH / 2, y), 30, theme.accent)


def draw_switch(paint: Painter, rect: FRect, on: bool) -> None:
    theme = paint.theme
    track = theme.safe if on else mix(theme.panel, theme.text, 0.35)
    paint.box(rect, track, rect.h / 2)
    knob = FRect(rect.right - rect.h if on else rect.x, rect.y, rect.h, rect.h).inflate(-6, -6)
    paint.box(knob, ink_on(track) if on else "#ffffff", knob.h / 2)


def draw_well(paint: Painter, rect: FRect, state: State, *, is_wrong: bool = False) -> None:
    """The background of something to type into."""
    theme = paint.theme
    at_rest = theme.lip if theme.bevelled or theme.outlined else theme.covered
    edge = theme.danger if is_wrong else theme.accent if state.focused else at_rest
    paint.box(rect, edge, BUTTON_RADIUS)
    paint.box(rect.inflate(-4, -4), theme.open, BUTTON_RADIUS - 2)


def key_width(paint: Painter, name: str) -> float:
    return max(22, paint.width(name, TINY) + 14)


def draw_key(paint: Painter, name: str, centre: Point) -> None:
    """A key's name on a small key cap."""
    cap = FRect(0, 0, key_width(paint, name), 22).move_to(center=centre)
    paint.plate(cap, paint.theme.button, 6, raised=True)
    paint.text(name, centre, TINY, paint.theme.text, CENTRE)


@dataclass
class Scrollbar(Control):
    """Shows which part of something larger is in view, and moves it."""

    start: float  # the view's start and length, as shares of the whole
    length: float
    centre_on: Callable[[float], object]

    takes_focus: ClassVar[bool] = False

    def drag(self, position: Point) -> None:
        axis = self._axis
        self.centre_on((position[axis] - self.rect.topleft[axis]) / self.rect.size[axis])

    def draw(self, paint: Painter, state: State) -> None:
        theme, axis = paint.theme, self._axis
        track = self.rect.inflate((6 - self.rect.w, 0) if axis else (0, 6 - self.rect.h))
        span = track.size[axis]
        thumb = track.copy()
        thumb[axis + 2] = max(24, span * self.length)
        thumb[axis] += (span - thumb[axis + 2]) * self.start / (1 - self.length)
        paint.box(track, mix(theme.background, theme.text, 0.12), 3)
        paint.box(thumb, theme.text if state.hovered else theme.quiet, 3)

    @property
    def _axis(self) -> int:
        return int(self.rect.h > self.rect.w)


def do_nothing() -> None:
    """The action of a control that is only dragged or typed into."""
