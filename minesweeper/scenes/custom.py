"""The form for a board of any size."""

from functools import partial
from math import prod

from pygame import FRect

from minesweeper.engine.events import Modifiers
from minesweeper.language import say
from minesweeper.model.grid import MAX_SIDE
from minesweeper.model.level import EASY, EXPERT, MEDIUM, Level
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.page import Page
from minesweeper.ui.board.pictures import draw_board, sample_game
from minesweeper.ui.keys import commands
from minesweeper.ui.painter import CENTRE, SMALL, STRONG, Painter
from minesweeper.ui.widgets.basic import Column, Drawing, Panel, Text, Widget
from minesweeper.ui.widgets.controls import Button
from minesweeper.ui.widgets.focus import control_at
from minesweeper.ui.widgets.number_field import NumberEntry, NumberField, Stepper

ROW_HEIGHT = 54


def density(level: Level) -> str:
    return f"{level.mines / (level.width * level.height):.1%}"


class CustomScene(Page):
    title = "Custom board"
    widest = 560

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        numbers = map(NumberEntry, context.settings.custom)
        self.entries = dict(zip(("Columns", "Rows", "Mines"), numbers, strict=True))
        self.focus.name = "Columns"
        self._previewed = context.settings.custom  # the last level that made sense

    def most(self, name: str) -> int:
        if name != "Mines":
            return MAX_SIDE
        sides = (self.entries[side].value or MAX_SIDE for side in ("Columns", "Rows"))
        return prod(min(side, MAX_SIDE) for side in sides) - 1

    def problem(self, name: str) -> str:
        value, most = self.entries[name].value, self.most(name)
        if most == 0:
            return "One cell leaves no room for a mine."
        if value is None:
            return "Type a number."
        if value < 1:
            return "Too few: at least 1."
        if value > most:
            too_many = "Too many: at most {most:,}."
            if name == "Mines":
                too_many = "Too many: at most {most:,}, to leave a safe cell."
            return say(too_many, most=most)
        return ""

    @property
    def level(self) -> Level | None:
        if any(map(self.problem, self.entries)):
            return None
        return Level(*(entry.value or 0 for entry in self.entries.values()))

    def content(self, column: Column) -> list[Widget]:
        form = column.take(3 * ROW_HEIGHT + 16, 12)
        rows = Column(form.inflate(-32, -16))
        widgets: list[Widget] = [Panel(form)]
        for name in self.entries:
            widgets += self._row(rows.take(ROW_HEIGHT), name)
        level = self.level
        widgets.append(Drawing(column.take(min(300, self.paint.bounds.h - 400), 8), self._preview))
        usual = ", ".join(f"{other.name} {density(other)}" for other in (EASY, MEDIUM, EXPERT))
        ours = f"Density: {density(level)} of the cells are mines" if level else "Density: –"
        return [
            *widgets,
            Text(column.take(22), ours, STRONG, align=CENTRE),
            Text(column.take(20, 12), usual, SMALL, self.paint.theme.quiet, CENTRE),
            Button(
                column.take(44), commands.START, level and partial(self._play, level), primary=True
            ),
        ]

    def wheelmoved(self, x: float, y: float, held: Modifiers) -> None:
        field = control_at(self.widgets(), self.context.pointer)
        if isinstance(field, NumberField):
            field.entry.step(round(y), field.most)

    def _row(self, row: FRect, name: str) -> list[Widget]:
        entry, most, problem = self.entries[name], self.most(name), self.problem(name)

        def part(left: float, width: float) -> FRect:
            return FRect(row.x + left, row.centery - 19, width, 38)

        theme = self.paint.theme
        note = problem or f"1 to {most:,}"
        return [
            Text(part(0, 70), name, STRONG),
            Stepper(part(74, 38), (name, -1), partial(entry.step, -1, most), icon="minus"),
            NumberField(part(118, 84), name, entry.select, entry, most, bool(problem)),
            Stepper(part(208, 38), (name, 1), partial(entry.step, 1, most), icon="plus"),
            Text(part(260, row.w - 260), note, SMALL, theme.danger if problem else theme.quiet),
        ]

    def _preview(self, paint: Painter, rect: FRect) -> None:
        self._previewed = self.level or self._previewed
        draw_board(paint, rect, sample_game(self._previewed), paint.theme)

    def _play(self, level: Level) -> None:
        self.context.change(custom=level)
        self.context.play(self.context.games.new(level))
