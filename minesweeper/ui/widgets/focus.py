"""Which control is under the pointer, pressed, or in the keyboard's focus."""

from collections.abc import Hashable, Iterator, Sequence

import pygame

from minesweeper.engine.events import Key, Point
from minesweeper.ui.keys.commands import ARROWS
from minesweeper.ui.widgets.basic import Curtain, State, Widget
from minesweeper.ui.widgets.controls import Callback, Control


def control_at(widgets: Sequence[Widget], position: Point) -> Control | None:
    for widget in reversed(widgets):
        if isinstance(widget, Control | Curtain) and widget.is_at(position):
            return widget if isinstance(widget, Control) and widget.action else None
    return None


def _named(widgets: Sequence[Widget], name: Hashable) -> Control | None:
    return next((w for w in widgets if isinstance(w, Control) and w.name == name), None)


class Focus:
    def __init__(self) -> None:
        self.pressed: Hashable = None
        self.name: Hashable = None

    def control(self, widgets: Sequence[Widget]) -> Control | None:
        return None if self.name is None else _named(widgets, self.name)

    def states(self, widgets: Sequence[Widget], pointer: Point) -> Iterator[tuple[Widget, State]]:
        hovered = control_at(widgets, pointer)
        for widget in widgets:
            state = State()
            if isinstance(widget, Control):
                over = widget is hovered
                state = State(over, over and widget.name == self.pressed, widget.name == self.name)
            yield widget, state

    def press(self, widgets: Sequence[Widget], position: Point) -> bool:
        """Say whether the press landed on a control."""
        control = control_at(widgets, position)
        self.pressed = control.name if control else None
        self.name = control.name if control and control.click_focuses else None
        self.drag(widgets, position)
        return control is not None

    def drag(self, widgets: Sequence[Widget], position: Point) -> None:
        if control := _named(widgets, self.pressed):
            control.drag(position)

    def release(self, widgets: Sequence[Widget], position: Point) -> Callback | None:
        """The action of a control that was both pressed and released."""
        pressed, self.pressed = self.pressed, None
        control = control_at(widgets, position)
        return control.action if control and control.name == pressed else None

    def move(self, widgets: Sequence[Widget], key: Key) -> bool:
        """Follow Tab or an arrow, and say whether the focus moved."""
        stops = [w for w in widgets if isinstance(w, Control) and w.takes_focus and w.action]
        current = self.control(stops)
        target = None
        if stops and key.code == pygame.K_TAB:
            stops = stops[::-1] if key.held.shift else stops
            target = stops[(stops.index(current) + 1) % len(stops) if current else 0]
        elif stops and key.code in ARROWS:
            target = _neighbour(current, stops, ARROWS[key.code]) if current else stops[0]
        if target:
            self.name = target.name
        return target is not None


def _neighbour(start: Control, stops: list[Control], step: tuple[int, int]) -> Control | None:
    """The nearest control in a direction, preferring those in line."""
    axis = int(step[1] != 0)

    def ahead(other: Control) -> float:
        reach = (other.rect.size[axis] + start.rect.size[axis]) / 2
        return (other.rect.center[axis] - start.rect.center[axis]) * step[axis] - reach

    def aside(other: Control) -> float:
        return abs(other.rect.center[1 - axis] - start.rect.center[1 - axis])

    candidates = [other for other in stops if ahead(other) > -1]
    weight = 0.05 if axis else 4  # rows are not skipped, and not left sideways
    return min(candidates, key=lambda other: ahead(other) + weight * aside(other), default=None)
