"""A page for choosing one of more options than fit side by side."""

from collections.abc import Callable, Mapping
from functools import partial
from math import ceil
from typing import Generic, TypeVar

from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.page import Page
from minesweeper.ui.widgets.basic import GAP, Column, Widget, table
from minesweeper.ui.widgets.controls import Tile

T = TypeVar("T")
Texts = tuple[str, str]  # an option's name, and a line about it

TILE_HEIGHT = 58
TWO_ACROSS = 880  # the least width for it


class PickerScene(Page, Generic[T]):
    widest = 960

    def __init__(
        self,
        context: AppContext,
        title: str,
        options: Mapping[T, Texts],
        chosen: T,
        choose: Callable[[T], object],
    ) -> None:
        super().__init__(context)
        self.title = title
        self._options, self._chosen, self._choose = options, chosen, choose

    def content(self, column: Column) -> list[Widget]:
        across = 2 if column.width >= TWO_ACROSS else 1
        down = ceil(len(self._options) / across)
        places = table(column.take(down * (TILE_HEIGHT + GAP) - GAP), across, down)
        return [
            Tile(place, value, partial(self._pick, value), *texts, icon=self._icon(value))
            for place, (value, texts) in zip(places, self._options.items(), strict=False)
        ]

    def _icon(self, value: T) -> str:
        return "star" if value == self._chosen else ""

    def _pick(self, value: T) -> None:
        self.back()
        self._choose(value)
