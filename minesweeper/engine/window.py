"""The window, drawn at the display's own resolution."""

import os
from collections.abc import Sequence

import pygame

from minesweeper.engine import sdl

Size = tuple[int, int]

INVISIBLE_DRIVERS = ("dummy", "offscreen", "evdev")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


def start_display() -> None:
    for name, value in {
        "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
        "SDL_WINDOWS_DPI_SCALING": "1",
        "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    }.items():
        os.environ.setdefault(name, value)
    try:
        with sdl.drivers_silenced():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"no display to open a window on: {error}") from error
    driver = pygame.display.get_driver()
    if driver in INVISIBLE_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplay("no display to open a window on: check DISPLAY or WAYLAND_DISPLAY")
    if driver == "x11":
        # X11 can show a surface directly; OpenGL without a GPU costs four times the memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.key.set_repeat(280, 45)
    pygame.font.init()


def desktop_size() -> Size:
    return pygame.display.get_desktop_sizes()[0]


class Window:
    """Sizes and mouse positions come in points; the surface is in pixels, maybe more of them."""

    def __init__(self, title: str, size: Size, smallest: Size, icon: pygame.Surface) -> None:
        self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True, hidden=True)
        self._window.minimum_size = smallest
        self._window.set_icon(icon)
        self._window.show()
        self.fullscreen = False
        self.maximized = False

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def size(self) -> Size:
        return self._window.size

    @property
    def density(self) -> float:
        """Pixels to a point."""
        return self.surface.get_width() / self.size[0]

    @property
    def fills_screen(self) -> bool:
        return self.fullscreen or self.maximized

    def resize(self, size: Size) -> None:
        self._window.size = size
        self._window.position = pygame.WINDOWPOS_CENTERED

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen
        if self.fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def present(self, areas: Sequence[pygame.Rect]) -> None:
        if areas:
            sdl.present(self._window, areas)

    def ask_to_close(self) -> None:
        pygame.event.post(pygame.Event(pygame.QUIT))

    def close(self) -> None:
        self._window.destroy()
