"""The panels of the statistics that only show figures."""

from functools import partial

from pygame import FRect

from minesweeper.coach.wording import phrases
from minesweeper.language import say, say_count
from minesweeper.storage.statistics import Summary
from minesweeper.ui.figures.charts import draw_shares, draw_times
from minesweeper.ui.painter import CENTRE, SMALL, STRONG, TITLE
from minesweeper.ui.themes import Theme
from minesweeper.ui.widgets.basic import Column, Drawing, Panel, Text, Widget, spread

GAP = 10
FIGURE_HEIGHT = 70
TITLE_ROOM = 52  # of a panel's height, what its title and margins take


def titled_panel(rect: FRect, title: str) -> tuple[list[Widget], FRect]:
    """A panel with a title, and the room that is left in it."""
    lines = Column(rect.inflate(-32, -20))
    return [Panel(rect), Text(lines.take(26, 6), title, STRONG)], lines.take(rect.h - TITLE_ROOM)


def figures(column: Column, summary: Summary, theme: Theme) -> list[Widget]:
    games, best, assisted = summary.games, summary.best_times, summary.assisted_wins
    wins = say_count(summary.wins, "{count} win", "{count:,} wins")
    if assisted:
        one, many = "{count} win, {aided} assisted", "{count:,} wins, {aided:,} assisted"
        wins = say_count(summary.wins, one, many, aided=assisted)
    values = {
        say_count(games, "game", "games"): f"{games:,}",
        wins: f"{summary.wins / games:.0%}" if games else phrases.DASH,
        say("streak now"): f"{summary.streak:,}",
        say("best streak"): f"{summary.best_streak:,}",
        say("best time, paused" if best and best[0].paused else "best time"): (
            phrases.seconds(best[0].time_ms) if best else phrases.DASH
        ),
    }
    places = spread(column.take(FIGURE_HEIGHT, GAP), [100, 170, 100, 100, 130], GAP)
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
    widgets, room = titled_panel(rect, say("Winning times, and the best so far"))
    return [*widgets, Drawing(room, partial(draw_times, summary.times, summary.games))]


def losses(rect: FRect, summary: Summary, theme: Theme) -> list[Widget]:
    widgets, room = titled_panel(rect, say("Games not won"))
    shares = [
        (say("Mistakes"), summary.mistakes, theme.danger),
        (say("Bad luck"), summary.bad_luck, theme.accent),
        (say("Abandoned"), summary.abandoned, theme.quiet),
    ]
    if summary.unjudged:
        shares.append((say("Not judged"), summary.unjudged, theme.quiet))
    return [*widgets, Drawing(room, partial(draw_shares, shares))]
