"""Times, sizes, dates and errors in words."""

from datetime import datetime

from minesweeper.language import say, say_count
from minesweeper.model.level import Level

DOT = "  ·  "


def at_time(ms: int) -> str:
    return say("at {seconds:.1f} s", seconds=ms / 1000)


def level_size(level: Level) -> str:
    one, many = "{width} × {height}, 1 mine", "{width} × {height}, {count:,} mines"
    return say_count(level.mines, one, many, width=level.width, height=level.height)


def day(unix_ms: int, *, with_time: bool = False) -> str:
    moment = datetime.fromtimestamp(unix_ms / 1000)
    return f"{moment.day} {moment:%b %Y}" + (f", {moment:%H:%M}" if with_time else "")


def sentence(error: Exception) -> str:
    text = str(error).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."
