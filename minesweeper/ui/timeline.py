"""A review's timeline, with a mark at each moment that deserves a look."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from minesweeper.coach.analysis import Moment, MomentKind
from minesweeper.engine.events import Point
from minesweeper.ui import words
from minesweeper.ui.controls import Control
from minesweeper.ui.painter import TINY, Painter
from minesweeper.ui.themes import Theme
from minesweeper.ui.widgets import State

MARK_SIZE = 15
ICONS = {
    MomentKind.STALL: "clock",
    MomentKind.BLIND_CLICK: "clock",
    MomentKind.FORCED_GUESS: "diamond",
    MomentKind.NEEDLESS_GUESS: "triangle",
    MomentKind.MISTAKE: "cross",
}


def colour_of(event: MomentKind, theme: Theme) -> str:
    return {
        MomentKind.STALL: theme.quiet,
        MomentKind.BLIND_CLICK: theme.quiet,
        MomentKind.FORCED_GUESS: theme.accent,
        MomentKind.NEEDLESS_GUESS: theme.clue,
        MomentKind.MISTAKE: theme.danger,
    }[event]


@dataclass
class Timeline(Control):
    ms: float
    length_ms: int
    moments: Sequence[Moment]
    seek: Callable[[float], object]
    jump: Callable[[Moment], object]

    takes_focus: ClassVar[bool] = False

    def drag(self, position: Point) -> None:
        """Above the track, a mark attracts the pointer."""
        x, y = position
        track = self._track
        mark = min(self.moments, key=lambda moment: abs(self._x_of(moment.ms) - x), default=None)
        if mark and y < track.y - 4 and abs(self._x_of(mark.ms) - x) <= MARK_SIZE / 2:
            self.jump(mark)
        else:
            self.seek((x - track.x) / track.w * self.length_ms)

    def draw(self, paint: Painter, state: State) -> None:
        theme, track, x = paint.theme, self._track, self._x_of(self.ms)
        paint.box(track, theme.lip if theme.bevelled else theme.covered, 3)
        paint.box(FRect(track.topleft, (x - track.x, track.h)), theme.text, 3)
        for event, icon in ICONS.items():
            places = {
                round(self._x_of(moment.ms)) for moment in self.moments if moment.kind is event
            }
            for place in sorted(places):
                paint.sprite(icon, (place, track.y - 14), MARK_SIZE, colour_of(event, theme))
        paint.dot((x, track.centery), 18 if state.hovered else 14, theme.text)

    @property
    def _track(self) -> FRect:
        return FRect(self.rect.x + 9, self.rect.bottom - 14, self.rect.w - 18, 6)

    def _x_of(self, ms: float) -> float:
        return self._track.x + self._track.w * (ms / self.length_ms if self.length_ms else 1)


def draw_legend(moments: Sequence[Moment], paint: Painter, rect: FRect) -> None:
    """The kinds of mark that occur, with their counts."""
    counts = Counter(moment.kind for moment in moments)
    x = rect.x
    for event in reversed(ICONS):
        if counts[event]:
            label = words.counted(counts[event], event, f"{event}es" if "guess" in event else "")
            paint.sprite(ICONS[event], (x + 7, rect.centery), 14, colour_of(event, paint.theme))
            paint.text(label, (x + 16, rect.centery), TINY, paint.theme.quiet)
            x += 25 + paint.width(label, TINY)
