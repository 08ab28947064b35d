"""The mines that a file lists or that a record must have."""

from collections import Counter
from collections.abc import Sequence

from minesweeper.formats.errors import FormatError
from minesweeper.model.grid import Cell
from minesweeper.model.layout import Layout
from minesweeper.model.level import Level
from minesweeper.model.record import Record


def listed_layout(level: Level, mines: list[Cell]) -> Layout:
    """The layout, or a ValueError if the list is not what the level declares."""
    level.check()
    if len(mines) != level.mines:
        raise ValueError(f"it declares {level.mines} mines and has {len(mines)}")
    layout = Layout(level.width, level.height, mines)
    if len(layout.mines) < len(mines):
        [(repeated, _)] = Counter(mines).most_common(1)
        raise ValueError(f"it repeats the mine at {repeated}")
    return layout


def laid_layout(record: Record) -> Layout:
    if record.layout is None:
        raise FormatError("the board has no mines until the first cell is opened")
    return record.layout


def drawn_layout(level: Level, rows: Sequence[str]) -> Layout:
    """The layout of a picture in which `*` is a mine."""
    mines = [(x, y) for y, row in enumerate(rows) for x, face in enumerate(row) if face == "*"]
    return listed_layout(level, mines)


def picture_of(layout: Layout) -> list[str]:
    rows = [["."] * layout.width for _ in range(layout.height)]
    for x, y in layout.mines:
        rows[y][x] = "*"
    return ["".join(row) for row in rows]
