"""The two rows of controls that choose what the history page shows."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from pygame import FRect

from minesweeper.coach.speed.figure_table import FIGURES
from minesweeper.language import say
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.history.browser import Browser, View
from minesweeper.scenes.history.filters import PERIODS, FiltersScene, Period
from minesweeper.scenes.history.picker import PickerScene, Texts
from minesweeper.scenes.history.stored_games import category_name
from minesweeper.storage.library.selection import BY_DATE
from minesweeper.ui import words
from minesweeper.ui.keys.keymap import declare
from minesweeper.ui.widgets.basic import GAP, Column, Widget, spread
from minesweeper.ui.widgets.choice import choice
from minesweeper.ui.widgets.controls import Button

T = TypeVar("T")

CATEGORY = declare("history.category", "Level", "L")
PERIOD = declare("history.period", "Dates", "D")
FILTERS = declare("history.filters", "Filters", "F")
VIEW = declare("history.view", "View", "V")
FIGURE = declare("history.figure", "Figure", "S")

ROW_HEIGHT = 38
TOOLBAR_HEIGHT = 2 * (ROW_HEIGHT + GAP)

_PLAIN_VIEWS = {View.GAMES: "Games", View.TREND: "Trend"}
_VIEWS = _PLAIN_VIEWS | {View.RECORDS: "Records", View.BY_BBBV: "Best by 3BV"}


class Toolbar:
    """It only changes the browser, which the page then loads."""

    def __init__(self, context: AppContext, browser: Browser, load: Callable[[], None]) -> None:
        self._context, self._browser, self._load = context, browser, load

    def widgets(self, column: Column) -> list[Widget]:
        upper, lower = column.take(ROW_HEIGHT, GAP), column.take(ROW_HEIGHT, GAP)
        return self._which_games(upper) + self._which_view(lower)

    def sort(self, order: str) -> None:
        self._change(self._browser.sort, order)

    def _which_games(self, rect: FRect) -> list[Widget]:
        browser, filters, paint = self._browser, self._browser.filters, self._context.paint
        left, middle, right = spread(rect, [210, 280, 110])
        today = self._context.games.calendar().date()
        periods: dict[Period | None, str] = {days: say(name) for days, name in PERIODS.items()}
        label = say("Filters: {count}", count=filters.count) if filters.count else ""
        choose = partial(self._change, partial(filters.set_period, today))
        return [
            Button(left, CATEGORY, self._pick_category, label=category_name(browser.category)),
            *choice(paint, middle, PERIOD, periods, filters.period(today), choose),
            Button(right, FILTERS, self._open_filters, label=label),
        ]

    def _which_view(self, rect: FRect) -> list[Widget]:
        browser, has_details = self._browser, self._context.settings.details
        views = _VIEWS if has_details else _PLAIN_VIEWS
        labels = {view: say(name) for view, name in views.items()}
        tabs, figure = spread(rect, [400, 200]) if has_details else (rect, None)
        choose = partial(self._change, self._setter("view"))
        widgets = choice(self._context.paint, tabs, VIEW, labels, browser.view, choose)
        if figure and browser.view is View.TREND:
            label = say("Trend of {figure}", figure=FIGURES[browser.trend_figure].name)
            widgets.append(Button(figure, FIGURE, self._pick_trend, label=label))
        elif figure:
            pick = self._pick_order if browser.view is View.GAMES else None
            widgets.append(Button(figure, FIGURE, pick, label=say("Sort by…")))
        return widgets

    def _change(self, change: Callable[[Any], object], value: object) -> None:
        """Show something else, from its first row."""
        self._browser.offset = 0
        change(value)
        self._load()

    def _setter(self, name: str) -> Callable[[Any], None]:
        return partial(setattr, self._browser, name)

    def _open_filters(self) -> None:
        self._browser.offset = 0
        self._context.scenes.push(FiltersScene(self._context, self._browser.filters))

    def _pick_category(self) -> None:
        played, chosen = self._browser.played, self._browser.category
        names = {kind: (category_name(kind), words.level_size(kind.level)) for kind in played}
        self._pick(say("Level and rules"), names, chosen, self._setter("category"))

    def _pick_order(self) -> None:
        orders = {BY_DATE: (say("Date"), say("When the game was played.")), **_figure_options()}
        self._pick(say("Sort by"), orders, self._browser.order, self._browser.sort)

    def _pick_trend(self) -> None:
        chosen = self._browser.trend_figure
        self._pick(say("Trend of"), _figure_options(), chosen, self._setter("trend_figure"))

    def _pick(
        self, title: str, options: Mapping[T, Texts], chosen: T, choose: Callable[[T], object]
    ) -> None:
        """What is chosen is loaded when the page comes back to the top."""
        self._browser.offset = 0
        self._context.scenes.push(PickerScene(self._context, title, options, chosen, choose))


def _figure_options() -> dict[str, Texts]:
    numbers = (figure for figure in FIGURES.values() if figure.id != "no_flags")  # it is a filter
    return {figure.id: (figure.name, figure.explanation) for figure in numbers}
