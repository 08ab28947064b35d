"""Storing one game as it is played, while other copies of the program may do the same."""

import os
import time
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from minesweeper.model.board import Board
from minesweeper.model.record import Record
from minesweeper.storage import history, journal
from minesweeper.storage.history import Result
from minesweeper.storage.journal import Progress
from minesweeper.storage.statistics import category_of, is_assisted
from minesweeper.storage.tally import Outcome


class Stored(NamedTuple):
    """A game's row as it stood when it was read."""

    id: int
    keeper: bytes
    revision: int
    record: Record | None  # None if it is damaged


class GameSaver:
    """Writes one record to the row that bears its token.

    It takes over the row of a resumed game only if nobody has written there since. Otherwise, and
    whenever its row is gone or taken, it starts a new one. So no copy overwrites another's play.
    What has been stored is known from the row alone, so a failed write can simply be repeated.
    """

    def __init__(self, record: Record, resumed: Stored | None = None) -> None:
        self.record = record
        self._resumed = resumed
        self._token = os.urandom(12)

    def keep(self, db: Connection, progress: Progress) -> None:
        if row := self._row(db):
            game_id, record_id, move_count, trail_count = row
            journal.append(db, record_id, self.record, (move_count, trail_count), progress)
        else:
            game_id = self._insert(db, progress)
        self._advance(db, game_id, progress)

    def finish(self, db: Connection, progress: Progress, result: Result) -> None:
        if row := self._row(db):
            game_id, record_id, _, _ = row
            journal.rewrite(db, record_id, journal.record_at(self.record, progress))
        else:
            game_id = self._insert(db, progress)
        self._advance(db, game_id, progress)
        history.enter(db, game_id, result)

    def blame(self, db: Connection, kind: str) -> None:
        if row := self._row(db):
            history.blame(db, row[0], kind)

    def abandon_others(self, db: Connection) -> None:
        own = self._row(db)
        for game_id in _ids_in_progress(db):
            if not own or game_id != own[0]:
                settle(db, game_id)

    def _row(self, db: Connection) -> tuple[int, int, int, int] | None:
        select = "SELECT id, record, move_count, trail_count FROM games WHERE keeper = ?"
        row: tuple[int, int, int, int] | None = db.execute(select, [self._token]).fetchone()
        if not row and (resumed := self._resumed):
            untouched = [resumed.keeper, resumed.revision]
            row = db.execute(f"{select} AND revision = ?", untouched).fetchone()
        return row

    def _insert(self, db: Connection, progress: Progress) -> int:
        record = journal.record_at(self.record, progress)
        game_id = db.execute(
            "INSERT INTO games (category, record, played_at, day) VALUES (?, ?, ?, ?)",
            [
                history.ensure_category(db, category_of(record)),
                journal.insert(db, record),
                record.started_at or _now_ms(),
                record.daily or None,
            ],
        ).lastrowid
        assert game_id
        return game_id

    def _advance(self, db: Connection, game_id: int, progress: Progress) -> None:
        history.withdraw_if_abandoned(db, game_id)
        assisted = is_assisted(replace(self.record, aids=set(progress.aids)))
        db.execute(
            """UPDATE games SET keeper = ?, revision = revision + 1, kept_at = ?, assisted = ?,
            move_count = ?, trail_count = ? WHERE id = ?""",
            [self._token, _now_ms(), assisted, progress.move_count, progress.trail_count, game_id],
        )


def stored_game(db: Connection, game_id: int) -> Stored | None:
    select = "SELECT keeper, revision, record FROM games WHERE id = ?"
    if row := db.execute(select, [game_id]).fetchone():
        keeper, revision, record_id = row
        return Stored(game_id, keeper, revision, journal.load(db, record_id))
    return None


def latest_in_progress(db: Connection) -> Stored | None:
    ids = _ids_in_progress(db)
    return stored_game(db, ids[-1]) if ids else None


def settle(db: Connection, game_id: int) -> None:
    """Enter a game that was left in progress into the history, as it stands."""
    select = "SELECT record FROM games WHERE id = ? AND kept_at IS NOT NULL"
    for (record_id,) in db.execute(select, [game_id]).fetchall():
        result = Result(Outcome.ABANDONED, 0, 0, 0)
        if record := journal.load(db, record_id):
            journal.rewrite(db, record_id, record)
            result = history.result_of(record, _replayed(record))
        history.enter(db, game_id, result)


def _ids_in_progress(db: Connection) -> list[int]:
    rows = db.execute("SELECT id FROM games WHERE kept_at IS NOT NULL ORDER BY kept_at")
    return [game_id for (game_id,) in rows]


def _replayed(record: Record) -> Board:
    board = Board(record.level, record.layout)
    for move in record.moves:
        board.apply(move.action, move.cell)
        time.sleep(0)  # hands the interpreter to the window's thread if that is waiting
    return board


def _now_ms() -> int:
    return time.time_ns() // 1_000_000
