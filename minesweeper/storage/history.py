"""Changes to the history. Each keeps the category's tally in step with the game's row."""

from sqlite3 import Connection
from typing import NamedTuple

from minesweeper.model.board import Board, Status
from minesweeper.model.moves import Action
from minesweeper.model.record import Record
from minesweeper.storage.statistics import Category, category_id, tally_of
from minesweeper.storage.tally import Outcome, letter_for

_OUTCOMES = {Status.WON: Outcome.WON, Status.LOST: Outcome.LOST}


class Result(NamedTuple):
    outcome: Outcome
    time_ms: int
    bbbv: int
    solved_bbbv: int


def result_of(record: Record, board: Board) -> Result:
    """How a game counts if it goes no further."""
    outcome = _OUTCOMES.get(board.status, Outcome.ABANDONED)
    if any(move.action is Action.UNDO for move in record.moves):
        outcome = Outcome.LOST
    bbbv = record.layout.bbbv if record.layout else 0
    return Result(outcome, record.clock_ms, bbbv, board.solved_bbbv)


def ensure_category(db: Connection, category: Category) -> int | None:
    db.execute(
        """INSERT OR IGNORE INTO categories (width, height, mines, no_guess, daily)
        VALUES (?, ?, ?, ?, ?)""",
        [*category.level, category.no_guess, category.daily],
    )
    return category_id(db, category)


def enter(db: Connection, game_id: int, result: Result) -> None:
    """A game is no longer in progress. The first win or loss entered for it stands."""
    db.execute("UPDATE games SET kept_at = NULL WHERE id = ?", [game_id])
    db.execute(
        """UPDATE games SET outcome = ?, time_ms = ?, bbbv = ?, solved_bbbv = ?
        WHERE id = ? AND outcome IS NULL""",
        [*result, game_id],
    )
    _retally(db, game_id)


def withdraw_if_abandoned(db: Connection, game_id: int) -> None:
    change = "UPDATE games SET outcome = NULL WHERE id = ? AND outcome = 'abandoned'"
    if db.execute(change, [game_id]).rowcount:
        _retally(db, game_id)


def blame(db: Connection, game_id: int, kind: str) -> None:
    """The first verdict stands, since it is the one on the first loss."""
    change = "UPDATE games SET blame = ? WHERE id = ? AND outcome = 'lost' AND blame IS NULL"
    if db.execute(change, [kind, game_id]).rowcount:
        _retally(db, game_id)


def clear(db: Connection) -> None:
    """Only a game in progress stays."""
    db.execute("DELETE FROM games WHERE kept_at IS NULL")
    db.execute("UPDATE games SET number = NULL, outcome = NULL, blame = NULL")
    db.execute("DELETE FROM journal WHERE record NOT IN (SELECT record FROM games)")
    db.execute("DELETE FROM records WHERE id NOT IN (SELECT record FROM games)")
    db.execute("UPDATE categories SET tally = ''")


def _retally(db: Connection, game_id: int) -> None:
    category, number, *standing = db.execute(
        "SELECT category, number, outcome, assisted, blame FROM games WHERE id = ?", [game_id]
    ).fetchone()
    letters = tally_of(db, category)
    number = number or len(letters) + 1
    letters = letters[: number - 1] + letter_for(*standing) + letters[number:]
    db.execute("UPDATE games SET number = ? WHERE id = ?", [number, game_id])
    db.execute("UPDATE categories SET tally = ? WHERE id = ?", [letters, category])
