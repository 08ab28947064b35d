"""A line of text that can be typed."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from typing import ClassVar

import pygame
from pygame import FRect

from minesweeper.engine import clipboard
from minesweeper.engine.events import Key
from minesweeper.ui.painter import BODY, Painter
from minesweeper.ui.widgets.basic import State
from minesweeper.ui.widgets.controls import Callback, Control, do_nothing, draw_well

PADDING = 12


@dataclass
class TextField(Control):
    """It keeps no text of its own: each edit goes to `change`, and is typed at the end."""

    action: Callback | None = field(default_factory=lambda: do_nothing, init=False)
    text: str
    change: Callable[[str], object]
    _: KW_ONLY
    placeholder: str = ""
    longest: int = 60

    click_focuses: ClassVar[bool] = True
    takes_text: ClassVar[bool] = True

    def take_key(self, key: Key) -> bool:
        if key.code in (pygame.K_BACKSPACE, pygame.K_DELETE):
            self.change("" if key.held.ctrl else self.text[:-1])
        elif "Ctrl+V" in key.names:
            self._add(" ".join(clipboard.read().split()))
        elif key.text and key.text.isprintable() and not (key.held.ctrl or key.held.alt):
            self._add(key.text)
        else:
            return False
        return True

    def _add(self, text: str) -> None:
        self.change((self.text + "".join(filter(str.isprintable, text)))[: self.longest])

    def draw(self, paint: Painter, state: State) -> None:
        theme, inner = paint.theme, self.rect.inflate(-2 * PADDING, 0)
        draw_well(paint, self.rect, state)
        width = paint.width(self.text, BODY)
        end = min(inner.x + width, inner.right)  # of a long text, the end stays in view
        with paint.clipped(inner):
            if self.text:
                paint.text(self.text, (end - width, inner.centery), BODY, theme.text)
            else:
                paint.text(self.placeholder, inner.midleft, BODY, theme.quiet)
        if state.focused:
            paint.fill(FRect(end + 1, inner.centery - 9, 2, 18), theme.accent)
