"""What all scenes share."""

import dataclasses
from collections import deque
from collections.abc import Callable
from datetime import datetime
from random import Random
from typing import TYPE_CHECKING, Any

from minesweeper.engine.audio import Audio
from minesweeper.engine.clock import Clock
from minesweeper.engine.events import Point
from minesweeper.engine.jobs import Jobs
from minesweeper.engine.stage import Stage
from minesweeper.engine.window import Window
from minesweeper.storage.settings import Settings
from minesweeper.storage.store import Store
from minesweeper.ui.painter import Painter
from minesweeper.ui.sounds import SOUNDS
from minesweeper.ui.strip import Message
from minesweeper.ui.themes import DARK, THEMES

if TYPE_CHECKING:
    from minesweeper.scenes.live_game import LiveGame

NOTICE_READING_MS = 4000


class Shell:
    def __init__(self, window: Window, store: Store, clock: Clock) -> None:
        self.window = window
        self.store = store
        self.clock = clock
        self.calendar: Callable[[], datetime] = datetime.now
        self.rng = Random()
        self.paint = Painter()
        self.stage = Stage()
        self.jobs = Jobs()
        self.audio = Audio(SOUNDS)
        self.after_drawing: deque[Callable[[], object]] = deque()

        self.pointer: Point = (-1, -1)
        self.flag_mode = False
        self.game: LiveGame | None = None  # the one that the menu offers to continue
        self.notice: Message | None = None
        self._notice_time = 0
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def change(self, **settings: Any) -> None:
        self.store.save_settings(dataclasses.replace(self.settings, **settings))
        self._apply_settings()

    def toggle(self, setting: str) -> None:
        self.change(**{setting: not getattr(self.settings, setting)})

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.after_drawing.append(lambda: self.audio.play(name))

    def notify(self, title: str, text: str = "") -> None:
        self.notice, self._notice_time = Message(title, text), self.clock.now

    def dismiss_notice(self, *, if_read: bool = False) -> None:
        if not if_read or self.clock.now - self._notice_time > NOTICE_READING_MS:
            self.notice = None

    def _apply_settings(self) -> None:
        self.paint.theme = THEMES.get(self.settings.theme, DARK)
        if self.settings.sound and not self.audio.tried:
            self.jobs.start(self.audio.prepare())
