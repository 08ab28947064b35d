"""SDL's key events as `Key`s that mean the same on every layout."""

import sys

import pygame

from minesweeper.engine import sdl
from minesweeper.engine.events import NO_KEY, Key, Modifiers

# Each key of the keypad with Num Lock on, and with it off.
KEYPAD = {
    pygame.K_KP_0: (pygame.K_0, pygame.K_INSERT),
    pygame.K_KP_1: (pygame.K_1, pygame.K_END),
    pygame.K_KP_2: (pygame.K_2, pygame.K_DOWN),
    pygame.K_KP_3: (pygame.K_3, pygame.K_PAGEDOWN),
    pygame.K_KP_4: (pygame.K_4, pygame.K_LEFT),
    pygame.K_KP_5: (pygame.K_5, pygame.K_RETURN),
    pygame.K_KP_6: (pygame.K_6, pygame.K_RIGHT),
    pygame.K_KP_7: (pygame.K_7, pygame.K_HOME),
    pygame.K_KP_8: (pygame.K_8, pygame.K_UP),
    pygame.K_KP_9: (pygame.K_9, pygame.K_PAGEUP),
    pygame.K_KP_PERIOD: (pygame.K_PERIOD, pygame.K_DELETE),
    pygame.K_KP_ENTER: (pygame.K_RETURN, pygame.K_RETURN),
    pygame.K_KP_PLUS: (pygame.K_PLUS, pygame.K_PLUS),
    pygame.K_KP_MINUS: (pygame.K_MINUS, pygame.K_MINUS),
}
# What an American keyboard has in each place. It stands in for letters such as ü and ж.
AMERICAN = {
    **{pygame.KSCAN_A + n: pygame.K_a + n for n in range(26)},
    pygame.KSCAN_LEFTBRACKET: pygame.K_LEFTBRACKET,
    pygame.KSCAN_RIGHTBRACKET: pygame.K_RIGHTBRACKET,
}


class Keyboard:
    def __init__(self) -> None:
        self._down: set[int] = set()
        self._last_text = ""

    def press(self, event: pygame.Event) -> Key | None:
        """None for a key with Alt, which is the desktop's. Only Alt+Enter is a game's by custom."""
        repeated = event.key in self._down and pygame.key.get_pressed()[event.key]
        self._down.add(event.key)
        key = _key_of(event)._replace(repeated=repeated)
        self._last_text = key.text
        return None if key.held.alt and key.code != pygame.K_RETURN else key

    def release(self, event: pygame.Event) -> None:
        self._down.discard(event.key)
        self._last_text = ""

    def compose(self, event: pygame.Event) -> Key | None:
        """Text that no key has brought, as from an input method."""
        text = event.text.removeprefix(self._last_text)
        return Key(NO_KEY, text) if text else None


def signs_need_text() -> bool:
    """Whether the layout types `-` or `[` with keys of other names, as the French and German do.

    SDL tells what a key types only while text input is on, and then an input method swallows the
    letters. Chinese, Japanese and Korean layouts have the American minus, so they can do without.
    """
    return sdl.key_at(pygame.KSCAN_MINUS) not in (None, pygame.K_MINUS)


def _key_of(event: pygame.Event) -> Key:
    code, text, bits = event.key, getattr(event, "unicode", ""), getattr(event, "mod", 0)
    held = Modifiers.of(bits)
    if code in KEYPAD:
        has_digits = bits & pygame.KMOD_NUM or text.isdigit() or sys.platform == "darwin"
        code = KEYPAD[code][0 if has_digits else 1]
        return Key(code, chr(code) if code < 127 else "", held)
    if _is_alt_gr(bits) and text.isprintable() and text and ord(text.lower()[0]) != code:
        return Key(NO_KEY, text)
    if code > 127:
        code = AMERICAN.get(getattr(event, "scancode", 0), code)
    return Key(code, text, held)


def _is_alt_gr(bits: int) -> bool:
    """Whether the keys held can give a third character: AltGr, Ctrl with Alt, or a Mac's Option."""
    if bits & pygame.KMOD_LALT:
        return bool(bits & pygame.KMOD_CTRL) or sys.platform == "darwin"
    return bool(bits & (pygame.KMOD_RALT | pygame.KMOD_MODE))
