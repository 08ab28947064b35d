"""The mine counter, the smiley and the timer."""

from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from minesweeper.ui import lettering
from minesweeper.ui.painter import Painter
from minesweeper.ui.themes import mix
from minesweeper.ui.widgets.basic import State, Widget
from minesweeper.ui.widgets.controls import Callback, Control

DIGIT_HEIGHT, DIGIT_WIDTH, PADDING = 0.692, 0.485, 0.192  # as shares of the bar's height
LONGEST_TIME = 999


def counter_text(mines_left: int, mines: int) -> str:
    """At least three places, and as many as the mine total has, so that it keeps its width."""
    return f"{mines_left:0{max(3, len(str(mines)))}d}"


def timer_text(ms: int) -> str:
    return f"{min(ms // 1000, LONGEST_TIME):03d}"


@dataclass
class Led(Widget):
    digits: str

    def draw(self, paint: Painter, state: State) -> None:
        theme, size = paint.theme, paint.px(DIGIT_HEIGHT * self.rect.h)
        paint.plate(self.rect, theme.led_panel, 10)
        unlit = mix(theme.led_panel, theme.led, 0.13)
        for text, colour in ("8" * len(self.digits), unlit), (self.digits, theme.led):
            paint.image(lettering.led_digits(text, size, colour), self.rect.center)


@dataclass
class Smiley(Control):
    mood: str

    takes_focus: ClassVar[bool] = False

    def draw(self, paint: Painter, state: State) -> None:
        size = self.rect.h + (-4 if state.pressed else 3 if state.hovered else 0)
        if paint.theme.bevelled:
            self.draw_plate(paint, state, paint.theme.button, 0)
            size = self.rect.h * 0.77
        paint.sprite(f"face-{self.mood}", self.rect.center, size)


def status_bar(
    rect: FRect, counter: str, mood: str, ms: int, restart: Callback | None
) -> list[Widget]:
    def window(digits: str) -> FRect:
        return FRect(rect.x, rect.y, (len(digits) * DIGIT_WIDTH + 2 * PADDING) * rect.h, rect.h)

    timer = timer_text(ms)
    face = FRect(rect.centerx - rect.h / 2, rect.y, rect.h, rect.h)
    return [
        Led(window(counter), counter),
        Smiley(face, "smiley", restart, mood),
        Led(window(timer).move_to(right=rect.right), timer),
    ]
