"""The system's fonts, for the names of players and files in scripts that Manrope lacks."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import pygame

# Manrope has Latin, Greek, Cyrillic and the usual signs.
_LACKING = "[\u0530-\u1dff\u2e80-\U0010ffff]"
# Spaces between such words belong to them, so that words read from the right keep their order.
_FOREIGN = re.compile(f"({_LACKING}(?:[ \u200c\u200d]*{_LACKING})*)")
# Tried after Noto's font for the script: those of Windows, then macOS, then Linux.
FAMILIES = [
    *("segoeui", "microsoftyahei", "malgungothic", "nirmalaui", "leelawadeeui", "tahoma"),
    *("arialunicodems", "pingfangsc", "hiraginosansgb", "applesdgothicneo", "geezapro"),
    *("arialhebrew", "thonburi", "kohinoordevanagari"),
    *("notosanscjksc", "wenquanyimicrohei", "dejavusans", "freesans", "freeserif"),
]
NO_CHARACTER = "\u0378"


class Run(NamedTuple):
    """A stretch of text that one font can set."""

    text: str
    font_file: str = ""  # empty for the game's own font
    from_right: bool = False


def runs(text: str) -> list[Run]:
    parts = _FOREIGN.split(text)
    return [
        _foreign_run(part) if index % 2 else Run(part) for index, part in enumerate(parts) if part
    ]


def _foreign_run(text: str) -> Run:
    from_right = unicodedata.bidirectional(text[0]) in ("R", "AL")
    return Run(text, _font_with(text[0]), from_right)


@lru_cache(maxsize=256)
def _font_with(character: str) -> str:
    script = unicodedata.name(character, "").partition(" ")[0].lower()
    for family in f"notosans{script}", *FAMILIES:
        if (file := pygame.font.match_font(family)) and _has(file, character):
            return file
    return ""


def _has(file: str, character: str) -> bool:
    """A font gives every character that it lacks the same box."""
    try:
        font = pygame.Font(file, 64)
    except (pygame.error, OSError):
        return False
    return font.metrics(character) != font.metrics(NO_CHARACTER)
