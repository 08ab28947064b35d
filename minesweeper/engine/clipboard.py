"""The desktop's clipboard."""

import pygame


def read() -> str:
    """Its text, which is empty if it holds none."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
