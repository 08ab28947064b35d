"""Input as scenes receive it."""

from typing import NamedTuple

import pygame

Point = tuple[float, float]

LEFT, MIDDLE, RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT


class Modifiers(NamedTuple):
    shift: bool = False
    ctrl: bool = False  # or Command, on a Mac

    @classmethod
    def of(cls, bits: int) -> "Modifiers":
        return cls(
            bool(bits & pygame.KMOD_SHIFT), bool(bits & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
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


def key_code(event: pygame.Event) -> int:
    """The key's code, or on a layout without Latin letters the letter in its place."""
    place: int = getattr(event, "scancode", 0)
    if event.key > 127 and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return pygame.K_a + place - pygame.KSCAN_A
    return int(event.key)
