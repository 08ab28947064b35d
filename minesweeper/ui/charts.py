"""The pictures of the statistics."""

import math
from collections.abc import Sequence

from pygame import FRect

from minesweeper.ui.painter import CENTRE, RIGHT, SMALL, TINY, Painter
from minesweeper.ui.themes import mix

GRID_LINES = 4


def round_step(least: float) -> float:
    """The smallest of 1, 2, 5, 10, 20… that is large enough."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)


def draw_times(times: Sequence[tuple[int, int]], games: int, paint: Painter, rect: FRect) -> None:
    """A dot for each win, by game number and time, over a line that follows the best so far."""
    theme = paint.theme
    if not times:
        paint.text("Wins without help will appear here.", rect.center, SMALL, theme.quiet, CENTRE)
        return
    # One marathon among hundreds of wins would flatten the rest, so it sits on the top line.
    slow_s = sorted(ms for _, ms in times)[len(times) * 49 // 50] / 1000
    step = round_step(max(slow_s, 1) / GRID_LINES)
    lines = math.ceil(max(slow_s, 1) / step)
    plot = FRect(rect.x + 48, rect.y + 8, rect.w - 56, rect.h - 32)

    def x_of(game: int) -> float:
        return plot.x + 8 + (plot.w - 16) * ((game - 1) / (games - 1) if games > 1 else 0.5)

    def y_of(ms: float) -> float:
        return plot.bottom - plot.h * min(ms / 1000 / (step * lines), 1)

    for line in range(lines + 1):
        y = y_of(line * step * 1000)
        paint.fill(FRect(plot.x, y, plot.w, 1), mix(theme.panel, theme.text, 0.16))
        paint.text(f"{line * step:g} s", (plot.x - 8, y), TINY, theme.quiet, RIGHT)
    for game, align in {1: 0.0, games: RIGHT}.items():
        paint.text(f"game {game:,}", (x_of(game), plot.bottom + 16), TINY, theme.quiet, align)
    best = times[0][1]
    for (game, ms), until in zip(times, [*(game for game, _ in times[1:]), games], strict=True):
        x, was, best = x_of(game), y_of(best), min(best, ms)
        paint.fill(FRect(x - 1, was - 1, 2, y_of(best) - was + 2), theme.safe)
        paint.fill(FRect(x, y_of(best) - 1, x_of(until) - x, 2), theme.safe)
    for game, ms in times:
        paint.dot((x_of(game), y_of(ms)), 8 if len(times) < 40 else 5, theme.accent)


def draw_shares(shares: Sequence[tuple[str, int, str]], paint: Painter, rect: FRect) -> None:
    """A row for each label, count and colour: the count, its share, and a bar of that length."""
    theme, total = paint.theme, sum(count for _, count, _ in shares)
    for number, (label, count, colour) in enumerate(shares):
        y = rect.y + rect.h * (number + 0.5) / len(shares)
        share = count / total if total else 0
        track = FRect(rect.x + 96, y - 5, rect.w - 196, 10)
        paint.text(label, (rect.x, y), SMALL, theme.text)
        paint.box(track, mix(theme.panel, theme.text, 0.12), 5)
        if count:
            paint.box(FRect(track.topleft, (max(10, track.w * share), track.h)), colour, 5)
        paint.text(f"{count:,}  ·  {share:.0%}", (rect.right, y), SMALL, theme.quiet, RIGHT)
