"""Input as scenes receive it."""

from typing import NamedTuple

import pygame

Point = tuple[float, float]

LEFT, MIDDLE, RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT

KEY_NAMES = {
    pygame.K_SPACE: "Space",
    pygame.K_RETURN: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Del",
    pygame.K_INSERT: "Ins",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    **{pygame.K_F1 + n: f"F{n + 1}" for n in range(12)},
    **{code: chr(code).upper() for code in range(ord("!"), ord("~") + 1)},
}

KEYPAD = {
    pygame.K_KP_ENTER: pygame.K_RETURN,
    pygame.K_KP_PLUS: pygame.K_PLUS,
    pygame.K_KP_MINUS: pygame.K_MINUS,
    pygame.K_KP_0: pygame.K_0,
    **{pygame.K_KP_1 + n: pygame.K_1 + n for n in range(9)},
}


class Modifiers(NamedTuple):
    shift: bool = False
    ctrl: bool = False  # or Command, on a Mac
    alt: bool = False

    @classmethod
    def of(cls, bits: int) -> "Modifiers":
        return cls(
            shift=bool(bits & pygame.KMOD_SHIFT),
            ctrl=bool(bits & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
            alt=bool(bits & (pygame.KMOD_ALT | pygame.KMOD_MODE)),
        )


class Click(NamedTuple):
    """The press or release of a mouse button."""

    position: Point
    button: int
    double: bool
    held: Modifiers


class Key(NamedTuple):
    code: int
    text: str
    held: Modifiers
    repeated: bool

    @property
    def names(self) -> tuple[str, ...]:
        """What a keymap may call it, the best name first. A bare modifier has no name."""
        name = KEY_NAMES.get(self.code)
        prefix = "Ctrl+" * self.held.ctrl + "Alt+" * self.held.alt
        return (prefix + name,) if name else ()


def key_code(event: pygame.Event) -> int:
    """The key's code, or on a layout without Latin letters the letter in its place."""
    if event.key in KEYPAD:
        return KEYPAD[event.key]
    place: int = getattr(event, "scancode", 0)
    if event.key > 127 and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return pygame.K_a + place - pygame.KSCAN_A
    return int(event.key)
