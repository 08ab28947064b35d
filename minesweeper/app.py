"""The LÖVE-style callbacks, wired to the scenes."""

import gc
import sys
from pathlib import Path

from minesweeper.engine.clock import Clock
from minesweeper.engine.events import Click, Key, Modifiers, Point
from minesweeper.engine.loop import Loop
from minesweeper.engine.scene_manager import Scene
from minesweeper.engine.window import Window, desktop_size, start_display
from minesweeper.identity import NAME
from minesweeper.model.level import EXPERT
from minesweeper.model.record import Record
from minesweeper.scenes import routes, sharing
from minesweeper.scenes.context import AppContext
from minesweeper.scenes.live_game import LiveGame
from minesweeper.scenes.menu import MenuScene
from minesweeper.storage.store import Store
from minesweeper.ui import assets, frame
from minesweeper.ui.painter import SMALLEST_WINDOW

THREAD_TURN_S = 0.0002  # the longest that the thread which saves keeps a frame waiting


class App:
    """Opens on `record` if there is one, else on the game in progress, else on the menu."""

    def __init__(
        self, data_folder: Path, clock: Clock, record: Record | None = None, seed: int | None = None
    ) -> None:
        start_display()
        sys.setswitchinterval(THREAD_TURN_S)
        store = Store(data_folder)
        resumed = store.resume()
        first = record or resumed
        desktop = desktop_size()
        suited = frame.window_for((first.level if first else EXPERT).grid, desktop)
        size = frame.within_desktop(store.settings.window_size or suited, desktop)
        self.window = Window(NAME, size, SMALLEST_WINDOW, assets.sprite("icon", 128))
        self.context = context = AppContext(self.window, store, clock)
        self.loop = Loop(self, clock)
        self._fitted_to = (0, 0)
        self._known_size = size
        self._is_stale = False

        context.after_drawing.append(_preload)
        context.scenes.push(MenuScene(context))
        context.game = LiveGame(context, resumed) if resumed else None
        if record:
            routes.open_record(context, record, seed)
        elif context.game:
            routes.play(context, context.game)

    def run(self) -> None:
        try:
            self.loop.run()
        finally:
            self.close()

    def close(self) -> None:
        if self.context.game:
            self.context.game.pause()
        self._run_deferred()
        self.context.store.close()
        self.window.close()

    @property
    def scene(self) -> Scene:
        """The scene on top, laid out for the window as it is now."""
        size = self.window.surface.size
        is_resized, self._fitted_to = size != self._fitted_to, size
        if is_resized:
            self.context.paint.fit(size, self.window.density)
            self.exposed()
        scene = self.context.scenes.settle()
        if is_resized:
            scene.resize()
        return scene

    def update(self, ms: int) -> None:
        self.scene.update(ms)

    def draw(self) -> None:
        scene, canvas, surface = self.scene, self.context.paint.canvas, self.window.surface
        canvas.begin(surface.size)
        scene.draw()
        self.window.present(canvas.paint(surface))

    def work(self) -> None:
        context = self.context
        self._is_stale = bool(context.after_drawing or context.jobs.busy)
        if context.after_drawing:
            self._run_deferred()
        else:  # a pass with a move in it has done enough
            context.jobs.run_slice()
        if context.game:
            context.game.save_if_due()
        if self.window.size != self._known_size and not self.window.fills_screen:
            self._known_size = self.window.size
            context.change(window_size=self._known_size)
        if not context.notice and (notice := context.store.take_notice()):
            context.notify("About your saved games", notice)
            self._is_stale = True

    def rest_ms(self) -> int | None:
        return 0 if self._is_stale else self.scene.rest_ms()

    def mousepressed(self, click: Click) -> None:
        self.scene.mousepressed(click._replace(position=self._point_at(click.position)))

    def mousereleased(self, click: Click) -> None:
        self.scene.mousereleased(click._replace(position=self._point_at(click.position)))

    def mousemoved(self, position: Point) -> None:
        self.scene.mousemoved(self._point_at(position))

    def wheelmoved(self, x: float, y: float, held: Modifiers) -> None:
        self.scene.wheelmoved(x, y, held)

    def keypressed(self, key: Key) -> None:
        self.scene.keypressed(key)

    def filedropped(self, path: str) -> None:
        sharing.open_file(self.context, path)

    def focuslost(self) -> None:
        self.scene.focuslost()

    def exposed(self) -> None:
        self.context.paint.canvas.forget()

    def maximized(self, is_maximized: bool) -> None:
        self.window.maximized = is_maximized

    def _point_at(self, position: Point) -> Point:
        """Move the pointer to a place in the window's points, and give it in layout units."""
        units = self.window.density / self.context.paint.scale
        self.context.pointer = position[0] * units, position[1] * units
        return self.context.pointer

    def _run_deferred(self) -> None:
        while self.context.after_drawing:
            self.context.after_drawing.popleft()()


def _preload() -> None:
    import minesweeper.scenes.preload  # noqa: F401

    gc.collect()
    gc.freeze()  # the collector need never look at the program itself again
