"""Every game of a category, to sort, filter and compare."""

from functools import partial

from pygame import FRect

from minesweeper.coach.speed.figure_table import FIGURES
from minesweeper.engine.events import Modifiers
from minesweeper.language import say
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.page import HEADER_HEIGHT, MARGIN, Page
from minesweeper.scenes.common.routes import Route
from minesweeper.scenes.history import captions
from minesweeper.scenes.history.browser import RECORDS, Browser, View
from minesweeper.scenes.history.filters import Filters
from minesweeper.scenes.history.spreadsheet import save_csv
from minesweeper.scenes.history.stored_games import review
from minesweeper.scenes.history.toolbar import TOOLBAR_HEIGHT, Toolbar
from minesweeper.storage.library.measuring import Measuring
from minesweeper.storage.library.selection import BY_DATE, Source
from minesweeper.storage.statistics import Category
from minesweeper.ui.figures.charts import draw_trend
from minesweeper.ui.figures.game_table import TABLE_ROW, GameTable, Heading
from minesweeper.ui.keys.keymap import declare
from minesweeper.ui.painter import CENTRE, SMALL
from minesweeper.ui.widgets.basic import Column, Drawing, Panel, Text, Widget
from minesweeper.ui.widgets.controls import Button, command_button
from minesweeper.ui.widgets.focus import control_at

DETAILS = declare("history.details", "Speed figures", "G")
HABITS = declare("history.habits", "Habits", "H")
CSV = declare("history.csv", "Save CSV", "X")
PREVIOUS = declare("history.previous", "", "PgUp", "[", repeats=True)
NEXT = declare("history.next", "", "PgDn", "]", repeats=True)

RELOAD_MS = 1000  # while older games are being measured
FOOTER_HEIGHT = 32
PANEL_PADDING = 12  # above and below together
WIDE = 820
COLUMNS = "time_ms", "bbbv", "bbbv_per_s", "efficiency", "clicks", "zini", "path"
NARROW_COLUMNS = 4


class HistoryScene(Page):
    """It fills the window and turns pages, so it never scrolls."""

    title = "History"
    widest = 960

    def __init__(
        self, context: AppContext, category: Category, source: Source = Source.OWN
    ) -> None:
        super().__init__(context)
        self.browser = Browser(context.store, category, Filters(source=source))
        self._toolbar = Toolbar(context, self.browser, self._load)

    def enter(self) -> None:
        self._measuring = Measuring(self.context.store)  # only here, so an idle game stays idle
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
        widgets = self._toolbar.widgets(column)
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
        around = HEADER_HEIGHT + TOOLBAR_HEIGHT + 4 + FOOTER_HEIGHT + MARGIN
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

    def _turn(self, rows: int) -> None:
        self.browser.offset += rows
        self._load()

    def _load(self) -> None:
        self.browser.load(self._rows_shown, self._columns)

    def _reload(self) -> None:
        self._unmeasured = self._measuring.left
        self._reload_at = self.context.clock.now + RELOAD_MS
        self._load()

    def _table(self, rect: FRect) -> list[Widget]:
        browser = self.browser
        if not browser.entries:
            return [self._nothing(rect)]
        is_list = browser.view is View.GAMES
        by_player = is_list and browser.filters.source in (Source.OTHERS, Source.ALL)
        table = GameTable(rect, self._columns)
        sort = self._toolbar.sort if is_list else None
        widgets = table.headings(sort, browser.order, browser.descending)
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
        picture = partial(draw_trend, points, lambda value: figure.text(value).replace(".00", ""))
        return [Drawing(rect.inflate(-16, -12), picture) if points else self._nothing(rect)]

    def _nothing(self, rect: FRect) -> Widget:
        return Text(rect, captions.why_empty(self.browser), SMALL, self.paint.theme.quiet, CENTRE)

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
        x, y = self.context.pointer
        for asked in control_at(above, (x, y - HEADER_HEIGHT - 4)), self.focus.control(above):
            if isinstance(asked, Heading) and asked.explanation:
                return asked.explanation
        if self._unmeasured:
            return captions.still_measuring(self._unmeasured)
        return captions.what_is_shown(self.browser)

    def _toggle_details(self) -> None:
        self.context.toggle("details")
        self.browser.start_over()
        self._load()
