"""The panels of the statistics that only show figures."""

from functools import partial

from pygame import FRect

from minesweeper.storage.statistics import Summary
from minesweeper.ui import words
from minesweeper.ui.charts import draw_shares, draw_times
from minesweeper.ui.painter import CENTRE, SMALL, STRONG, TITLE
from minesweeper.ui.themes import Theme
from minesweeper.ui.widgets import Column, Drawing, Panel, Text, Widget, table

GAP = 10
FIGURE_HEIGHT = 70


def titled_panel(rect: FRect, title: str) -> tuple[list[Widget], FRect]:
    """A panel with a title, and the room that is left in it."""
    lines = Column(rect.inflate(-32, -20))
    return [Panel(rect), Text(lines.take(26, 6), title, STRONG)], lines.take(rect.h - 52)


def figures(column: Column, summary: Summary, across: int, theme: Theme) -> list[Widget]:
    games, best = summary.games, summary.best_times
    wins = words.counted(summary.wins, "win")
    if summary.assisted_wins:
        wins += f", {summary.assisted_wins:,} assisted"
    values = {
        "game" if games == 1 else "games": f"{games:,}",
        wins: f"{summary.wins / games:.0%}" if games else words.DASH,
        "streak now": f"{summary.streak:,}",
        "best streak": f"{summary.best_streak:,}",
        "best time": words.seconds(best[0].time_ms) if best else words.DASH,
        "best 3BV/s": words.DASH,
    }
    down = len(values) // across
    places = table(column.take(down * (FIGURE_HEIGHT + GAP) - GAP, GAP), across, down, GAP)
    widgets: list[Widget] = []
    for place, (label, value) in zip(places, values.items(), strict=True):
        lines = Column(place.inflate(-12, -20))
        widgets += [
            Panel(place),
            Text(lines.take(31), value, TITLE, align=CENTRE),
            Text(lines.take(19), label, SMALL, theme.quiet, CENTRE),
        ]
    return widgets


def times(rect: FRect, summary: Summary) -> list[Widget]:
    widgets, room = titled_panel(rect, "Winning times, and the best so far")
    return [*widgets, Drawing(room, partial(draw_times, summary.times, summary.games))]


def losses(rect: FRect, summary: Summary, theme: Theme) -> list[Widget]:
    widgets, room = titled_panel(rect, "Games not won")
    shares = [
        ("Mistakes", summary.mistakes, theme.danger),
        ("Bad luck", summary.bad_luck, theme.accent),
        ("Abandoned", summary.abandoned, theme.quiet),
    ]
    if summary.unjudged:
        shares.append(("Not judged", summary.unjudged, theme.quiet))
    return [*widgets, Drawing(room, partial(draw_shares, shares))]
