"""The question for the mine total of a position that came without one."""

from functools import partial

from pygame import FRect

from minesweeper.formats.position import WrittenPosition
from minesweeper.model.board import COVERED, FLAG
from minesweeper.model.grid import Grid
from minesweeper.scenes.common import sharing
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.page import HEADER_HEIGHT, MARGIN, Page
from minesweeper.ui.board.pictures import draw_board
from minesweeper.ui.keys import commands
from minesweeper.ui.painter import CENTRE, HEADING, SMALL, Painter
from minesweeper.ui.widgets.basic import Column, Drawing, Text, Widget
from minesweeper.ui.widgets.controls import Button
from minesweeper.ui.widgets.number_field import NumberEntry, NumberField, Stepper
from minesweeper.ui.words import sentence

ABOUT = "The odds depend on it. Count the flagged mines too."
FORM_HEIGHT = 176


class MineTotalScene(Page):
    title = "A position"
    widest = 600

    def __init__(self, context: AppContext, position: WrittenPosition) -> None:
        super().__init__(context)
        self._position = position
        cells, grid = "".join(position.rows), Grid(len(position.rows[0]), len(position.rows))
        self._most = max(1, cells.count(COVERED) + cells.count(FLAG))
        usual = next((level.mines for level in context.games.levels() if level.grid == grid), 0)
        self.entry = NumberEntry(usual or max(1, cells.count(FLAG)))
        self._refused: dict[int | None, str] = {}
        self.focus.name = "mines"

    def content(self, column: Column) -> list[Widget]:
        theme, entry, most = self.paint.theme, self.entry, self._most
        room = self.paint.bounds.h - HEADER_HEIGHT - MARGIN - FORM_HEIGHT - 16
        picture, question = column.take(min(room, 400), 8), column.take(26)
        problem, note = self._refused.get(entry.value), column.take(38, 6)
        field = FRect(0, 0, 84, 38).move_to(center=column.take(38, 20).center)
        less, more = (field.move_to(w=38, x=x) for x in (field.x - 44, field.right + 6))
        start = column.take(44).inflate(-240, 0)
        return [
            Drawing(picture, self._draw_position),
            Text(question, "How many mines are on the whole board?", HEADING, align=CENTRE),
            Text(note, problem or ABOUT, SMALL, theme.danger if problem else theme.quiet, CENTRE),
            Stepper(less, "fewer", partial(entry.step, -1, most), icon="minus"),
            NumberField(field, "mines", entry.select, entry, most, bool(problem)),
            Stepper(more, "more", partial(entry.step, 1, most), icon="plus"),
            Button(start, commands.START, self._open if entry.digits else None, primary=True),
        ]

    def _draw_position(self, paint: Painter, rect: FRect) -> None:
        draw_board(paint, rect, self._position.rows, paint.theme)

    def _open(self) -> None:
        mines = self.entry.value or 0

        def refuse(error: ValueError) -> None:
            self._refused[mines] = sentence(error)

        sharing.open_position(self.context, self._position.rows, mines, refuse)
