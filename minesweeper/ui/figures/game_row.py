"""One stored game in a list."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from minesweeper.coach.wording import phrases
from minesweeper.language import say
from minesweeper.storage.statistics import BAD_LUCK, Entry, Outcome
from minesweeper.ui import words
from minesweeper.ui.painter import LEFT, RIGHT, SMALL, STRONG, Painter, Style
from minesweeper.ui.widgets.basic import State, Text
from minesweeper.ui.widgets.controls import Callback, Control

ROW_HEIGHT = 32
INSET = 8
ICON_WIDTH = 24


class RowPart(NamedTuple):
    """A text in a row. Its place is measured from the row's left."""

    x: float
    width: float
    text: str
    style: Style = SMALL
    align: float = LEFT
    is_quiet: bool = False


@dataclass
class GameRow(Control):
    fields: Sequence[RowPart]
    entry: Entry | None = None  # whose result is shown as an icon at the left

    def draw(self, paint: Painter, state: State) -> None:
        theme, rect = paint.theme, self.rect
        if state.hovered or state.focused:
            self.draw_plate(paint, state, theme.panel, 8)
        if entry := self.entry:
            icon, colour = {
                Outcome.WON: ("pause" if entry.paused else "star", theme.safe),
                Outcome.LOST: ("cross", theme.danger),
                Outcome.ABANDONED: ("minus", theme.quiet),
            }[entry.outcome]
            paint.sprite(icon, (rect.x + INSET + 8, rect.centery), 18, colour)
        for x, width, text, style, align, is_quiet in self.fields:
            place = FRect(rect.x + x, rect.centery - 9, width, 18)
            Text(place, text, style, theme.quiet if is_quiet else "", align).draw(paint, state)


def result_words(entry: Entry) -> str:
    if entry.outcome is Outcome.WON:
        return say("Won, assisted" if entry.assisted else "Won, paused" if entry.paused else "Won")
    if entry.outcome is Outcome.ABANDONED:
        return say("Abandoned")
    return say("Bad luck" if entry.blame == BAD_LUCK else "Mistake" if entry.blame else "Lost")


def latest_game_row(rect: FRect, number: int, entry: Entry, review: Callback) -> GameRow:
    day = words.day(entry.played_at, with_time=True)
    fields = _fields(rect, entry, result_words(entry), day)
    return GameRow(rect, ("latest", number), review, fields, entry)


def best_time_row(rect: FRect, rank: int, entry: Entry, review: Callback, details: bool) -> GameRow:
    notes = [say("3BV {bbbv}", bbbv=entry.figures.bbbv)] * details + [say("Paused")] * entry.paused
    fields = _fields(rect, entry, words.DOT.join(notes), words.day(entry.played_at))
    place = RowPart(INSET + 4, ICON_WIDTH, str(rank), STRONG, is_quiet=True)
    return GameRow(rect, ("best", rank), review, [place, *fields])


def _fields(rect: FRect, entry: Entry, note: str, day: str) -> list[RowPart]:
    return [
        RowPart(INSET + ICON_WIDTH, 72, phrases.seconds(entry.time_ms), STRONG, RIGHT),
        RowPart(120, rect.w - 260, note),
        RowPart(rect.w - 140, 140 - INSET, day, align=RIGHT, is_quiet=True),
    ]
