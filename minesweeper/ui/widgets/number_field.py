"""A whole number that can be typed or stepped."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

import pygame
from pygame import FRect

from minesweeper.engine.events import Key
from minesweeper.ui.painter import CENTRE, HEADING, Painter
from minesweeper.ui.themes import ink_on
from minesweeper.ui.widgets.basic import State
from minesweeper.ui.widgets.controls import Button, Control, draw_well

LONGEST = 5
STEP_KEYS = {
    pygame.K_RIGHT: 1,
    pygame.K_LEFT: -1,
    pygame.K_PAGEUP: 10,
    pygame.K_PAGEDOWN: -10,
}


class NumberEntry:
    """The digits so far. While they are selected, typing replaces them."""

    def __init__(
        self, value: int, least: int = 1, on_change: Callable[[int], object] = lambda value: None
    ) -> None:
        self.digits = str(value)
        self.selected = True
        self.least = least
        self._on_change = on_change

    @property
    def value(self) -> int | None:
        return int(self.digits) if self.digits else None

    def select(self) -> None:
        self.selected = True

    def step(self, change: int, most: int) -> None:
        self.write(str(max(self.least, min((self.value or 0) + change, most))))
        self.select()

    def write(self, digits: str) -> None:
        self.digits, self.selected = digits[:LONGEST], False
        if self.value is not None:
            self._on_change(self.value)


class Stepper(Button):
    takes_focus: ClassVar[bool] = False  # the field beside it steps by key


@dataclass
class NumberField(Control):
    entry: NumberEntry
    most: int
    is_wrong: bool

    click_focuses: ClassVar[bool] = True

    def take_key(self, key: Key) -> bool:
        entry = self.entry
        kept = "" if entry.selected else entry.digits
        if key.held.ctrl:
            return False
        if key.text.isdecimal():
            entry.write(kept + str(int(key.text)))
        elif key.code in (pygame.K_BACKSPACE, pygame.K_DELETE):
            entry.write(kept[:-1])
        elif step := STEP_KEYS.get(key.code) or {"+": 1, "-": -1}.get(key.text):
            entry.step(step, self.most)
        else:
            entry.select()
            return False
        return True

    def draw(self, paint: Painter, state: State) -> None:
        theme, rect, digits = paint.theme, self.rect, self.entry.digits
        draw_well(paint, rect, state, is_wrong=self.is_wrong)
        written = FRect(0, 0, paint.width(digits, HEADING) + 4, 22).move_to(center=rect.center)
        ink = theme.text
        if state.focused and self.entry.selected:
            paint.box(written, theme.accent, 3)
            ink = ink_on(theme.accent)
        elif state.focused:
            paint.fill(FRect(written.right - 1, written.y, 2, written.h), theme.accent)
        paint.text(digits, rect.center, HEADING, ink, CENTRE)
