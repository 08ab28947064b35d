"""Text as images."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame
from pygame import Color, Surface

from minesweeper.ui.assets import asset_folder

LED, CLASSIC_NUMERALS = "led", "classic"

# For the names of players and files in the East Asian scripts, which Manrope lacks.
SYSTEM_FONTS = "microsoftyahei,pingfangsc,hiraginosansgb,notosanscjksc,wenquanyimicrohei,arial"
FIRST_UNCOVERED = 0x2E80


@lru_cache(maxsize=32)
def _font(face: str, size: int) -> pygame.Font:
    """One of the game's own faces, a weight of Manrope, or with no name the system's."""
    if face in (LED, CLASSIC_NUMERALS):
        return pygame.Font(asset_folder("fonts") / f"{face}.ttf", size)
    if face:
        return pygame.Font(_manrope_folder() / f"Manrope-{face}.ttf", size)
    return pygame.Font(_system_font(), size)


@cache
def _manrope_folder() -> Path:
    spec = find_spec("font_manrope")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("the package font-manrope is not installed")
    return Path(spec.origin).parent / "files"


@cache
def _system_font() -> str | Path:
    return pygame.font.match_font(SYSTEM_FONTS) or _manrope_folder() / "Manrope-Medium.ttf"


def _enlarged(text: str, weight: str, size: int) -> tuple[pygame.Font, int]:
    """Small text is set larger and scaled down, as whole-pixel advances space it unevenly."""
    factor = 3 if size < 16 else 2 if size < 28 else 1
    is_covered = all(ord(character) < FIRST_UNCOVERED for character in text)
    return _font(weight if is_covered else "", size * factor), factor


@lru_cache(maxsize=2048)
def width_of(text: str, weight: str, size: int) -> int:
    font, factor = _enlarged(text, weight, size)
    return -(-font.size(text)[0] // factor)


@lru_cache(maxsize=256)
def line(text: str, weight: str, size: int, colour: str) -> tuple[Surface, int]:
    """A line of interface text, and how far below its top the baseline lies."""
    font, factor = _enlarged(text, weight, size)
    large = font.render(text, True, colour)
    drop = -font.get_ascent() % factor  # puts the baseline between two rows of pixels
    width, height = -(-large.width // factor), -(-(large.height + drop) // factor)
    padded = Surface((width * factor, height * factor), pygame.SRCALPHA)
    padded.fill((*Color(colour)[:3], 0))
    padded.blit(large, (0, drop))
    image = pygame.transform.smoothscale(padded, (width, height))
    return image, (font.get_ascent() + drop) // factor


@lru_cache(maxsize=256)
def wrapped(text: str, weight: str, size: int, width: int) -> tuple[str, ...]:
    def fits(words: str) -> bool:
        return width_of(words, weight, size) <= width

    if "\n" not in text and fits(text):
        return (text,) if text else ()
    lines: list[str] = []
    for paragraph in text.splitlines():
        lines.append("")
        for word in paragraph.split(" "):
            spaced = f" {word}" if lines[-1] else word
            # A word too long for any line, as a path can be, breaks wherever it must.
            for piece in [spaced] if fits(word) else spaced:
                if lines[-1] and not fits(lines[-1] + piece):
                    lines.append(piece.lstrip())
                else:
                    lines[-1] += piece
    return tuple(lines)


@lru_cache(maxsize=16)
def led_digits(digits: str, size: int, colour: str) -> Surface:
    return _font(LED, size).render(digits, True, colour)


def glyphs(text: str, face: str, size: int, colour: str) -> Surface:
    """Text cut to its ink, so that it can be centred exactly."""
    image = _font(face, max(size, 1)).render(text, True, colour)
    return image.subsurface(image.get_bounding_rect())
