"""The rules and the keys."""

from functools import partial

from pygame import FRect

from minesweeper.language import say
from minesweeper.scenes.common.page import Page
from minesweeper.scenes.common.routes import Route
from minesweeper.scenes.common.screen import Shortcuts
from minesweeper.ui.board.pictures import draw_board
from minesweeper.ui.keys import commands
from minesweeper.ui.painter import HEADING, SMALL, Painter
from minesweeper.ui.widgets.basic import Column, Drawing, Panel, Text, Widget, table, text_height
from minesweeper.ui.widgets.choice import tabs
from minesweeper.ui.widgets.controls import BUTTON_HEIGHT, Button
from minesweeper.ui.widgets.key_table import draw_key_row, key_table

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
        "{hint} proves a cell safe step by step, {why} explains the cell that you choose and "
        "{odds} shows the odds. A win with help sets no best time.",
        "..... 11211 00000",
    ),
    (
        "Never lose to bad luck",
        "Choose the rules in the menu. A no-guess board yields to logic alone. Under fair rules "
        "a guess that you cannot avoid is safe, and a needless one is a mine.",
        "01. 01.",
    ),
    (
        "Learn the patterns",
        "Learn, in the menu, has short lessons and puzzles. After any game, {review} replays it "
        "and shows where you guessed.",
        ".MM. 1221 0000",
    ),
]
MOUSE = {
    "Wheel": "Scroll a large board; with Shift, sideways",
    "Ctrl+Wheel": "Larger or smaller cells",
    "Ctrl+Drag": "Move a large board",
    "Drop": "Open a file, or add a folder of replays",
}
TWO_COLUMNS = 700
WIDE_RULE_HEIGHT, NARROW_RULE_HEIGHT = 100, 136  # the wider a rule's panel, the fewer its lines


class HelpScene(Page):
    title = "How to play"
    widest = 900
    tab = 0

    def shortcuts(self) -> Shortcuts:
        return {**super().shortcuts(), commands.HELP: self.back}

    def content(self, column: Column) -> list[Widget]:
        labels = [say("Rules"), say("Keys")]
        buttons = tabs(column.take(BUTTON_HEIGHT, 12), labels, self.tab, self._show)
        return buttons + (self._rules, self._keys)[self.tab](column)

    def _show(self, tab: int) -> None:
        self.tab = tab

    def _rules(self, column: Column) -> list[Widget]:
        across = 2 if column.width >= TWO_COLUMNS else 1
        down, height = len(RULES) // across, WIDE_RULE_HEIGHT if across == 1 else NARROW_RULE_HEIGHT
        named = commands.HINT, commands.WHY, commands.ODDS, commands.REVIEW
        keys = {command.id: command.key_name for command in named}
        widgets: list[Widget] = []
        places = table(column.take(down * (height + 10) - 10), across, down, 10)
        for place, (title, text, picture) in zip(places, RULES, strict=True):
            widgets += self._rule(place, say(title), say(text, **keys), picture)
        return widgets

    def _rule(self, place: FRect, title: str, text: str, picture: str) -> list[Widget]:
        inner = place.inflate(-20, -20)
        square = FRect(0, 0, min(inner.h, 100), min(inner.h, 100)).move_to(midleft=inner.midleft)
        beside = FRect(square.right + 14, inner.y, inner.right - square.right - 14, inner.h)
        height = min(text_height(self.paint, text, SMALL, beside.w), inner.h - 26)
        lines = Column(beside.move(0, (inner.h - 26 - height) / 2))
        return [
            Panel(place),
            Drawing(square, partial(_draw_example, picture)),
            Text(lines.take(26), title, HEADING),
            Text(lines.take(height), text, SMALL, self.paint.theme.quiet),
        ]

    def _keys(self, column: Column) -> list[Widget]:
        groups = {
            title: [(command.key_names, command.help) for command in group]
            for title, group in commands.KEY_GROUPS.items()
        }
        groups["With the mouse"] = [([say(act)], say(meaning)) for act, meaning in MOUSE.items()]
        rows = key_table(column, groups, lambda at, row: Drawing(at, partial(draw_key_row, *row)))
        column.take(12)
        change = partial(self.context.scenes.open, Route.KEYS)
        return [*rows, Button(column.take(BUTTON_HEIGHT), commands.KEYS, change)]


def _draw_example(picture: str, paint: Painter, rect: FRect) -> None:
    theme = paint.theme
    paint.box(rect, theme.background, 8)
    draw_board(paint, rect.inflate(-12, -12), picture.split(), theme)
