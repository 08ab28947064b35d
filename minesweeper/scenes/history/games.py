"""Every game of a category, to sort, filter and compare."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from pygame import FRect

from minesweeper.coach.speed.figure_table import FIGURES
from minesweeper.engine.events import Modifiers
from minesweeper.language import say, say_count
from minesweeper.scenes.context import AppContext
from minesweeper.scenes.history.browser import RECORDS, Browser, View
from minesweeper.scenes.history.filters import PERIODS, Filters, FiltersScene, Period
from minesweeper.scenes.history.picker import PickerScene, Texts
from minesweeper.scenes.history.spreadsheet import save_csv
from minesweeper.scenes.history.stored_games import UNREADABLE, category_name, review
from minesweeper.scenes.page import HEADER_HEIGHT, MARGIN, Page
from minesweeper.scenes.routes import Route
from minesweeper.storage.library.measuring import Measuring
from minesweeper.storage.library.selection import BY_DATE, Source
from minesweeper.storage.statistics import Category
from minesweeper.ui import words
from minesweeper.ui.charts import draw_trend
from minesweeper.ui.choice import choice
from minesweeper.ui.controls import Button, command_button
from minesweeper.ui.focus import control_at
from minesweeper.ui.game_table import TABLE_ROW, GameTable, Heading
from minesweeper.ui.keymap import declare
from minesweeper.ui.painter import CENTRE, SMALL
from minesweeper.ui.widgets import GAP, Column, Drawing, Panel, Text, Widget, spread

T = TypeVar("T")

CATEGORY = declare("history.category", "Level", "L")
PERIOD = declare("history.period", "Dates", "D")
FILTERS = declare("history.filters", "Filters", "F")
VIEW = declare("history.view", "View", "V")
FIGURE = declare("history.figure", "Figure", "S")
DETAILS = declare("history.details", "Speed figures", "G")
HABITS = declare("history.habits", "Habits", "H")
CSV = declare("history.csv", "Save CSV", "X")
PREVIOUS = declare("history.previous", "", "PgUp", "[", repeats=True)
NEXT = declare("history.next", "", "PgDn", "]", repeats=True)

RELOAD_MS = 1000  # while older games are being measured
BAR_HEIGHT = 38
FOOTER_HEIGHT = 32
PANEL_PADDING = 12  # above and below together
WIDE = 820
COLUMNS = "time_ms", "bbbv", "bbbv_per_s", "efficiency", "clicks", "zini", "path"
NARROW_COLUMNS = 4

_PLAIN_VIEWS = {View.GAMES: "Games", View.TREND: "Trend"}
_VIEWS = _PLAIN_VIEWS | {View.RECORDS: "Records", View.BY_BBBV: "Best by 3BV"}


class HistoryScene(Page):
    """It fills the window and turns pages, so it never scrolls."""

    title = "History"
    widest = 960

    def __init__(
        self, context: AppContext, category: Category, source: Source = Source.OWN
    ) -> None:
        super().__init__(context)
        self.store = context.store
        self.browser = Browser(self.store, category, Filters(source=source))

    def enter(self) -> None:
        self._played = self.store.categories()
        self._measuring = Measuring(self.store)  # only here, so that it costs an idle game nothing
        self._reload()

    def leave(self) -> None:
        super().leave()
        self._measuring.stop()

    def rest_ms(self) -> int | None:
        return RELOAD_MS if self._unmeasured else None

    def draw(self) -> None:
        left = self._measuring.left
        if left != self._unmeasured and (not left or self.context.clock.now >= self._reload_at):
            self._reload()
        super().draw()

    def resize(self) -> None:
        self._load()

    def wheelmoved(self, x: float, y: float, held: Modifiers) -> None:
        self._turn(-round(3 * y))

    def header_buttons(self) -> list[Button]:
        context = self.context
        habits = partial(context.scenes.open, Route.HABITS, self.browser.category)
        details = Button(FRect(), DETAILS, self._toggle_details, switch=self._has_details)
        buttons = [details, command_button(CSV, partial(save_csv, context))]
        return [command_button(HABITS, habits), *buttons] if self._has_details else buttons

    def content(self, column: Column) -> list[Widget]:
        widgets = self._selection_bar(column.take(BAR_HEIGHT, GAP))
        widgets += self._view_bar(column.take(BAR_HEIGHT, GAP))
        panel = column.take(self._panel_height, 4)
        inner = panel.inflate(-16, -PANEL_PADDING)
        widgets.append(Panel(panel))
        widgets += self._chart(inner) if self.browser.view is View.TREND else self._table(inner)
        return widgets + self._footer(column.take(FOOTER_HEIGHT), widgets)

    @property
    def _has_details(self) -> bool:
        return self.context.settings.details

    @property
    def _panel_height(self) -> float:
        around = HEADER_HEIGHT + 2 * (BAR_HEIGHT + GAP) + 4 + FOOTER_HEIGHT + MARGIN
        return self.paint.bounds.h - around

    @property
    def _rows_shown(self) -> int:
        above = 2 if self.browser.view is View.GAMES else 1  # the headings, and the averages
        return int((self._panel_height - PANEL_PADDING) // TABLE_ROW) - above

    @property
    def _columns(self) -> list[str]:
        if not self._has_details:
            return ["time_ms"]
        is_wide = self.paint.bounds.w >= WIDE
        usual = list(COLUMNS if is_wide else COLUMNS[:NARROW_COLUMNS])
        is_extra = self.browser.view is View.GAMES and self.browser.order not in (BY_DATE, *usual)
        return [*usual[:-1], self.browser.order] if is_extra else usual

    def _change(self, change: Callable[..., object], *arguments: object) -> None:
        """Show something else, from its first row."""
        self.browser.offset = 0
        change(*arguments)
        self._load()

    def _setter(self, name: str) -> Callable[[Any], None]:
        return partial(setattr, self.browser, name)

    def _turn(self, rows: int) -> None:
        self.browser.offset += rows
        self._load()

    def _load(self) -> None:
        self.browser.load(self._rows_shown, self._columns)

    def _reload(self) -> None:
        self._unmeasured = self._measuring.left
        self._reload_at = self.context.clock.now + RELOAD_MS
        self.browser.forget()
        self._load()

    def _selection_bar(self, rect: FRect) -> list[Widget]:
        browser = self.browser
        category, period, filters = spread(rect, [210, 280, 110])
        today, count = self.context.games.calendar().date(), browser.filters.count
        periods: dict[Period | None, str] = {days: say(name) for days, name in PERIODS.items()}
        label = say("Filters: {count}", count=count) if count else ""
        choose = partial(self._change, browser.filters.set_period, today)
        return [
            Button(category, CATEGORY, self._pick_category, label=category_name(browser.category)),
            *choice(self.paint, period, PERIOD, periods, browser.filters.period(today), choose),
            Button(filters, FILTERS, self._open_filters, label=label),
        ]

    def _view_bar(self, rect: FRect) -> list[Widget]:
        browser = self.browser
        views = _VIEWS if self._has_details else _PLAIN_VIEWS
        labels = {view: say(name) for view, name in views.items()}
        tabs, figure = spread(rect, [400, 200]) if self._has_details else (rect, None)
        choose = partial(self._change, self._setter("view"))
        widgets = choice(self.paint, tabs, VIEW, labels, browser.view, choose)
        if figure and browser.view is View.TREND:
            label = say("Trend of {figure}", figure=FIGURES[browser.trend_figure].name)
            widgets.append(Button(figure, FIGURE, self._pick_trend, label=label))
        elif figure:
            pick = self._pick_order if browser.view is View.GAMES else None
            widgets.append(Button(figure, FIGURE, pick, label=say("Sort by…")))
        return widgets

    def _table(self, rect: FRect) -> list[Widget]:
        browser = self.browser
        if not browser.entries:
            return [self._nothing(rect)]
        is_list = browser.view is View.GAMES
        by_player = is_list and browser.filters.source in (Source.OTHERS, Source.ALL)
        table = GameTable(rect, self._columns)
        widgets = table.headings(self._sort if is_list else None, browser.order, browser.descending)
        if is_list:
            widgets.append(table.averages(browser.totals.averages))
        notes = (
            [say(RECORDS[name]) for name in browser.records] if browser.view is View.RECORDS else []
        )
        for number, entry in enumerate(browser.entries):
            note = notes[number] if notes else entry.player if by_player else ""
            widgets.append(table.row(number, entry, partial(review, self.context, entry), note))
        return widgets

    def _chart(self, rect: FRect) -> list[Widget]:
        figure = FIGURES[self.browser.trend_figure]
        values = ((entry.played_at, entry.value(figure.id)) for entry in self.browser.trend.picked)
        points = [(played_at, value) for played_at, value in values if value is not None]
        picture = partial(draw_trend, points, figure.text)
        return [Drawing(rect.inflate(-16, -12), picture) if points else self._nothing(rect)]

    def _nothing(self, rect: FRect) -> Widget:
        text = "No game fits these dates and filters."
        if self.browser.filters == Filters() and self.browser.category in self._played:
            text = "Only other players have games here. The filter for the source shows them."
        if self.browser.view is not View.GAMES:
            text = "No win of yours without help fits these dates and filters."
        if self.store.has_failed_to_read:
            text = UNREADABLE
        return Text(rect, say(text), SMALL, self.paint.theme.quiet, CENTRE)

    def _footer(self, rect: FRect, above: list[Widget]) -> list[Widget]:
        browser = self.browser
        step, has_pages = self._rows_shown, browser.row_count > self._rows_shown
        note = Text(rect.move_to(w=rect.w - 156 * has_pages), self._note(above), SMALL)
        note.colour = self.paint.theme.quiet
        if not has_pages:
            return [note]
        back = partial(self._turn, -step) if browser.offset else None
        is_last = browser.offset + step >= browser.row_count
        on = None if is_last else partial(self._turn, step)
        return [
            note,
            Button(rect.move_to(x=rect.right - 148, w=70), PREVIOUS, back, icon="left"),
            Button(rect.move_to(x=rect.right - 70, w=70), NEXT, on, icon="right"),
        ]

    def _note(self, above: list[Widget]) -> str:
        """What the figure under the pointer or in focus means, or else what is shown."""
        browser = self.browser
        x, y = self.context.pointer
        for asked in control_at(above, (x, y - HEADER_HEIGHT - 4)), self.focus.control(above):
            if isinstance(asked, Heading) and asked.explanation:
                return asked.explanation
        if self._unmeasured:
            one, many = (
                "Working out the figures of {count} older game…",
                "Working out the figures of {count:,} older games…",
            )
            return say_count(self._unmeasured, one, many)
        if browser.view is View.TREND:
            return self._trend_note()
        if browser.view is not View.GAMES or not browser.entries:
            return say("Click a game to review it.") if browser.entries else ""
        games, wins, _ = browser.totals
        counts = say_count(
            games, "{count} game, {wins} won", "{count:,} games, {wins:,} won", wins=wins
        )
        first, last = browser.offset + 1, browser.offset + len(browser.entries)
        span = say("{first:,}–{last:,}", first=first, last=last)
        return words.DOT.join([counts, span] if games > len(browser.entries) else [counts])

    def _trend_note(self) -> str:
        wins, picked = self.browser.trend.wins, len(self.browser.trend.picked)
        if picked < wins:
            text = (
                "{picked} of {wins:,} wins without help, evenly picked, and their moving average."
            )
            return say(text, picked=picked, wins=wins)
        return say("Each win without help, and their moving average.") if wins else ""

    def _sort(self, order: str) -> None:
        self._change(self.browser.sort, order)

    def _toggle_details(self) -> None:
        self.context.toggle("details")
        self.browser = Browser(self.store, self.browser.category, self.browser.filters)
        self._load()

    def _open_filters(self) -> None:
        self.browser.offset = 0
        self.context.scenes.push(FiltersScene(self.context, self.browser.filters))

    def _pick_category(self) -> None:
        names = {kind: (category_name(kind), words.level_size(kind.level)) for kind in self._played}
        self._pick(say("Level and rules"), names, self.browser.category, self._setter("category"))

    def _pick_order(self) -> None:
        orders = {BY_DATE: (say("Date"), say("When the game was played.")), **_figure_options()}
        self._pick(say("Sort by"), orders, self.browser.order, self.browser.sort)

    def _pick_trend(self) -> None:
        chosen = self.browser.trend_figure
        self._pick(say("Trend of"), _figure_options(), chosen, self._setter("trend_figure"))

    def _pick(
        self, title: str, options: Mapping[T, Texts], chosen: T, choose: Callable[[T], object]
    ) -> None:
        """What is chosen is loaded when this scene comes back to the top."""
        self.browser.offset = 0
        self.context.scenes.push(PickerScene(self.context, title, options, chosen, choose))


def _figure_options() -> dict[str, Texts]:
    numbers = (figure for figure in FIGURES.values() if figure.id != "no_flags")  # it is a filter
    return {figure.id: (figure.name, figure.explanation) for figure in numbers}
