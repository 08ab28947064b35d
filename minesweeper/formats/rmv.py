"""Reading RMV, the replay format of Viennasweeper."""

import struct

from minesweeper.formats.cursor import Cursor
from minesweeper.formats.errors import FormatError, inconsistent
from minesweeper.formats.mines import listed_layout
from minesweeper.formats.names import read_name
from minesweeper.formats.reenact import Mouse, MouseEvent, MouseLog, reenact, within_event_limit
from minesweeper.model.level import Level
from minesweeper.model.record import Record

_SIGNATURE = b"*rmv"
_SECTIONS = {
    1: ["result", "program", "player", "board", "flags", "properties", "events", "checksum"],
    2: ["program", "player", "board", "flags", "properties", "extensions", "events", "checksum"],
}
_BOARD = struct.Struct(">IBBH")
_MOUSE = struct.Struct(">3sxhh")
_OLD_CELL_SIZE, _OLD_CORNER = 16, (12, 56)  # version 1 measures from the corner of its window

_MOUSE_CODES = range(Mouse.MOVE, Mouse.MIDDLE_UP + 1)
_SHORT_MOVE = 28
_LOST, _WON, _STOPPED = 15, 16, 17
# Cell changes, which follow from the clicks, and an obsolete record: how long each is.
_SKIPPED = dict.fromkeys([*range(9, 15), *range(18, 28)], 2) | {0: 4}


def resembles(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def decode(data: bytes) -> Record:
    cursor = Cursor(data, "the RMV replay")
    cursor.take(len(_SIGNATURE))
    version = cursor.number(2)
    if version not in _SECTIONS:
        raise FormatError(f"RMV version {version} is not supported, only 1 and 2")
    with inconsistent(cursor.subject):
        return reenact(_replay(_sections(cursor, version), version))


def _sections(cursor: Cursor, version: int) -> dict[str, Cursor]:
    cursor.take(4 if version == 1 else 6)  # the program's number, and a size that is often wrong
    lengths = {name: cursor.number(4 if name == "events" else 2) for name in _SECTIONS[version]}
    return {
        name: Cursor(cursor.take(length), f"the {name} section of {cursor.subject}")
        for name, length in lengths.items()
    }


def _replay(sections: dict[str, Cursor], version: int) -> MouseLog:
    board, flags, properties = sections["board"], sections["flags"], sections["properties"]
    seconds, width, height, mines = board.unpack(_BOARD)
    question_marks, _no_flags, mode, _level = properties.take(4)
    events, ending = _events(sections["events"], _OLD_CORNER if version == 1 else (0, 0))
    return MouseLog(
        listed_layout(Level(width, height, mines), board.cells(mines)),
        _OLD_CELL_SIZE if version == 1 else properties.take(3)[-1],
        _with_first_press(events),
        early_flags=flags.cells(flags.number(2)) if flags.data else [],
        question_marks=bool(question_marks),
        mode=mode,
        won=ending == _WON,
        time_ms=sections["events"].number(3),
        started_at=1000 * seconds,
        player=_player(sections["player"]),
        program=read_name(sections["program"].data.partition(b"Copyright")[0]).rstrip("."),
    )


def _player(section: Cursor) -> str:
    """The name, or failing that the nickname."""
    count = section.number(2) if section.data else 0
    names = [read_name(section.take(section.byte())) for _ in range(min(count, 2))]
    return next(filter(None, names), "")


def _events(section: Cursor, corner: tuple[int, int]) -> tuple[list[MouseEvent], int]:
    """The mouse events, and the code that ends them."""
    events: list[MouseEvent] = []
    ms = x = y = 0
    for _ in within_event_limit():
        code = section.byte()
        if code in _MOUSE_CODES:
            time, x, y = section.unpack(_MOUSE)
            ms, x, y = int.from_bytes(time), x - corner[0], y - corner[1]
            events.append((code, ms, x, y))
        elif code == _SHORT_MOVE:
            delay, step = section.take(2)
            ms, x, y = ms + delay, x + _signed(step >> 4), y + _signed(step & 15)
            events.append((Mouse.MOVE, ms, x, y))
        elif code in _SKIPPED:
            section.take(_SKIPPED[code])
        elif code in (_LOST, _WON, _STOPPED):
            break
        else:
            raise ValueError(f"it has an event of unknown kind {code}")
    return events, code


def _signed(nibble: int) -> int:
    return nibble - 16 if nibble >= 8 else nibble


def _with_first_press(events: list[MouseEvent]) -> list[MouseEvent]:
    """Recording starts at the release that opens the first cell."""
    for index, (code, ms, x, y) in enumerate(events):
        if code == Mouse.LEFT_UP:
            return [*events[:index], (Mouse.LEFT_DOWN, ms, x, y), *events[index:]]
        if code != Mouse.MOVE:
            break
    return events
