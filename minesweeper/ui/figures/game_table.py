"""Stored games as a table, with a column for each of some figures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from minesweeper.coach.speed.figure_table import FIGURES
from minesweeper.language import say
from minesweeper.storage.library.selection import BY_DATE
from minesweeper.storage.statistics import Entry
from minesweeper.ui import words
from minesweeper.ui.figures.game_row import ICON_WIDTH, INSET, GameRow, RowPart, result_words
from minesweeper.ui.painter import LEFT, RIGHT, SMALL, STRONG, TINY, Painter
from minesweeper.ui.widgets.basic import Column, State, Widget
from minesweeper.ui.widgets.controls import Callback, Control, do_nothing

TABLE_ROW = 28
DATE_WIDTH = 140
LEAST_FIGURE_WIDTH, MOST_FIGURE_WIDTH = 76, 120
LEAST_NOTE_WIDTH, MOST_NOTE_WIDTH = 104, 200


@dataclass
class Heading(Control):
    label: str
    explanation: str
    align: float
    descending: bool | None  # None unless the table is in this order

    def draw(self, paint: Painter, state: State) -> None:
        theme, inner = paint.theme, self.rect.inflate(-2 * INSET, 0)
        if state.hovered or state.focused:
            self.draw_plate(paint, state, theme.panel, 8)
        arrow = {None: "", True: " ↓", False: " ↑"}[self.descending]
        at = inner.x + inner.w * self.align, inner.centery
        paint.text(self.label + arrow, at, TINY, theme.text if arrow else theme.quiet, self.align)


class GameTable:
    """Hands out its rows from the top down."""

    def __init__(self, rect: FRect, figure_ids: Sequence[str]) -> None:
        self._rows = Column(rect)
        self._figures = [FIGURES[figure_id] for figure_id in figure_ids]
        self._date_x = INSET + ICON_WIDTH
        self._note_x: float = self._date_x + DATE_WIDTH
        room = rect.w - self._note_x
        spare = room - LEAST_FIGURE_WIDTH * len(figure_ids)
        self._note_width = min(max(spare, LEAST_NOTE_WIDTH), MOST_NOTE_WIDTH)
        self._width = min((room - self._note_width) / len(figure_ids), MOST_FIGURE_WIDTH)
        first_x = rect.w - self._width * len(figure_ids)
        self._note_x = max(self._note_x, (first_x - self._note_width) / 2 + self._date_x)
        self._xs = [first_x + self._width * n for n in range(len(figure_ids))]

    def headings(
        self, sort: Callable[[str], object] | None, order: str, descending: bool
    ) -> list[Widget]:
        """Without `sort`, they only explain their figures."""
        row = self._rows.take(TABLE_ROW)

        def heading(name: str, x: float, width: float, *texts: str, align: float) -> Widget:
            place, action = FRect(row.x + x, row.y, width, row.h), sort and partial(sort, name)
            label, explanation = texts
            way = descending if sort and name == order else None
            return Heading(
                place, ("sort", name), action or do_nothing, label, explanation, align, way
            )

        return [
            heading(BY_DATE, self._date_x - INSET, DATE_WIDTH, say("Played"), "", align=LEFT),
            *(
                heading(figure.id, x, self._width, figure.name, figure.explanation, align=RIGHT)
                for figure, x in zip(self._figures, self._xs, strict=True)
            ),
        ]

    def averages(self, values: Sequence[float | None]) -> Widget:
        label = RowPart(self._date_x, self._xs[0] - self._date_x, say("Average win without help"))
        fields = [field._replace(is_quiet=True) for field in (label, *self._values(values))]
        return GameRow(self._rows.take(TABLE_ROW), "averages", None, fields)

    def row(self, number: int, entry: Entry, review: Callback, note: str = "") -> Widget:
        """The note takes the place of the result in words."""
        fields = [
            RowPart(self._date_x, DATE_WIDTH, words.day(entry.played_at, with_time=True)),
            RowPart(self._note_x, self._note_width, note or result_words(entry)),
            *self._values([entry.value(figure.id) for figure in self._figures]),
        ]
        return GameRow(self._rows.take(TABLE_ROW), ("game", number), review, fields, entry)

    def _values(self, values: Sequence[float | None]) -> list[RowPart]:
        return [
            RowPart(x, self._width - INSET, figure.text(value), SMALL if n else STRONG, RIGHT)
            for n, (figure, x, value) in enumerate(
                zip(self._figures, self._xs, values, strict=False)
            )
        ]
