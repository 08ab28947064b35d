"""A review's marks: on the timeline, on the board and in their legend."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import ClassVar, NamedTuple

from pygame import FRect

from minesweeper.coach.analysis import Moment, MomentKind
from minesweeper.coach.speed.waste import Waste
from minesweeper.coach.wording import phrases
from minesweeper.engine.events import Point
from minesweeper.language import say, say_count
from minesweeper.ui.board.viewport import Viewport
from minesweeper.ui.painter import RIGHT, TINY, Painter
from minesweeper.ui.themes import Theme, ink_on
from minesweeper.ui.widgets.basic import State, Widget
from minesweeper.ui.widgets.controls import Control

MARK_SIZE = 15
CLOCK_WIDTH = 110


class MarkLook(NamedTuple):
    icon: str
    colour: Callable[[Theme], str]
    one: str
    many: str


LOOKS = {
    MomentKind.STALL: MarkLook("clock", attrgetter("quiet"), "1 stall", "{count} longest stalls"),
    MomentKind.LONG_THINK: MarkLook(
        "clock", attrgetter("quiet"), "1 long think", "{count} long thinks"
    ),
    MomentKind.BLIND_CLICK: MarkLook(
        "square", attrgetter("quiet"), "1 blind click", "{count} blind clicks"
    ),
    MomentKind.FORCED_GUESS: MarkLook(
        "diamond", attrgetter("accent"), "1 forced guess", "{count:,} forced guesses"
    ),
    MomentKind.NEEDLESS_GUESS: MarkLook(
        "triangle", attrgetter("clue"), "1 needless guess", "{count:,} needless guesses"
    ),
    MomentKind.MISTAKE: MarkLook("cross", attrgetter("danger"), "1 mistake", "{count:,} mistakes"),
}
WASTE_LOOKS = (  # in the order of `Waste`
    MarkLook("minus", attrgetter("danger"), "1 click did nothing", "{count:,} clicks did nothing"),
    MarkLook("ring", attrgetter("clue"), "1 unused flag", "{count:,} unused flags"),
)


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
        for kind, look in LOOKS.items():
            places = {
                round(self._x_of(moment.ms)) for moment in self.moments if moment.kind is kind
            }
            for place in sorted(places):
                paint.sprite(look.icon, (place, track.y - 14), MARK_SIZE, look.colour(theme))
        paint.dot((x, track.centery), 18 if state.hovered else 14, theme.text)

    @property
    def _track(self) -> FRect:
        return FRect(self.rect.x + 9, self.rect.bottom - 14, self.rect.w - 18, 6)

    def _x_of(self, ms: float) -> float:
        return self._track.x + self._track.w * (ms / self.length_ms if self.length_ms else 1)


@dataclass
class Legend(Widget):
    """The kinds of mark that occur, as many as fit, and the time at the playhead."""

    ms: float
    length_ms: int
    moments: Sequence[Moment]
    waste: Waste | None

    def draw(self, paint: Painter, state: State) -> None:
        theme, rect = paint.theme, self.rect
        time = say("{now:.2f} of {end}", now=self.ms / 1000, end=phrases.seconds(self.length_ms))
        paint.text(time, (rect.right - 9, rect.centery), TINY, theme.quiet, RIGHT)
        x = rect.x + 4
        for icon, colour, label in self._entries(theme):
            width = 26 + paint.width(label, TINY)
            if x + width > rect.right - CLOCK_WIDTH:
                break
            paint.sprite(icon, (x + 7, rect.centery), 14, colour)
            paint.text(label, (x + 17, rect.centery), TINY, theme.quiet)
            x += width

    def _entries(self, theme: Theme) -> Iterator[tuple[str, str, str]]:
        counts = Counter(moment.kind for moment in self.moments)
        for kind, look in reversed(LOOKS.items()):
            if counts[kind]:
                yield look.icon, look.colour(theme), say_count(counts[kind], look.one, look.many)
        for clicks, look in zip(self.waste or (), WASTE_LOOKS, strict=False):
            if clicks:
                yield look.icon, look.colour(theme), say_count(len(clicks), look.one, look.many)


def draw_waste(paint: Painter, viewport: Viewport, waste: Waste, move_count: int) -> None:
    """A badge in the corner of each cell where a click has been wasted so far."""
    shown, size = paint.units(viewport.shown), max(6, viewport.size / paint.scale * 0.4)
    columns, rows = viewport.spans(viewport.shown)
    with paint.clipped(shown.inflate(size, size)):
        for clicks, look, corner in zip(waste, WASTE_LOOKS, (1, -1), strict=True):
            colour = look.colour(paint.theme)
            for cell in {cell for index, cell in clicks.items() if cell and index < move_count}:
                if cell[0] in columns and cell[1] in rows:
                    body = paint.units(viewport.rect_of(cell))
                    reach = body.w * 0.34
                    at = body.centerx + corner * reach, body.centery - reach
                    paint.dot(at, size, colour)
                    paint.sprite(look.icon, at, size, ink_on(colour))
