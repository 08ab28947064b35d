"""How the desktop knows the game: one id joins its window, its icon and its launcher."""

import os
import sys

NAME = "Minesweeper"
APP_ID = "app.minesweeper.Minesweeper"


def claim() -> None:
    """Call this before importing pygame, which would name the window after the script."""
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = APP_ID
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_ID)
