"""Choosing which games the history shows."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import Enum
from functools import partial
from typing import Any

from minesweeper.language import say
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.page import Page
from minesweeper.storage.library.selection import Selection, Source
from minesweeper.storage.statistics import Category, Outcome
from minesweeper.ui.keys.keymap import declare
from minesweeper.ui.painter import SMALL, STRONG
from minesweeper.ui.widgets.basic import GAP, Column, Text, Widget, columns
from minesweeper.ui.widgets.choice import choice
from minesweeper.ui.widgets.controls import Button, command_button
from minesweeper.ui.widgets.text_field import TextField

RESET = declare("filters.reset", "Show all", "R")

ROW_HEIGHT = 40
LABEL_WIDTH = 90
DATE_LENGTH = len("2000-12-31")


class Period(Enum):
    """The number of days that end with today."""

    TODAY = 1
    WEEK = 7
    MONTH = 30
    ALL = 0


PERIODS = {Period.TODAY: "Today", Period.WEEK: "7 days", Period.MONTH: "30 days", Period.ALL: "All"}

_CHOICES: dict[str, tuple[str, dict[Any, str]]] = {
    "outcome": (
        "Result",
        {None: "Any", Outcome.WON: "Won", Outcome.LOST: "Lost", Outcome.ABANDONED: "Abandoned"},
    ),
    "no_flags": ("Flags", {None: "Any", False: "With flags", True: "No flags"}),
    "paused": ("Pauses", {None: "Any", True: "Paused", False: "Never paused"}),
    "opening": ("First click", {None: "Any", True: "Opens an area", False: "Merely safe"}),
    "source": (
        "Source",
        {
            Source.OWN: "My own",
            Source.PLAYED_HERE: "Played here",
            Source.IMPORTED: "Imported",
            Source.OTHERS: "Others’",
            Source.ALL: "All",
        },
    ),
}


@dataclass
class Filters:
    outcome: Outcome | None = None
    no_flags: bool | None = None
    paused: bool | None = None
    opening: bool | None = None
    source: Source = Source.OWN
    first_day: str = ""  # as typed; one that is no date does not filter
    last_day: str = ""

    @property
    def count(self) -> int:
        """How many are in force, the dates apart."""
        return sum(getattr(self, name) != getattr(Filters, name) for name in _CHOICES)

    def period(self, today: date) -> Period | None:
        """None for other dates."""
        span = _day(self.first_day), _day(self.last_day)
        return next((period for period in Period if span == (_start(period, today), None)), None)

    def set_period(self, today: date, period: Period) -> None:
        self.first_day, self.last_day = str(_start(period, today) or ""), ""

    def selection(self, category: Category) -> Selection:
        first, last = _day(self.first_day), _day(self.last_day)
        since = _midnight(first) if first else None
        before = _midnight(last + timedelta(1)) if last else None
        return Selection(
            category, since, before, **{name: getattr(self, name) for name in _CHOICES}
        )


def _start(period: Period, today: date) -> date | None:
    return today - timedelta(period.value - 1) if period.value else None


def _day(text: str) -> date | None:
    try:
        day = date(*map(int, text.split("-")))
    except (TypeError, ValueError, OverflowError):
        return None
    return day if 1970 < day.year < 3000 else None  # the years that every system's clock knows


def _midnight(day: date) -> int:
    return int(datetime.combine(day, time()).timestamp()) * 1000


class FiltersScene(Page):
    title = "Filters"

    def __init__(self, context: AppContext, filters: Filters) -> None:
        super().__init__(context)
        self.filters = filters

    def header_buttons(self) -> list[Button]:
        reset = partial(vars(self.filters).update, vars(Filters()))
        return [command_button(RESET, None if self.filters == Filters() else reset)]

    def content(self, column: Column) -> list[Widget]:
        widgets: list[Widget] = []
        fields = Column(column.take(0).inflate(-LABEL_WIDTH, 0).move(LABEL_WIDTH / 2, 0))
        for name, (label, options) in _CHOICES.items():
            widgets.append(self._label(column, label))
            labels = {value: say(text) for value, text in options.items()}
            chosen, choose = getattr(self.filters, name), partial(setattr, self.filters, name)
            widgets += choice(
                self.paint, fields.take(ROW_HEIGHT, GAP), name, labels, chosen, choose
            )
        return [*widgets, self._label(column, "Dates"), *self._dates(fields, column)]

    def _label(self, column: Column, label: str) -> Widget:
        return Text(column.take(ROW_HEIGHT, GAP).move_to(w=LABEL_WIDTH), say(label), STRONG)

    def _dates(self, fields: Column, column: Column) -> list[Widget]:
        filters, theme = self.filters, self.paint.theme
        prompts = {"first_day": say("From"), "last_day": say("To")}
        places = columns(fields.take(ROW_HEIGHT, 4), 2)
        widgets: list[Widget] = [
            TextField(
                place,
                name,
                getattr(filters, name),
                partial(setattr, filters, name),
                placeholder=prompt,
                longest=DATE_LENGTH,
            )
            for place, (name, prompt) in zip(places, prompts.items(), strict=True)
        ]
        typed = [text for text in (filters.first_day, filters.last_day) if text]
        example, colour = self.context.games.calendar().date(), theme.quiet
        note = say("Write the year, month and day, as in {example}.", example=example)
        if wrong := [text for text in typed if not _day(text)]:
            template = "“{text}” is not a date yet, and is ignored. Write it as in {example}."
            note, colour = say(template, text=wrong[0], example=example), theme.danger
        widgets.append(Text(fields.take(20), note, SMALL, colour))
        column.y = fields.y
        return widgets
