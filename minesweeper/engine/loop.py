"""The main loop: fixed steps for what moves, input at once, and sleep when nothing happens."""

from typing import Protocol

import pygame

from minesweeper.engine import sdl
from minesweeper.engine.clock import Clock
from minesweeper.engine.events import LEFT, MIDDLE, RIGHT, Click, Key, Modifiers, Point, key_code

STEP_MS = 16
NAP_MS = 1000  # Python notices Ctrl+C only between calls into SDL
LONGEST_CATCH_UP_MS = 128  # after a stall, animations carry on rather than race


class Callbacks(Protocol):
    def update(self, ms: int) -> None: ...
    def draw(self) -> None: ...
    def work(self) -> None:
        """Whatever can wait until the picture is on the screen."""

    def rest_ms(self) -> int | None:
        """How long the loop may sleep if no input comes; None for as long as it likes."""

    def mousepressed(self, click: Click) -> None: ...
    def mousereleased(self, click: Click) -> None: ...
    def mousemoved(self, position: Point) -> None: ...
    def wheelmoved(self, x: float, y: float, held: Modifiers) -> None: ...
    def keypressed(self, key: Key) -> None: ...
    def filedropped(self, path: str) -> None: ...
    def focuslost(self) -> None: ...
    def exposed(self) -> None: ...
    def maximized(self, is_maximized: bool) -> None: ...


class Loop:
    def __init__(self, app: Callbacks, clock: Clock) -> None:
        self._app = app
        self._clock = clock
        self._stepped_to = clock.now
        self._keys_down: set[int] = set()
        self.running = True

    def run(self) -> None:
        while self.running:
            self.run_once()
            if self.running:
                self._sleep(self._app.rest_ms())

    def run_once(self) -> None:
        events = pygame.event.get()
        now = self._clock.read()
        # Steps come first, so that the time spent asleep does not age what this input starts.
        self._stepped_to = max(self._stepped_to, now - LONGEST_CATCH_UP_MS)
        while self._stepped_to + STEP_MS <= now:
            self._stepped_to += STEP_MS
            self._app.update(STEP_MS)
        for event in events:
            self._dispatch(event)
        self._app.draw()
        self._app.work()

    def _sleep(self, ms: int | None) -> None:
        if ms is None:
            while not sdl.wait_for_event(NAP_MS):
                pass
        elif ms:
            sdl.wait_for_event(max(1, self._clock.now + ms - self._clock.read()))

    def _dispatch(self, event: pygame.Event) -> None:
        app = self._app
        match event.type:
            case pygame.MOUSEMOTION:
                app.mousemoved(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button in (LEFT, MIDDLE, RIGHT):
                app.mousepressed(_click(event))
            case pygame.MOUSEBUTTONUP if event.button in (LEFT, MIDDLE, RIGHT):
                app.mousereleased(_click(event))
            case pygame.MOUSEWHEEL:
                x, y = getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y)
                app.wheelmoved(x, y, Modifiers.of(pygame.key.get_mods()))
            case pygame.KEYDOWN:
                repeated = event.key in self._keys_down and pygame.key.get_pressed()[event.key]
                self._keys_down.add(event.key)
                held = Modifiers.of(getattr(event, "mod", 0))
                app.keypressed(Key(key_code(event), getattr(event, "unicode", ""), held, repeated))
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.DROPFILE:
                app.filedropped(event.file)
            case pygame.WINDOWLEAVE:
                app.mousemoved((-1, -1))
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                app.focuslost()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                app.exposed()
            case pygame.WINDOWMAXIMIZED | pygame.WINDOWRESTORED:
                app.maximized(event.type == pygame.WINDOWMAXIMIZED)
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.running = False


def _click(event: pygame.Event) -> Click:
    double = getattr(event, "clicks", 1) > 1
    return Click(event.pos, event.button, double, Modifiers.of(pygame.key.get_mods()))
