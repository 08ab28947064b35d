"""Keys and what they do, in a panel for each group."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from pygame import FRect

from minesweeper.language import say
from minesweeper.ui.painter import SMALL, STRONG, Painter
from minesweeper.ui.widgets.basic import Column, Panel, State, Text, Widget, columns
from minesweeper.ui.widgets.controls import draw_key, key_width

T = TypeVar("T")

ROW_HEIGHT = 28
TWO_COLUMNS = 700  # from this width on
KEYS_WIDTH = 132


def key_table(
    column: Column, groups: Mapping[str, Sequence[T]], row: Callable[[FRect, T], Widget]
) -> list[Widget]:
    across = 2 if column.width >= TWO_COLUMNS else 1
    sides = [Column(side) for side in columns(column.take(0), across, 12)]
    widgets: list[Widget] = []
    for title, members in groups.items():
        panel = min(sides, key=lambda side: side.y).take((len(members) + 1) * ROW_HEIGHT + 20, 12)
        rows = Column(panel.inflate(-20, -20))
        widgets += [Panel(panel), Text(rows.take(ROW_HEIGHT).inflate(-12, 0), say(title), STRONG)]
        widgets += [row(rows.take(ROW_HEIGHT), member) for member in members]
    column.y = max(side.y for side in sides) - 12
    return widgets


def draw_key_row(key_names: Sequence[str], meaning: str, paint: Painter, row: FRect) -> None:
    x = row.x + 6
    for name in key_names:
        width = key_width(paint, name)
        draw_key(paint, name, (x + width / 2, row.centery))
        x += width + 4
    left = max(x + 4, row.x + KEYS_WIDTH)
    words = FRect(left, row.y, row.right - left, row.h)
    Text(words, meaning, SMALL, paint.theme.quiet).draw(paint, State())
