"""The scene manager: a stack of scenes, of which the top one is seen and gets the input."""

from collections.abc import Callable, Hashable, Mapping
from pathlib import Path

from minesweeper.engine.events import Click, Key, Modifiers, Point


class Scene:
    """Every callback is optional."""

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene has been covered or removed."""

    def update(self, ms: int) -> None:
        """One fixed step of time has passed."""

    def rest_ms(self) -> int | None:
        """How soon the picture changes by itself, if it does."""
        return None

    def draw(self) -> None: ...
    def resize(self) -> None: ...
    def mousepressed(self, click: Click) -> None: ...
    def mousereleased(self, click: Click) -> None: ...
    def mousemoved(self, position: Point) -> None: ...
    def wheelmoved(self, x: float, y: float, held: Modifiers) -> None: ...
    def keypressed(self, key: Key) -> None: ...
    def filesdropped(self, paths: list[Path]) -> None: ...
    def focuslost(self) -> None: ...


class SceneManager:
    """Transitions wait for `settle`, so that no scene is swapped in the middle of an event."""

    def __init__(self, home: Hashable) -> None:
        self._home = home  # the scene that shows when the stack is empty
        # For each name, a function that loads the scene's code and gives what makes the scene.
        self.loaders: Mapping[Hashable, Callable[[], Callable[..., Scene]]] = {}
        self._stack: list[Scene] = []
        self._entered = Scene()

    @property
    def top(self) -> Scene:
        if not self._stack:
            self.open(self._home)
        return self._stack[-1]

    def open(self, name: Hashable, *arguments: object) -> None:
        make = self.loaders[name]()
        self.push(make(*arguments))

    def load_all(self) -> None:
        for load in self.loaders.values():
            load()

    def push(self, scene: Scene) -> None:
        self._stack.append(scene)

    def pop(self) -> None:
        self._stack.pop()

    def reset(self) -> None:
        """Go back to the home scene."""
        self._stack.clear()

    def settle(self) -> Scene:
        """Carry out any transition, and return the scene on top."""
        while self._entered is not self.top:
            self._entered.leave()
            self._entered = self.top
            self._entered.enter()
        return self._entered
