"""Reading AVF, the replay format of Minesweeper Arbiter, which has no specification."""

import re
import struct
from datetime import datetime

from minesweeper.formats.cursor import Cursor
from minesweeper.formats.errors import inconsistent
from minesweeper.formats.mines import listed_layout
from minesweeper.formats.names import read_name
from minesweeper.formats.reenact import Mouse, MouseEvent, MouseLog, reenact, within_event_limit
from minesweeper.model.layout import Layout
from minesweeper.model.level import Level
from minesweeper.model.record import Record

_CELL_SIZE = 16
_LEVEL_AT = 5
_LEVELS = {3: Level(8, 8, 10), 4: Level(16, 16, 40), 5: Level(30, 16, 99)}
_CUSTOM = 6
_QUESTION_MARKS_ON = b"\x11"

_SUMMARY = rb"(.).\[[0-3]\|"  # it starts two bytes after the setting for question marks
_DATE = rb"\|(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)"
# Filler of no fixed length precedes the events. The first is in second 1, and either left of
# pixel 512 or, on a wide board, a press at hundredth 0 that a move or a release follows.
_FIRST_EVENT = rb"(?=.[\0\1]\x01|[\x03\x09][\x02-\x0f]\x01.\0.\0.[\x01\x05\x11])"

_EVENT = struct.Struct("BbBBBbBB")
_CODES = {
    1: Mouse.MOVE,
    3: Mouse.LEFT_DOWN,
    5: Mouse.LEFT_UP,
    9: Mouse.RIGHT_DOWN,
    11: Mouse.SHIFT_LEFT_DOWN,
    17: Mouse.RIGHT_UP,
    21: Mouse.LEFT_UP,
    33: Mouse.MIDDLE_DOWN,
    65: Mouse.MIDDLE_UP,
    145: Mouse.RIGHT_UP,
    193: Mouse.MIDDLE_UP,
}


def resembles(data: bytes) -> bool:
    """There is no signature, but there is a level and, further on, the start of the summary."""
    has_level = len(data) > _LEVEL_AT and data[_LEVEL_AT] in (*_LEVELS, _CUSTOM)
    return has_level and bool(re.search(rb"\[[0-3]\|", data))


def decode(data: bytes) -> Record:
    cursor = Cursor(data, "the AVF replay")
    with inconsistent(cursor.subject):
        layout = _layout(cursor)
        question_marks = cursor.search(_SUMMARY)[1] == _QUESTION_MARKS_ON
        summary = data[cursor.at - 1 : cursor.search(rb"\]").start()]
        cursor.search(_FIRST_EVENT)
        replay = MouseLog(layout, _CELL_SIZE, _events(cursor), question_marks=question_marks)
        replay.started_at = _start(summary)
        replay.player, replay.program = _credits(cursor)
        return reenact(replay)


def _layout(cursor: Cursor) -> Layout:
    cursor.take(_LEVEL_AT)
    kind = cursor.byte()
    if kind == _CUSTOM:
        level = Level(cursor.byte() + 1, cursor.byte() + 1, cursor.number(2))
    elif kind in _LEVELS:
        level = _LEVELS[kind]
    else:
        raise ValueError(f"it has a level of unknown kind {kind}")
    return listed_layout(level, [(x - 1, y - 1) for y, x in cursor.cells(level.mines)])


def _events(cursor: Cursor) -> list[MouseEvent]:
    events: list[MouseEvent] = []
    for _ in within_event_limit():
        code, x_high, seconds, x, hundredths, y_high, seconds_high, y = cursor.unpack(_EVENT)
        seconds += seconds_high << 8
        if not seconds:
            break
        if code not in _CODES:
            raise ValueError(f"it has an event of unknown kind {code}")
        ms = 1000 * (seconds - 1) + 10 * hundredths
        events.append((_CODES[code], ms, 256 * x_high + x, 256 * y_high + y))
    return events


def _start(summary: bytes) -> int:
    """The summary names no time zone, so the local one is assumed. Its date may be malformed."""
    date = re.search(_DATE, summary)
    if not date:
        return 0
    day, month, year, hour, minute, second = map(int, date.groups())
    try:
        return 1000 * int(datetime(year, month, day, hour, minute, second).timestamp())
    except (ValueError, OverflowError, OSError):
        return 0


def _credits(cursor: Cursor) -> tuple[str, str]:
    """The player and the program, from the fields that end the file."""
    tail = cursor.data[cursor.at :]
    _, skin, rest = tail.partition(b"Skin:")
    fields = rest.split(b"\r", 3)
    if len(fields) >= 3:
        program = read_name(fields[2].partition(b"Copyright")[0]).rstrip(".")
        return read_name(fields[1]), program or "Minesweeper Arbiter"
    if skin or b"Arbiter" not in tail:
        raise cursor.cut_off()
    return "", "Minesweeper Arbiter"
