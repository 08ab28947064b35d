"""Words for the player outside the window: on the console, or in a box if there is none."""

import os
import sys
from contextlib import suppress

from minesweeper.identity import NAME

WINDOWS_ERROR_ICON, WINDOWS_INFORMATION_ICON = 0x10, 0x40


def tell(text: str, *, is_error: bool = False) -> None:
    stream = sys.stderr if is_error else sys.stdout
    if stream is not None:
        encoding = stream.encoding or "utf-8"
        print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)
    elif sys.platform == "win32":  # a program without a console has no streams there
        show_box(text, is_error=is_error)


def show_box(text: str, *, is_error: bool) -> None:
    """Wait until the player has closed it. Without a screen nothing happens."""
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return
    if sys.platform == "win32":  # works even if it is pygame that failed
        import ctypes

        icon = WINDOWS_ERROR_ICON if is_error else WINDOWS_INFORMATION_ICON
        ctypes.windll.user32.MessageBoxW(None, text, NAME, icon)
    else:
        with suppress(ImportError, RuntimeError, UnicodeError):  # pygame.error is a RuntimeError
            import pygame

            pygame.display.message_box(NAME, text, "error" if is_error else "info")
