"""Reading EVF, the open replay format of Metasweeper."""

import struct
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from minesweeper.formats.cursor import Cursor
from minesweeper.formats.errors import FormatError, inconsistent
from minesweeper.formats.mines import listed_layout
from minesweeper.formats.names import read_name
from minesweeper.formats.reenact import Mouse, MouseEvent, MouseLog, reenact, within_event_limit
from minesweeper.model.layout import Layout
from minesweeper.model.level import Level
from minesweeper.model.record import Record

WON, FAIR, NO_FLAGS, CONVERTED = 0x80, 0x20, 0x10, 0x08  # bits of the summary
HEADER = struct.Struct(">BBBBBHBHH")
EVENT = struct.Struct(">3sHH")  # after the code: ms, x, y
END = 255

_VERSIONS = 3, 4
_MOUSE_CODES = range(Mouse.MOVE, Mouse.MIDDLE_TOGGLE + 1)
_CHECKSUM_FOLLOWS, _CHECKSUM_LENGTH = 0, 32

# Version 4's records.
_STEP = struct.Struct(">Bhh")
_STOP, _WAIT, _GAME_STATES = 0, 255, (81, 82, 83, 99)
_CELL_CHANGES_AND_METRICS = *range(100, 122), 200, 201


class Header(NamedTuple):
    version: int
    summary: int
    settings: int
    rows: int
    columns: int
    mines: int
    cell_size: int
    mode: int
    bbbv: int


def resembles(data: bytes) -> bool:
    """There is no signature, but there is a version, and a summary whose low bits are spare."""
    return len(data) > 1 and data[0] in _VERSIONS and not data[1] & 0x07


def decode(data: bytes) -> Record:
    cursor = Cursor(data, "the EVF replay")
    header = Header(*cursor.unpack(HEADER))
    if header.version not in _VERSIONS:
        raise unsupported(header.version)
    with inconsistent(cursor.subject):
        replay = (_version_3 if header.version == 3 else _version_4)(cursor, header)
        replay.mode = header.mode
        replay.won = bool(header.summary & WON)
        replay.aided = replay.won and not header.summary & FAIR
        # Programs disagree on the bit for question marks, so they are tried only to explain a win.
        with suppress(ValueError):
            return reenact(replay)
        return reenact(replace(replay, question_marks=replay.won))


def unsupported(version: int) -> FormatError:
    return FormatError(f"EVF version {version} is not supported, only 3 and 4")


def _version_3(cursor: Cursor, header: Header) -> MouseLog:
    time_ms = cursor.number(3)
    program, player, _, _, start, _, _, _ = (cursor.string() for _ in range(8))
    return MouseLog(
        _layout(cursor, header),
        header.cell_size,
        _absolute_events(cursor),
        time_ms=time_ms,
        started_at=int(start) // 1000 if start.isdigit() and len(start) < 20 else 0,
        player=read_name(player),
        program=read_name(program),
    )


def _version_4(cursor: Cursor, header: Header) -> MouseLog:
    time_ms, _country, start, _end = map(cursor.number, (4, 2, 8, 8))
    program = cursor.string()
    if header.summary & CONVERTED:
        _converter, _encoding = cursor.string(), cursor.string()
    player, _token, _namesake = cursor.string(), cursor.string(), cursor.string()
    _device = cursor.take(cursor.number(2))
    layout = _layout(cursor, header)
    _metrics = [cursor.string() for _ in range(cursor.number(2))]
    events = _relative_events(cursor)
    _checksum = cursor.take(cursor.number(2))
    return MouseLog(
        layout,
        header.cell_size,
        events,
        time_ms=time_ms,
        started_at=start // 1000,
        player=read_name(player),
        program=read_name(program),
    )


def _layout(cursor: Cursor, header: Header) -> Layout:
    level = Level(header.columns, header.rows, header.mines)
    bitmap = cursor.take((header.columns * header.rows + 7) // 8)
    cells = enumerate(level.grid.cells())
    return listed_layout(level, [cell for i, cell in cells if bitmap[i // 8] & 0x80 >> i % 8])


def _absolute_events(cursor: Cursor) -> list[MouseEvent]:
    events: list[MouseEvent] = []
    for _ in within_event_limit():
        code = cursor.byte()
        if code == _CHECKSUM_FOLLOWS:
            cursor.take(_CHECKSUM_LENGTH)
        if code in (END, _CHECKSUM_FOLLOWS):
            break
        if code not in _MOUSE_CODES:
            raise ValueError(f"it has an event of unknown kind {code}")
        ms, x, y = cursor.unpack(EVENT)
        events.append((code, int.from_bytes(ms), x, y))
    return events


def _relative_events(cursor: Cursor) -> list[MouseEvent]:
    events: list[MouseEvent] = []
    ms = x = y = 0
    for _ in within_event_limit():
        code = cursor.byte()
        if code in _MOUSE_CODES:
            delay, right, down = cursor.unpack(_STEP)
            ms, x, y = ms + delay, x + right, y + down
            events.append((code, ms, x, y))
        elif code == _WAIT:
            ms += cursor.number(2)
        elif code in _GAME_STATES:
            ms += cursor.byte()
        elif code == _STOP:
            break
        elif code in _CELL_CHANGES_AND_METRICS:
            raise FormatError("EVF replays that record cell changes or metrics are not supported")
        else:
            raise ValueError(f"it has an event of unknown kind {code}")
    return events
