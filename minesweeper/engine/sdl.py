"""Two calls of SDL that pygame does not pass on, each with a slower stand-in.

pygame waits for events by polling, which costs either CPU or latency, and it can only
present a whole window, which takes several milliseconds.
"""

import ctypes
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

import pygame

POLL_MS = 8


@cache
def _library() -> ctypes.CDLL | None:
    """The copy of SDL in which pygame has started the display."""
    if pygame.get_sdl_version()[0] != 2:
        return None
    try:
        # Elsewhere than on Windows, an extension module leads to the libraries that it links.
        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return library if library.SDL_WasInit(0) else None


def wait_for_event(timeout_ms: int) -> bool:
    """Sleep until an event is in the queue, leave it there, and say whether one came in time."""
    if library := _library():
        return bool(library.SDL_WaitEventTimeout(None, timeout_ms))
    for left_ms in range(timeout_ms, 0, -POLL_MS):
        if pygame.event.peek():
            return True
        pygame.time.wait(min(left_ms, POLL_MS))
    return False


def present(window: pygame.Window, areas: Sequence[pygame.Rect]) -> None:
    """Put parts of the window's surface on the screen."""
    if library := _library():
        handle = ctypes.c_void_p(library.SDL_GetWindowFromID(window.id))
        numbers = b"".join(n.to_bytes(4, sys.byteorder) for area in areas for n in area)
        library.SDL_UpdateWindowSurfaceRects(handle, numbers, len(areas))
    else:
        window.flip()


@contextmanager
def drivers_silenced() -> Iterator[None]:
    """Drop what C libraries print while SDL tries drivers that turn out to be absent."""
    try:
        original = os.dup(2)
    except OSError:  # a program without a console has nothing to silence
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)
        os.close(nowhere)
