"""One stored game in a list."""

from dataclasses import dataclass

from minesweeper.storage.statistics import Entry, Outcome
from minesweeper.ui import words
from minesweeper.ui.controls import Control
from minesweeper.ui.painter import RIGHT, SMALL, STRONG, Painter
from minesweeper.ui.widgets import State

ROW_HEIGHT = 32


@dataclass
class GameRow(Control):
    entry: Entry
    rank: int = 0  # its place among the best times

    def draw(self, paint: Painter, state: State) -> None:
        theme, entry, inner = paint.theme, self.entry, self.rect.inflate(-16, 0)
        if state.hovered or state.focused:
            self.draw_plate(paint, state, theme.panel, 8)
        x, y = inner.midleft
        if self.rank:
            paint.text(str(self.rank), (x + 4, y), STRONG, theme.quiet)
            note = f"3BV {entry.figures.bbbv}"
        else:
            icon, colour, note = {
                Outcome.WON: ("tick", theme.safe, "Won, assisted" if entry.assisted else "Won"),
                Outcome.LOST: ("cross", theme.danger, (entry.blame or "lost").capitalize()),
                Outcome.ABANDONED: ("minus", theme.quiet, "Abandoned"),
            }[entry.outcome]
            paint.sprite(icon, (x + 8, y), 18, colour)
        paint.text(words.seconds(entry.time_ms), (x + 96, y), STRONG, theme.text, RIGHT)
        paint.text(note, (x + 112, y), SMALL, theme.text)
        date = words.day(entry.played_at, with_time=not self.rank)
        paint.text(date, inner.midright, SMALL, theme.quiet, RIGHT)
