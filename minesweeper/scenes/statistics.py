"""How the player has done, one kind of game at a time."""

from functools import partial

from pygame import FRect

from minesweeper.model.level import EASY, LEVELS, Level
from minesweeper.scenes.context import AppContext
from minesweeper.scenes.late_verdicts import judge_losses
from minesweeper.scenes.page import Page
from minesweeper.scenes.routes import Route
from minesweeper.storage.statistics import DAILY, Category, Entry
from minesweeper.ui import commands, summary_panels, words
from minesweeper.ui.controls import BUTTON_HEIGHT, Button
from minesweeper.ui.game_row import ROW_HEIGHT, GameRow
from minesweeper.ui.painter import CENTRE, SMALL
from minesweeper.ui.summary_panels import GAP, titled_panel
from minesweeper.ui.widgets import Column, Text, Widget, columns

PAGE = 8
WIDE = 820


class StatisticsScene(Page):
    title = "Statistics"
    widest = 960

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.store = context.store
        latest = self.store.categories()[:1]
        self.category = latest[0] if latest else Category(EASY)
        self.offset = 0
        if unjudged := self.store.unjudged():
            context.jobs.start(judge_losses(self.store, unjudged), lambda _: self.enter())

    def enter(self) -> None:
        self.played_levels = list(dict.fromkeys(kind.level for kind in self.store.categories()))
        self.show(self.category, self.offset if self.played_levels else 0)

    def show(self, category: Category, offset: int = 0) -> None:
        self.category, self.offset = category, offset
        self.summary = self.store.summary(category)
        self.page = self.store.history(category, offset, PAGE)

    @property
    def custom_levels(self) -> list[Level]:
        return [level for level in self.played_levels if level not in LEVELS.values()]

    def content(self, column: Column) -> list[Widget]:
        is_wide = column.width >= WIDE
        widgets = self._tabs(column, is_wide)
        widgets += summary_panels.figures(
            column, self.summary, 6 if is_wide else 3, self.paint.theme
        )
        left, right = map(Column, columns(column.take(0), 2, GAP)) if is_wide else (column, column)
        widgets += summary_panels.times(left.take(216, GAP), self.summary)
        widgets += self._best_times(left.take(5 * ROW_HEIGHT + 52, GAP))
        widgets += summary_panels.losses(right.take(120, GAP), self.summary, self.paint.theme)
        widgets += self._history(right.take(PAGE * ROW_HEIGHT + 52, GAP))
        column.y = max(left.y, right.y)
        footer = column.take(BUTTON_HEIGHT)
        tip = "Click a game to review it." if self.page else ""
        ask = partial(self.context.scenes.open, Route.CLEAR_HISTORY) if self.played_levels else None
        return [
            *widgets,
            Text(footer, tip, SMALL, self.paint.theme.quiet),
            Button(footer.move_to(x=footer.right - 160, w=160), commands.CLEAR, ask),
        ]

    def _tabs(self, column: Column, is_wide: bool) -> list[Widget]:
        level, variant, _, is_daily = self.category
        no_guess = variant == "no-guess"
        tabs = {name.title(): Category(size, variant) for name, size in LEVELS.items()}
        tabs["Custom"] = Category(self._next_custom_level(), variant)
        tabs["Daily"] = DAILY
        chosen = "Daily" if is_daily else level.name
        row = column.take(BUTTON_HEIGHT, GAP)
        switch = (
            row.move_to(x=row.right - 190, w=190) if is_wide else column.take(BUTTON_HEIGHT, GAP)
        )
        row.w -= is_wide * (190 + 2 * GAP)
        widgets: list[Widget] = [
            Button(place, key, partial(self.show, tabs[name]), label=name, primary=name == chosen)
            for place, key, name in zip(columns(row, 5, 6), commands.CARDS, tabs, strict=True)
        ]
        toggle = None if is_daily else partial(self.show, Category(level))
        widgets.append(Button(switch, commands.NO_GUESS, toggle, switch=no_guess))
        if chosen == "Custom":
            more = " Choose Custom again for the next size." if len(self.custom_levels) > 1 else ""
            widgets.append(Text(column.take(20, GAP), f"{words.level_size(level)}.{more}", SMALL))
        return widgets

    def _next_custom_level(self) -> Level:
        levels, level = self.custom_levels, self.category.level
        if level in levels:
            return levels[(levels.index(level) + 1) % len(levels)]
        return levels[0] if levels else self.context.settings.custom

    def _best_times(self, rect: FRect) -> list[Widget]:
        widgets, rows = titled_panel(rect, "Best times")
        return widgets + self._rows(
            rows, self.summary.best_times, "No win without help yet.", ranked=True
        )

    def _history(self, rect: FRect) -> list[Widget]:
        games, offset = self.summary.games, self.offset
        span = f"  {offset + 1:,}–{offset + len(self.page):,} of {games:,}" if self.page else ""
        widgets, rows = titled_panel(rect, f"Games{span}")
        widgets += self._rows(rows, self.page, "No games yet.", ranked=False)
        for number, (command, icon, to) in enumerate(
            [(commands.NEWER, "left", offset - PAGE), (commands.OLDER, "right", offset + PAGE)]
        ):
            turn = partial(self.show, self.category, to) if 0 <= to < games else None
            place = FRect(rect.right - 118 + 56 * number, rect.y + 9, 50, 28)
            widgets.append(Button(place, command, turn, icon=icon))
        return widgets

    def _rows(self, rect: FRect, entries: list[Entry], empty: str, *, ranked: bool) -> list[Widget]:
        if not entries:
            return [Text(rect, empty, SMALL, self.paint.theme.quiet, CENTRE)]
        rows = Column(rect.inflate(16, 0))
        return [
            GameRow(
                rows.take(ROW_HEIGHT),
                (ranked, place),
                partial(self._review, entry),
                entry,
                ranked * place,
            )
            for place, entry in enumerate(entries, 1)
        ]

    def _review(self, entry: Entry) -> None:
        if record := self.store.game(entry.id):
            self.context.review(record)
        else:
            self.context.notify("That game cannot be opened.", "Its record is damaged or gone.")
