"""MBF boards, which Arbiter calls ABF: a size and a list of mines."""

import struct
from itertools import chain

from minesweeper.formats.cursor import Cursor
from minesweeper.formats.errors import inconsistent
from minesweeper.formats.mines import laid_layout, listed_layout
from minesweeper.model.level import Level
from minesweeper.model.record import Record, board_record

_HEADER = struct.Struct(">BBH")


def encode(record: Record) -> bytes:
    mines = sorted(laid_layout(record).mines)
    return _HEADER.pack(*record.level) + bytes(chain.from_iterable(mines))


def resembles(data: bytes) -> bool:
    return len(data) == _HEADER.size + 2 * int.from_bytes(data[2:4])


def decode(data: bytes) -> Record:
    cursor = Cursor(data, "the MBF board")
    with inconsistent(cursor.subject):
        level = Level(*cursor.unpack(_HEADER))
        level.check()
        mines = cursor.cells(level.mines)
        if not resembles(data):
            raise ValueError(f"it goes on after the last of its {level.mines} mines")
        return board_record(listed_layout(level, mines))
