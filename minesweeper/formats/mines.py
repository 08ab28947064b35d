"""The mines that a file lists or that a record must have."""

from collections import Counter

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
