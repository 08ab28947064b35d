"""A private X server, on which real programs get real clicks and keys.

with private_screen() as screen, screen.window_of(["minesweeper"]) as window:
    window.keys("1")
    with window.changing():
        window.click(window.at(0.5, 0.5))
    pygame.image.save(window.screenshot(), "opened.png")
"""

import os
import shutil
import signal
import struct
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import pygame

T = TypeVar("T")
Pixel = tuple[int, int]
Command = Sequence[str | Path]

SIZE = (1920, 1080)
LEFT, RIGHT = 1, 3
PATIENCE_S = 45
STILL_S = 0.25

# xdotool misplaces a window by the size of its frame, so windows get none.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><keepBorder>no</keepBorder></theme>
<applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>"""


def is_available() -> bool:
    return all(map(shutil.which, ("Xvfb", "openbox", "xdotool")))


def wait_for(probe: Callable[[], T | None], what: str, every_s: float = 0.02) -> T:
    """The first true value that `probe` gives."""
    deadline = time.monotonic() + PATIENCE_S
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {PATIENCE_S} s for {what}")
        time.sleep(every_s)
    return found


@contextmanager
def running(command: Command, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """A process that ends with the block, as do its children."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            for request in (signal.SIGTERM, signal.SIGKILL):
                with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                    os.killpg(process.pid, request)
                    process.wait(5)


class Screen:
    def __init__(self, display: str, folder: Path) -> None:
        self._framebuffer = folder / "Xvfb_screen0"
        self.home = folder / "home"
        self.home.mkdir()
        foreign = ("SDL_", "XDG_", "WAYLAND_", "PYTHONPATH")
        inherited = {
            name: text for name, text in os.environ.items() if not name.startswith(foreign)
        }
        self.env = inherited | {"DISPLAY": display, "HOME": str(self.home)}
        self.env["SDL_AUDIODRIVER"] = "dummy"

    def xdotool(self, *words: object) -> str:
        """What it printed, which is nothing if it failed."""
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True).stdout.strip()

    def focused(self) -> str:
        """The number of the window in focus, if any. Openbox may name one that has closed."""
        number = self.xdotool("getactivewindow")
        return number if number and self.xdotool("getwindowgeometry", number) else ""

    def screenshot(self, area: pygame.Rect | None = None) -> pygame.Surface:
        """Read from the file in which Xvfb keeps its pixels, after an XWD header and palette."""
        area = (area or pygame.Rect((0, 0), SIZE)).clip((0, 0), SIZE)
        row_bytes = 4 * SIZE[0]
        with self._framebuffer.open("rb") as file:
            header_bytes, colours = struct.unpack(">I72xI", file.read(80))
            file.seek(header_bytes + 12 * colours + area.y * row_bytes)
            rows = pygame.image.frombuffer(file.read(area.h * row_bytes), (SIZE[0], area.h), "BGRA")
        rows.set_alpha(None)
        picture = pygame.Surface(area.size, depth=24)
        picture.blit(rows, (-area.x, 0))
        return picture

    @contextmanager
    def window_of(
        self, command: Command, env: Mapping[str, str] | None = None, **options: Any
    ) -> Iterator["Window"]:
        """Start a program and wait for its first picture. The options are those of Popen."""
        wait_for(lambda: not self.focused(), "the last window to close")
        with running(command, env=self.env | dict(env or {}), **options) as process:

            def shown() -> Window | None:
                if process.poll() is not None:
                    raise ChildProcessError(f"{command[0]} ended with status {process.returncode}")
                number = self.focused()
                window = Window(self, number, process)
                return window if number and not is_blank(window.screenshot()) else None

            yield wait_for(shown, f"a window from {command[0]}")


class Window:
    """Positions are in pixels from the window's top left corner."""

    def __init__(self, screen: Screen, number: str, process: subprocess.Popen[bytes]) -> None:
        self.screen = screen
        self.number = number
        self.process = process

    @property
    def rect(self) -> pygame.Rect:
        """Where the window is on the screen."""
        lines = self.screen.xdotool("getwindowgeometry", "--shell", self.number).split()
        if not lines:
            raise ChildProcessError("the window has closed")
        values = dict(line.split("=") for line in lines)
        return pygame.Rect([int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")])

    @property
    def title(self) -> str:
        return self.screen.xdotool("getwindowname", self.number)

    def at(self, across: float, down: float) -> Pixel:
        """A position given in shares of the window's size."""
        width, height = self.rect.size
        return int(width * across), int(height * down)

    def point(self, position: Pixel) -> None:
        self.screen.xdotool("mousemove", "--window", self.number, *position)

    def click(self, position: Pixel, button: int = LEFT, times: int = 1) -> None:
        self.point(position)
        self.screen.xdotool("click", "--repeat", times, "--delay", 30, button)

    def keys(self, names: str) -> None:
        """Press keys in turn, by their X names: "1 F2 ctrl+q Escape"."""
        self.screen.xdotool("key", *names.split())

    def successor(self) -> "Window":
        """Wait for another window, such as a message box, to take the focus."""

        def other() -> str | None:
            number = self.screen.focused()
            return None if number == self.number else number

        return Window(self.screen, wait_for(other, "another window"), self.process)

    def screenshot(self) -> pygame.Surface:
        return self.screen.screenshot(self.rect)

    def settled(self) -> pygame.Surface:
        """A screenshot, once the picture has stopped moving."""

        def still() -> pygame.Surface | None:
            before = self.screenshot()
            time.sleep(STILL_S)
            return None if share_changed(before, self.screenshot()) else before

        return wait_for(still, "the picture to settle")

    @contextmanager
    def changing(self, share: float = 0) -> Iterator[None]:
        """After the block, wait until more than a share of the pixels have changed."""
        before = self.settled()
        yield
        wait_for(lambda: share_changed(before, self.screenshot()) > share, "the picture to change")


def is_blank(picture: pygame.Surface) -> bool:
    same = pygame.mask.from_threshold(picture, picture.get_at((0, 0)), (1, 1, 1))
    return same.count() == picture.width * picture.height


def share_changed(before: pygame.Surface, after: pygame.Surface) -> float:
    if before.size != after.size:
        return 1
    same = pygame.mask.from_threshold(before, "black", (1, 1, 1), after)
    return 1 - same.count() / (before.width * before.height)


@contextmanager
def private_screen() -> Iterator[Screen]:
    """A display with a window manager, and an empty home folder for its programs."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        (config := folder / "openbox.xml").write_text(OPENBOX_CONFIG, encoding="utf-8")
        xvfb = ["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-fbdir", name]
        xvfb += ["-screen", "0", f"{SIZE[0]}x{SIZE[1]}x24"]
        with running(xvfb, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            assert server.stdout
            screen = Screen(f":{int(server.stdout.readline())}", folder)
            ready = folder / "ready"
            openbox: Command = ["openbox", "--config-file", config, "--startup", f"touch '{ready}'"]
            with running(openbox, env=screen.env, stderr=subprocess.DEVNULL):
                wait_for(ready.exists, "the window manager")
                yield screen
