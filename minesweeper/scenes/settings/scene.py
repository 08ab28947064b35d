"""The player's choices, each in force at once."""

from functools import partial

from pygame import FRect

from minesweeper.language import say
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.page import Page
from minesweeper.scenes.common.routes import Route
from minesweeper.storage.settings import CELL_SIZES, MAX_PLAYER_NAME
from minesweeper.ui.keys import commands
from minesweeper.ui.keys.keymap import declare
from minesweeper.ui.painter import SMALL, STRONG
from minesweeper.ui.themes import THEMES
from minesweeper.ui.widgets.basic import Column, Panel, Text, Widget, columns
from minesweeper.ui.widgets.cards import ThemeCard
from minesweeper.ui.widgets.choice import choice, tabs
from minesweeper.ui.widgets.controls import BUTTON_HEIGHT, Button, Tile
from minesweeper.ui.widgets.number_field import NumberEntry, NumberField, Stepper
from minesweeper.ui.widgets.text_field import TextField
from minesweeper.version import VERSION

LICENCES = declare("settings.licences", "Licences", "L")

# Each switch's title and the line under it, by the name of its setting.
SWITCHES = {
    "sound": ("Sound", "{mute} switches it at any time"),
    "reduced_motion": ("Reduced motion", "No ripples, waves or confetti"),
    "opening": ("First click opens an area", "When off, the first click is merely safe"),
    "single_click_chords": (
        "Single-click chords",
        "One click on a number opens the rest around it",
    ),
    "double_click_chords": ("Double-click chords", "Two clicks on a number do the same"),
    "question_marks": ("Question marks", "A right click goes from flag to ? to blank"),
    "neighbours_on_hover": ("Show neighbours", "Pointing at a number marks the cells it counts"),
    "details": ("Speed figures", "What speed players compare, in results, reviews and statistics"),
    "live_counters": ("Live counters", "Your clicks, counted while you play"),
    "easy_8x8": ("Easy is 8 × 8", "The size used in rankings, with best times of its own"),
    "save_wins": ("Save every win", "As an EVF replay, which other programs can read"),
}
ROW_HEIGHT, ROW_GAP = 54, 6
ROWS = 5  # every group has room for this many, so that the buttons below stay in place
USUAL_CELL_SIZE = 32


class SettingsScene(Page):
    title = "Settings"
    widest = 620

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.tab = 0
        size = context.settings.cell_size or USUAL_CELL_SIZE
        self._cell_size = NumberEntry(size, CELL_SIZES[0], self._fix_cell_size)

    def content(self, column: Column) -> list[Widget]:
        labels = [say("Look and sound"), say("Play"), say("Speed")]
        widgets = tabs(column.take(BUTTON_HEIGHT, 10), labels, self.tab, self._show)
        group = Column(column.take(ROWS * (ROW_HEIGHT + ROW_GAP), 4))
        widgets += (self._look, self._play, self._speed)[self.tab](group)
        about, keys, licences = columns(column.take(BUTTON_HEIGHT), 3)
        version = say("Minesweeper {version}", version=VERSION)
        return [
            *widgets,
            Text(about, version, SMALL, self.paint.theme.quiet),
            Button(keys, commands.KEYS, partial(self.context.scenes.open, Route.KEYS)),
            Button(licences, LICENCES, partial(self.context.scenes.open, Route.LICENCES)),
        ]

    def _show(self, tab: int) -> None:
        self.tab = tab

    def _look(self, column: Column) -> list[Widget]:
        places = columns(column.take(2 * ROW_HEIGHT + ROW_GAP, ROW_GAP), len(THEMES))
        cards = [
            ThemeCard(
                place,
                name,
                partial(self.context.change, theme=name),
                theme,
                theme is self.paint.theme,
            )
            for place, (name, theme) in zip(places, THEMES.items(), strict=True)
        ]
        size = self._cell_size_row(column.take(ROW_HEIGHT, ROW_GAP))
        return [*cards, *size, *self._switches(column, "sound", "reduced_motion")]

    def _play(self, column: Column) -> list[Widget]:
        chords = "single_click_chords", "double_click_chords"
        return self._switches(column, "opening", *chords, "question_marks", "neighbours_on_hover")

    def _speed(self, column: Column) -> list[Widget]:
        switches = self._switches(column, "details", "live_counters", "easy_8x8", "save_wins")
        row = column.take(ROW_HEIGHT)
        field = TextField(
            _from_right(row, 8, 280),
            "player_name",
            self.context.settings.player_name,
            lambda name: self.context.change(player_name=name),
            placeholder=say("No name"),
            longest=MAX_PLAYER_NAME,
        )
        caption = self._caption(row, say("Your name"), say("Written into the games you save"))
        return [*switches, *caption, field]

    def _switches(self, column: Column, *names: str) -> list[Widget]:
        return [
            Tile(
                column.take(ROW_HEIGHT, ROW_GAP),
                name,
                partial(self._switch, name),
                say(SWITCHES[name][0]),
                say(SWITCHES[name][1], mute=commands.MUTE.key_name),
                switch=self._is_on(name),
            )
            for name in names
        ]

    def _is_on(self, name: str) -> bool:
        settings = self.context.settings
        return bool(getattr(settings, name) and (name != "live_counters" or settings.details))

    def _switch(self, name: str) -> None:
        changes = {name: not self._is_on(name)}
        if changes.get("live_counters"):  # they are speed figures too
            changes["details"] = True
        self.context.change(**changes)

    def _cell_size_row(self, row: FRect) -> list[Widget]:
        entry, most = self._cell_size, CELL_SIZES[-1]
        is_fixed = self.context.settings.cell_size is not None
        fixed = say("{least} to {most} pixels", least=entry.least, most=most)
        detail = fixed if is_fixed else say("As large as the window allows")
        options = {False: say("Fit"), True: say("Fixed")}
        place = _from_right(row, 8, 140)
        widgets = self._caption(row, say("Cell size"), detail)
        if is_fixed:
            is_wrong = entry.value not in CELL_SIZES
            widgets += [
                Stepper(
                    _from_right(row, 266, 36),
                    "smaller",
                    partial(entry.step, -1, most),
                    icon="minus",
                ),
                NumberField(
                    _from_right(row, 200, 62), "cell_size", entry.select, entry, most, is_wrong
                ),
                Stepper(
                    _from_right(row, 160, 36), "larger", partial(entry.step, 1, most), icon="plus"
                ),
            ]
        return widgets + choice(self.paint, place, "fixed", options, is_fixed, self._set_fixed)

    def _set_fixed(self, is_fixed: bool) -> None:
        if is_fixed:
            self._cell_size.step(0, CELL_SIZES[-1])
        else:
            self.context.change(cell_size=None)

    def _fix_cell_size(self, size: int) -> None:
        if size in CELL_SIZES:
            self.context.change(cell_size=size)

    def _caption(self, row: FRect, title: str, detail: str) -> list[Widget]:
        """A row that looks like a switch's, with room on the right for other controls."""
        lines = Column(FRect(row.x + 16, row.centery - 20, row.w - 320, 0))
        return [
            Panel(row),
            Text(lines.take(20, 1), title, STRONG),
            Text(lines.take(SMALL.leading), detail, SMALL, self.paint.theme.quiet),
        ]


def _from_right(row: FRect, distance: float, width: float) -> FRect:
    return FRect(row.right - distance - width, row.centery - 18, width, 36)
