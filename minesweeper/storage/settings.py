"""The player's choices, each stored on its own as JSON."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from minesweeper.model.grid import is_whole
from minesweeper.model.level import Level

MAX_WINDOW_SIDE = 16384


@dataclass(frozen=True)
class Settings:
    theme: str = "dark"
    sound: bool = True
    reduced_motion: bool = False
    opening: bool = True  # the first click opens an area, and is not merely safe
    single_click_chords: bool = False
    double_click_chords: bool = True
    question_marks: bool = False
    no_guess: bool = False
    custom: Level = Level(24, 20, 90)  # noqa: RUF009 (a Level is immutable)
    window_size: tuple[int, int] | None = None


def write_settings(db: Connection, values: Mapping[str, object]) -> None:
    rows = [(name, json.dumps(value)) for name, value in values.items()]
    db.executemany("INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", rows)


def read_settings(db: Connection) -> Settings:
    """A value that is missing or bad falls back to its default, and spoils no other."""
    texts = dict(db.execute("SELECT name, CAST(value AS BLOB) FROM settings"))
    values = {}
    for name, default in vars(Settings()).items():
        with suppress(KeyError, TypeError, ValueError, RecursionError):
            value = json.loads(texts[name])
            if name in _PARSERS:
                values[name] = _PARSERS[name](value)
            elif type(value) is type(default):
                values[name] = value
    return Settings(**values)


def _level(value: Any) -> Level:
    level = Level(*value)
    level.check()
    return level


def _window_size(value: Any) -> tuple[int, int]:
    width, height = value
    if not all(is_whole(side) and 0 < side <= MAX_WINDOW_SIDE for side in value):
        raise ValueError(f"no window has the size {value!r}")
    return width, height


_PARSERS: dict[str, Callable[[Any], Any]] = {"custom": _level, "window_size": _window_size}
