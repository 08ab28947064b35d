"""Keeps the second half of a double-click, or of a double tap, off a screen that it never saw."""

from math import dist

from minesweeper.engine.clock import Clock
from minesweeper.engine.events import Click, Key, Point
from minesweeper.engine.window import Window
from minesweeper.ui.keys import commands

SAME_PLACE = 16  # points
DOUBLE_CLICK_MS, DOUBLE_TAP_MS = 500, 300


class DoubleClickGuard:
    """Hears of every press. Once `arm` is called, it drops those that merely repeat the last."""

    def __init__(self, window: Window, clock: Clock) -> None:
        self._window, self._clock = window, clock
        self._last: Point | Key | None = None
        self._window_size = window.size
        self._armed_at: int | None = None

    def arm(self) -> None:
        """What lies under the hand has changed."""
        self._armed_at = self._clock.now

    def disarm(self) -> None:
        self._armed_at = None

    def passes_click(self, click: Click) -> bool:
        if self._armed_at is not None and self._last and not isinstance(self._last, Key):
            is_double = click.double and dist(click.position, self._last) <= SAME_PLACE
            # A window that has grown has moved under the pointer, so places cannot be compared.
            has_moved = self._window.size != self._window_size and self._is_within(DOUBLE_CLICK_MS)
            if is_double or has_moved:
                return False
        return self._let_pass(click.position)

    def passes_key(self, key: Key) -> bool:
        is_again = isinstance(self._last, Key) and key.code == self._last.code
        if is_again and commands.PRESS.answers(key) and self._is_within(DOUBLE_TAP_MS):
            return False
        return self._let_pass(key)

    def _is_within(self, ms: int) -> bool:
        return self._armed_at is not None and self._clock.now - self._armed_at < ms

    def _let_pass(self, press: Point | Key) -> bool:
        self._last, self._window_size, self._armed_at = press, self._window.size, None
        return True
