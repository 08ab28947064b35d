"""The rules and the keys."""

from functools import partial

from pygame import FRect

from minesweeper.scenes.page import Page
from minesweeper.scenes.screen import Shortcuts
from minesweeper.ui import commands
from minesweeper.ui.controls import BUTTON_HEIGHT, Button, draw_key
from minesweeper.ui.keymap import Command, declare
from minesweeper.ui.painter import HEADING, SMALL, STRONG, Painter
from minesweeper.ui.pictures import draw_board
from minesweeper.ui.widgets import Column, Drawing, Panel, Text, Widget, columns, table, text_height

# A title, its explanation, and a picture of a board.
RULES = [
    (
        "Open every safe cell",
        "Click a cell to open it. The first is always safe. Open all but the mines to win.",
        "001. 001. 112. ....",
    ),
    (
        "Numbers count mines",
        "A number tells how many of the eight cells around it hide a mine. A blank has none.",
        "M10 232 1MM",
    ),
    (
        "Flag the mines you find",
        "The middle 1 touches one covered cell, so that is its mine. Right-click it to flag it.",
        "000 011 01F",
    ),
    (
        "Chord to go faster",
        "When a number has all its flags, double-click it to open the rest around it. "
        "Both buttons, the middle button or Shift and a click do the same.",
        "F.. 11. ...",
    ),
    (
        "A mine ends the game",
        "The one you hit turns red and wrong flags are crossed. The coach says if it was bad luck.",
        "..M X3* 1F2",
    ),
    (
        "Stuck? Ask the coach",
        "H points at the numbers to look at, then proves a cell safe step by step. "
        "O shows the odds. With either, a win does not rank.",
        "..... 11211 00000",
    ),
]
KEY_ROW = 27
TWO_COLUMNS = 700
MOUSE = [
    declare("wheel", "", "Wheel", help="Scroll a large board; with Shift, sideways"),
    declare("ctrl+wheel", "", "Ctrl+Wheel", help="Zoom"),
    declare("ctrl+drag", "", "Ctrl+Drag", help="Move a large board"),
    declare("drop", "", "Drop", help="Review a replay file, or play a board file"),
]


class HelpScene(Page):
    title = "How to play"
    widest = 900
    tab = "Rules"

    def shortcuts(self) -> Shortcuts:
        return {**super().shortcuts(), commands.HELP: self.back}

    def content(self, column: Column) -> list[Widget]:
        tabs = {"Rules": self._rules, "Keys": self._keys}
        places = columns(column.take(BUTTON_HEIGHT, 12), len(tabs))
        buttons = [
            Button(place, command, partial(self._show, name), label=name, primary=name == self.tab)
            for place, command, name in zip(places, commands.CARDS, tabs, strict=False)
        ]
        return [*buttons, *tabs[self.tab](column)]

    def _show(self, tab: str) -> None:
        self.tab = tab

    def _rules(self, column: Column) -> list[Widget]:
        across = 2 if column.width >= TWO_COLUMNS else 1
        down = len(RULES) // across
        widgets: list[Widget] = []
        places = table(column.take(down * 160 - 12), across, down, 12)
        for place, (title, text, picture) in zip(places, RULES, strict=True):
            inner = place.inflate(-28, -28)
            beside = FRect(inner.x + 136, inner.y, inner.w - 136, inner.h)
            height = min(text_height(self.paint, text, SMALL, beside.w), inner.h - 26)
            lines = Column(beside.move(0, (inner.h - 26 - height) / 2))
            widgets += [
                Panel(place),
                Drawing(FRect(inner.topleft, (120, inner.h)), partial(_draw_example, picture)),
                Text(lines.take(26), title, HEADING),
                Text(lines.take(height), text, SMALL, self.paint.theme.quiet),
            ]
        return widgets

    def _keys(self, column: Column) -> list[Widget]:
        across = 2 if column.width >= TWO_COLUMNS else 1
        sides = [Column(side) for side in columns(column.take(0), across, 12)]
        widgets: list[Widget] = []
        for title, keys in {**commands.KEY_GROUPS, "With the mouse": MOUSE}.items():
            panel = min(sides, key=lambda side: side.y).take((len(keys) + 1) * KEY_ROW + 22, 12)
            rows = Column(panel.inflate(-32, -20))
            widgets += [Panel(panel), Text(rows.take(KEY_ROW), title, STRONG)]
            widgets += [Drawing(rows.take(KEY_ROW), partial(_draw_key_row, key)) for key in keys]
        column.y = max(side.y for side in sides) - 12
        return widgets


def _draw_example(picture: str, paint: Painter, rect: FRect) -> None:
    theme = paint.theme
    paint.box(rect, theme.background, 8)
    draw_board(paint, rect.inflate(-12, -12), picture.split(), theme)


def _draw_key_row(command: Command, paint: Painter, row: FRect) -> None:
    draw_key(paint, command.key_name, (row.x + 40, row.centery))
    paint.text(command.help, (row.x + 94, row.centery), SMALL, paint.theme.quiet)
