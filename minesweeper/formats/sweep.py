"""The game's own file: a whole record as JSON."""

import json
import reprlib
from datetime import date
from enum import StrEnum
from itertools import accumulate, chain, pairwise
from typing import Any, TypeVar

from minesweeper.formats.errors import FormatError, inconsistent
from minesweeper.formats.limits import MAX_MS, MAX_REACH
from minesweeper.formats.mines import listed_layout
from minesweeper.formats.names import clean
from minesweeper.model.board import Board, Status
from minesweeper.model.grid import Cell, Grid
from minesweeper.model.layout import Layout
from minesweeper.model.level import Level
from minesweeper.model.moves import Action, Move
from minesweeper.model.record import Aid, Origin, Record, TrailPoint
from minesweeper.model.rules import CLASSIC, NO_GUESS

VERSION = 1

T = TypeVar("T")
Word = TypeVar("Word", bound=StrEnum)

_KINDS = {int: "a whole number", bool: "true or false", str: "text", list: "a list"}


def encode(record: Record) -> bytes:
    steps = pairwise(chain([TrailPoint(0, 0, 0)], record.trail))
    fields = {
        "sweep": VERSION,
        **record.level._asdict(),
        "layout": record.layout and _picture(record.layout),
        "start": record.start,
        "no_guess": record.rules.is_no_guess,
        "aids": sorted(record.aids),
        "clock_ms": record.clock_ms,
        "started_at": record.started_at,
        "daily": record.daily,
        "origin": record.origin,
        "player": record.player,
        "program": record.program,
        "moves": [(ms, action, *(cell or ())) for ms, action, cell, _ in record.moves],
        "trail": [n for a, b in steps for n in (b.ms - a.ms, b.x - a.x, b.y - a.y)],
    }
    return json.dumps(fields, separators=(",", ":")).encode() + b"\n"


def decode(data: bytes | str) -> Record:
    fields = _parse(data)
    with inconsistent("the saved game"):
        version = _take(fields, "sweep", int)
        if version > VERSION:
            raise FormatError(
                f"the game was saved by a newer Minesweeper (format {_quoted(version)}, "
                f"and this one reads up to {VERSION})"
            )
        _require(version >= 1, "its format version is below 1")
        record = _record(fields)
        for name in fields:
            raise ValueError(f"it has an unknown field, {_quoted(name)}")
        _check_play(record)
    return record


def _parse(data: bytes | str) -> dict[str, Any]:
    try:
        fields = json.loads(data)
    except json.JSONDecodeError as fault:
        where = f"line {fault.lineno}, column {fault.colno}"
        raise FormatError(f"the saved game is cut off or is not valid JSON at {where}") from None
    except (ValueError, RecursionError):
        raise FormatError("the saved game is not readable JSON") from None
    if not isinstance(fields, dict) or "sweep" not in fields:
        raise FormatError("this JSON is not a saved Minesweeper game")
    return fields


def _record(fields: dict[str, Any]) -> Record:
    level = Level(*(_number(fields, name, 1 << 32) for name in Level._fields))
    level.check()
    rows, start = _take_optional(fields, "layout"), _take_optional(fields, "start")
    return Record(
        level,
        layout=None if rows is None else _layout(rows, level),
        start=None if start is None else _cell(start, level.grid),
        rules=NO_GUESS if _take(fields, "no_guess", bool) else CLASSIC,
        moves=[_move(entry, level.grid) for entry in _take(fields, "moves", list)],
        trail=_trail(_take(fields, "trail", list)),
        aids={_word(Aid, aid) for aid in _take(fields, "aids", list)},
        clock_ms=_number(fields, "clock_ms", MAX_MS),
        started_at=_number(fields, "started_at", MAX_MS),
        daily=_date(_take(fields, "daily", str)),
        origin=_word(Origin, _take(fields, "origin", str)),
        player=clean(_take(fields, "player", str)),
        program=clean(_take(fields, "program", str)),
    )


def _check_play(record: Record) -> None:
    """The moves must be ones that a game could have recorded."""
    if record.layout:
        _require(record.start not in record.layout.mines, "its start cell is a mine")
    times = [0, *(move.ms for move in record.moves), record.clock_ms]
    _require(times == sorted(times), "its clock runs backwards")
    board = Board(record.level, record.layout)
    for _, action, cell, _ in record.moves:
        if action is Action.UNDO:
            _require(board.status is Status.LOST, "it undoes a move that hit no mine")
            _require(Aid.UNDO in record.aids, "it has an undo that is not among its aids")
        elif board.is_over:
            raise ValueError("it has moves after the end of the game")
        elif cell and not record.layout:
            _require(not board.targets(action, cell), "it opens a cell but has no layout")
        board.apply(action, cell)


def _picture(layout: Layout) -> list[str]:
    rows = [["."] * layout.width for _ in range(layout.height)]
    for x, y in layout.mines:
        rows[y][x] = "*"
    return ["".join(row) for row in rows]


def _layout(rows: list[Any], level: Level) -> Layout:
    width, height = level.grid
    drawn = all(type(row) is str and len(row) == width and not row.strip(".*") for row in rows)
    _require(drawn and len(rows) == height, f'its layout is not {width}×{height} of "." and "*"')
    mines = [(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "*"]
    return listed_layout(level, mines)


def _move(entry: Any, grid: Grid) -> Move:
    if not (type(entry) is list and len(entry) in (2, 4) and type(entry[0]) is int):
        raise ValueError(f"{_quoted(entry)} is not a move")
    ms, action, *cell = entry
    return Move(ms, _word(Action, action), _cell(cell, grid) if cell else None)


def _cell(pair: list[Any], grid: Grid) -> Cell:
    if len(pair) != 2 or not all(type(n) is int and abs(n) <= MAX_REACH for n in pair):
        raise ValueError(f"{_quoted(pair)} is not a cell")
    return grid.checked_cell(pair)


def _trail(steps: list[Any]) -> list[TrailPoint]:
    whole = len(steps) % 3 == 0 and set(map(type, steps)) <= {int}
    _require(whole, "its trail is not whole numbers in threes")
    _require(min(steps[::3], default=0) >= 0, "its trail runs backwards in time")
    times, xs, ys = (list(accumulate(steps[part::3])) for part in range(3))
    near = max(map(abs, xs + ys), default=0) <= MAX_REACH and max(times, default=0) <= MAX_MS
    _require(near, "its trail is out of range")
    return list(map(TrailPoint, times, xs, ys))


def _date(text: str) -> str:
    try:
        return text and date.fromisoformat(text).isoformat()
    except ValueError:
        raise ValueError(f"{_quoted(text)} is not a date") from None


def _word(words: type[Word], value: Any) -> Word:
    try:
        return words(value if type(value) is str else "")
    except ValueError:
        raise ValueError(f"{_quoted(value)} is not a known {words.__name__.lower()}") from None


def _number(fields: dict[str, Any], name: str, most: int) -> int:
    number = _take(fields, name, int)
    _require(0 <= number <= most, f'its "{name}" is out of range')
    return number


def _take_optional(fields: dict[str, Any], name: str) -> list[Any] | None:
    if fields.get(name, ()) is None:
        del fields[name]
        return None
    return _take(fields, name, list)


def _take(fields: dict[str, Any], name: str, kind: type[T]) -> T:
    """Remove a field, so that those left over at the end are the unknown ones."""
    _require(name in fields, f'it has no "{name}"')
    value = fields.pop(name)
    if type(value) is not kind:
        raise ValueError(f'its "{name}" is not {_KINDS[kind]}')
    return value


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def _quoted(value: object) -> str:
    return clean(reprlib.repr(value))
