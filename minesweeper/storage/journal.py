"""Stored records: one written whole, then entries that hold only what was played since."""

import json
import zlib
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from minesweeper.formats import sweep
from minesweeper.formats.errors import FormatError
from minesweeper.model.moves import Action, Move
from minesweeper.model.record import Aid, Record, TrailPoint


class Progress(NamedTuple):
    """How far a record had come. Since it only grows, this fixes it as well as a copy would."""

    move_count: int
    trail_count: int
    clock_ms: int
    aids: frozenset[Aid]


def progress_of(record: Record) -> Progress:
    return Progress(len(record.moves), len(record.trail), record.clock_ms, frozenset(record.aids))


def record_at(record: Record, progress: Progress) -> Record:
    return replace(
        record,
        moves=record.moves[: progress.move_count],
        trail=record.trail[: progress.trail_count],
        clock_ms=progress.clock_ms,
        aids=set(progress.aids),
    )


def insert(db: Connection, record: Record) -> int:
    record_id = db.execute("INSERT INTO records (sweep) VALUES (?)", [_packed(record)]).lastrowid
    assert record_id
    return record_id


def rewrite(db: Connection, record_id: int, record: Record) -> None:
    db.execute("UPDATE records SET sweep = ? WHERE id = ?", [_packed(record), record_id])
    db.execute("DELETE FROM journal WHERE record = ?", [record_id])


def append(
    db: Connection, record_id: int, record: Record, since: tuple[int, int], progress: Progress
) -> None:
    """Store what follows the numbers of moves and trail points in `since`."""
    moves = record.moves[since[0] : progress.move_count]
    trail = record.trail[since[1] : progress.trail_count]
    entry = json.dumps([moves, trail, progress.clock_ms, sorted(progress.aids)]).encode()
    db.execute(
        "INSERT INTO journal (record, entry) VALUES (?, ?)", [record_id, zlib.compress(entry)]
    )


def load(db: Connection, record_id: int) -> Record | None:
    """None if the record is damaged, which zlib's checksum reveals."""
    whole = db.execute("SELECT sweep FROM records WHERE id = ?", [record_id]).fetchone()
    entries = db.execute("SELECT entry FROM journal WHERE record = ? ORDER BY id", [record_id])
    try:
        record = sweep.decode(zlib.decompress(whole[0]))
        for (entry,) in entries.fetchall():
            moves, trail, record.clock_ms, aids = json.loads(zlib.decompress(entry))
            record.moves += [
                Move(ms, Action(act), cell and tuple(cell)) for ms, act, cell, *_ in moves
            ]
            record.trail += map(TrailPoint._make, trail)
            record.aids = set(map(Aid, aids))
    except (zlib.error, FormatError, TypeError):
        return None
    return record


def _packed(record: Record) -> bytes:
    return zlib.compress(sweep.encode(record))
