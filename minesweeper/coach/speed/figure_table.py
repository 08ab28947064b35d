"""Every figure that is shown or exported. A new one is an attribute of `Figures` and a row here."""

from collections.abc import Callable
from typing import NamedTuple

from minesweeper.coach.wording.phrases import DASH, seconds
from minesweeper.model.figures import Figures


class Figure(NamedTuple):
    id: str  # its attribute of `Figures`, its key in JSON and its column in CSV
    name: str
    explanation: str
    style: Callable[[float], str]
    more_is_better: bool | None = None  # None where neither is
    is_live: bool = False  # it gives nothing away about the covered cells

    def value(self, figures: Figures) -> float | None:
        value: float | None = getattr(figures, self.id)
        return value

    def text(self, value: float | None) -> str:
        return DASH if value is None else self.style(value)

    def shown(self, figures: Figures) -> str:
        return self.text(self.value(figures))


def _yes_or_no(value: float) -> str:
    return "yes" if value else "no"


_whole, _rate, _share = "{:,.0f}".format, "{:.2f}".format, "{:.0%}".format

_TABLE = (
    Figure(
        "time_ms",
        "Time",
        "The time from the first opened cell to the last move.",
        seconds,
        more_is_better=False,
    ),
    Figure("bbbv", "3BV", "The fewest left clicks that clear this board.", _whole),
    Figure("solved_bbbv", "Solved 3BV", "How much of the 3BV has been opened.", _whole),
    Figure(
        "bbbv_per_s",
        "3BV/s",
        "Solved 3BV per second. It compares speed across easy and hard boards.",
        _rate,
        more_is_better=True,
    ),
    Figure(
        "estimated_ms",
        "Est. time",
        "An estimate of the time for the whole board, at this 3BV/s.",
        seconds,
        more_is_better=False,
    ),
    Figure(
        "efficiency",
        "Efficiency",
        "Solved 3BV per click, also called IOE. Chords can lift it above 100%.",
        _share,
        more_is_better=True,
    ),
    Figure("clicks", "Clicks", "Left clicks, right clicks and chords.", _whole, is_live=True),
    Figure("left", "Left", "Left clicks, whether or not they opened a cell.", _whole, is_live=True),
    Figure("right", "Right", "Right clicks that were not part of a chord.", _whole, is_live=True),
    Figure(
        "chords",
        "Chords",
        "Attempts to chord, whether or not they opened a cell.",
        _whole,
        is_live=True,
    ),
    Figure(
        "clicks_per_s",
        "Clicks/s",
        "Clicks per second, which shows how fast the hand is.",
        _rate,
        more_is_better=True,
        is_live=True,
    ),
    Figure(
        "zini",
        "ZiNi",
        "About the fewest clicks, with flags and chords, for a player who knows every mine.",
        _whole,
    ),
    Figure(
        "effective_clicks",
        "Effective",
        "Clicks that opened a safe cell, and the first flag on each real mine.",
        _whole,
    ),
    Figure(
        "correctness",
        "Correctness",
        "The share of the clicks that were effective.",
        _share,
        more_is_better=True,
    ),
    Figure(
        "throughput",
        "Throughput",
        "Solved 3BV per effective click.",
        _rate,
        more_is_better=True,
    ),
    Figure("openings", "Openings", "Blank areas, each of which opens with one click.", _whole),
    Figure("islands", "Islands", "Groups of numbers that touch no blank cell.", _whole),
    Figure(
        "path",
        "Path",
        "How far the pointer moved over the board, in pixels, with cells 16 pixels wide.",
        _whole,
        more_is_better=False,
    ),
    Figure("no_flags", "No flags", "Whether the game had no right click (NF).", _yes_or_no),
)
FIGURES = {figure.id: figure for figure in _TABLE}
