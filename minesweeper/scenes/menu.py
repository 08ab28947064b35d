"""The first screen: one click starts a game."""

from functools import partial

from pygame import FRect

from minesweeper.language import say
from minesweeper.live.game import LiveGame
from minesweeper.model.level import LEVELS, Level
from minesweeper.model.rules import Variant
from minesweeper.scenes import play_messages
from minesweeper.scenes.page import MARGIN, Page
from minesweeper.scenes.routes import Route
from minesweeper.storage.daily_streak import DailyStatus
from minesweeper.storage.statistics import Category, Outcome
from minesweeper.ui import commands, words
from minesweeper.ui.cards import LevelCard
from minesweeper.ui.controls import Button, Tile
from minesweeper.ui.painter import BODY, DISPLAY, Painter
from minesweeper.ui.pictures import sample_game
from minesweeper.ui.widgets import Column, Drawing, Widget, columns, table

TAGLINE = "Clear the board. Mind the mines."
GAP = 12
WIDE = 820
TILE_HEIGHT, BUTTON_HEIGHT, LOGO_HEIGHT = 62, 40, 64
TALLEST_CARD = 250


class MenuScene(Page):
    widest = 960

    def enter(self) -> None:
        context = self.context
        self._daily_detail = _daily_status(context.store.daily(context.games.calendar().date()))
        self._bests = {
            (level, no_guess): context.store.best_ms(Category(level, no_guess))
            for level in self._levels
            for no_guess in (False, True)
        }

    @property
    def _levels(self) -> list[Level]:
        return [*LEVELS.values(), self.context.settings.custom]

    def content(self, column: Column) -> list[Widget]:
        game = self.context.games.unfinished
        across = 4 if column.width >= WIDE else 2
        tile_rows = 1 if column.width >= 620 else 2
        tiles = tile_rows * (TILE_HEIGHT + GAP) - GAP
        fixed = LOGO_HEIGHT + tiles + (BUTTON_HEIGHT + GAP) * (2 if game else 1) + 2 * GAP
        room = self.paint.bounds.h - 2 * MARGIN - fixed
        cards = min(room, (TALLEST_CARD + GAP) * 4 // across - GAP)
        air = room - cards
        column.take(MARGIN - 4 + air * 0.4)
        widgets: list[Widget] = [Drawing(column.take(LOGO_HEIGHT, GAP + air * 0.15), _draw_logo)]
        if game:
            widgets.append(self._continue(column.take(BUTTON_HEIGHT, GAP), game))
        widgets += self._cards(table(column.take(cards, GAP), across, 4 // across, GAP))
        widgets += self._tiles(table(column.take(tiles, GAP), 2 // tile_rows, tile_rows, GAP))
        return widgets + self._buttons(column.take(BUTTON_HEIGHT))

    def _continue(self, rect: FRect, game: LiveGame) -> Button:
        def go_on() -> None:
            self.context.games.go_on()
            self.context.play(game)

        name, ms = play_messages.title_of(game.record), game.stopwatch.elapsed
        label = f"Continue {name} at {ms // 1000} s" if game.is_under_way else f"Back to {name}"
        return Button(rect, commands.CONTINUE, go_on, label=label, primary=True)

    def _cards(self, places: list[FRect]) -> list[Widget]:
        context = self.context
        actions = [partial(self._play, level) for level in LEVELS.values()]
        actions.append(partial(context.scenes.open, Route.CUSTOM))
        titles = [*map(str.title, LEVELS), "Custom"]
        cards: list[Widget] = []
        for i, level in enumerate(self._levels):
            best = self._bests.get((level, context.settings.no_guess))
            caption = (
                titles[i],
                words.level_size(level),
                "" if best is None else words.seconds(best),
            )
            cards.append(
                LevelCard(places[i], commands.CARDS[i], actions[i], *caption, sample_game(level))
            )
        return cards

    def _play(self, level: Level) -> None:
        self.context.play(self.context.games.new(level))

    def _tiles(self, places: list[FRect]) -> list[Widget]:
        context = self.context
        no_guess = commands.NO_GUESS.label, "Boards that logic alone can clear"
        toggle, begin_daily = (
            partial(
                context.change,
                variant=Variant.CLASSIC if context.settings.no_guess else Variant.NO_GUESS,
            ),
            lambda: context.play(context.games.daily()),
        )
        today = commands.DAILY.label, self._daily_detail
        return [
            Tile(places[0], commands.NO_GUESS, toggle, *no_guess, switch=context.settings.no_guess),
            Tile(places[1], commands.DAILY, begin_daily, *today, icon="calendar"),
        ]

    def _buttons(self, row: FRect) -> list[Widget]:
        ways = {
            commands.STATISTICS: Route.STATISTICS,
            commands.SETTINGS: Route.SETTINGS,
            commands.HELP: Route.HELP,
        }
        pairs = zip(columns(row, len(ways), GAP), ways.items(), strict=True)
        return [
            Button(rect, command, partial(self.context.scenes.open, go))
            for rect, (command, go) in pairs
        ]


def _daily_status(status: DailyStatus) -> str:
    if not status.attempted:
        state = "Everyone gets the same today"
    elif status.outcome is Outcome.WON:
        state = say("Won today in {time}", time=words.seconds(status.time_ms or 0))
    else:
        state = "Today’s try is used; play it for fun" if status.outcome else "Under way"
    return words.DOT.join([state, say("streak {days}", days=status.streak)])


def _draw_logo(paint: Painter, rect: FRect) -> None:
    width = 74 + paint.width("Minesweeper", DISPLAY)
    x, y = rect.centerx - width / 2, rect.centery
    paint.sprite("icon", (x + 30, y), 60)
    paint.text("Minesweeper", (x + 74, y - 11), DISPLAY, paint.theme.text)
    paint.text(TAGLINE, (x + 76, y + 20), BODY, paint.theme.quiet)
