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
from minesweeper.engine.scene_manager import SceneManager
from minesweeper.engine.window import Window
from minesweeper.storage.settings import Settings
from minesweeper.storage.store import Store
from minesweeper.ui.message_bar import Message
from minesweeper.ui.painter import Painter
from minesweeper.ui.sounds import SOUNDS
from minesweeper.ui.themes import DARK, THEMES

if TYPE_CHECKING:
    from minesweeper.scenes.live_game import LiveGame

NOTICING_MS, READING_MS_A_LETTER = 2500, 80


class AppContext:
    def __init__(self, window: Window, store: Store, clock: Clock) -> None:
        self.window = window
        self.store = store
        self.clock = clock
        self.calendar: Callable[[], datetime] = datetime.now
        self.rng = Random()
        self.paint = Painter()
        self.scenes = SceneManager()
        self.jobs = Jobs()
        self.audio = Audio(SOUNDS)
        self.after_drawing: deque[Callable[[], object]] = deque()

        self.pointer: Point = (-1, -1)
        self.flag_mode = False
        self.game: LiveGame | None = None  # the one that the menu offers to continue
        self.notice: Message | None = None
        self._notice_read_at = 0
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
        self.notice = Message(title, text)
        self._notice_read_at = self.clock.now + NOTICING_MS + READING_MS_A_LETTER * len(text)

    def dismiss_notice(self) -> None:
        self.notice = None

    def dismiss_notice_if_read(self) -> None:
        if self.clock.now >= self._notice_read_at:
            self.notice = None

    def _apply_settings(self) -> None:
        self.paint.theme = THEMES.get(self.settings.theme, DARK)
        if self.settings.sound and not self.audio.tried:
            self.jobs.start(self.audio.prepare())
