"""Figures in words."""

from datetime import datetime

from minesweeper.model.figures import Figures
from minesweeper.model.level import Level
from minesweeper.model.record import Aid

DASH = "–"
DOT = "  ·  "


def seconds(ms: int) -> str:
    return f"{ms / 1000:.2f} s"


def counted(number: int, thing: str, things: str = "") -> str:
    return f"{number:,} {thing if number == 1 else things or thing + 's'}"


def level_size(level: Level) -> str:
    return f"{level.width} × {level.height}, {counted(level.mines, 'mine')}"


def rate(value: float | None) -> str:
    return DASH if value is None else f"{value:.2f}"


def figures_line(figures: Figures) -> str:
    solved = "" if figures.solved_bbbv == figures.bbbv else f"{figures.solved_bbbv} / "
    efficiency = DASH if figures.efficiency is None else f"{figures.efficiency:.0%}"
    parts = [
        f"3BV {solved}{figures.bbbv}",
        f"{rate(figures.bbbv_per_s)} 3BV/s",
        f"efficiency {efficiency}",
    ]
    return DOT.join([seconds(figures.time_ms), *parts])


def listed(aids: set[Aid]) -> str:
    return ", ".join(aid.value for aid in Aid if aid in aids)


def day(unix_ms: int, *, with_time: bool = False) -> str:
    moment = datetime.fromtimestamp(unix_ms / 1000)
    return f"{moment.day} {moment:%b %Y}" + (f", {moment:%H:%M}" if with_time else "")


def sentence(error: Exception) -> str:
    text = str(error).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."
