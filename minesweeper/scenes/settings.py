"""The player's choices, each in force at once."""

from functools import partial

from minesweeper.scenes.page import Page
from minesweeper.scenes.routes import Route
from minesweeper.ui import commands
from minesweeper.ui.cards import ThemeCard
from minesweeper.ui.controls import BUTTON_HEIGHT, Button, Tile
from minesweeper.ui.painter import SMALL
from minesweeper.ui.themes import THEMES
from minesweeper.ui.widgets import GAP, Column, Text, Widget, columns
from minesweeper.version import VERSION

SWITCHES = {
    "sound": ("Sound", "M switches it at any time"),
    "reduced_motion": ("Reduced motion", "No ripples, waves or confetti"),
    "opening": ("First click opens an area", "When off, the first click is merely safe"),
    "single_click_chords": (
        "Single-click chords",
        "One click on a number opens the rest around it",
    ),
    "double_click_chords": ("Double-click chords", "Two clicks on a number do the same"),
    "question_marks": ("Question marks", "A right click goes from flag to ? to blank"),
}


class SettingsScene(Page):
    title = "Settings"
    widest = 620

    def content(self, column: Column) -> list[Widget]:
        context, theme = self.context, self.paint.theme
        widgets: list[Widget] = []
        places = columns(column.take(112, 14), len(THEMES))
        for place, (name, offered) in zip(places, THEMES.items(), strict=True):
            choose = partial(context.change, theme=name)
            widgets.append(ThemeCard(place, name, choose, offered, offered is theme))
        for name, caption in SWITCHES.items():
            is_on = getattr(context.settings, name)
            row = column.take(58, GAP)
            widgets.append(Tile(row, name, partial(context.toggle, name), *caption, switch=is_on))
        column.take(6)
        about, _, licences = columns(column.take(BUTTON_HEIGHT), 3)
        return [
            *widgets,
            Text(about, f"Minesweeper {VERSION}", SMALL, theme.quiet),
            Button(licences, commands.LICENCES, partial(context.scenes.open, Route.LICENCES)),
        ]
