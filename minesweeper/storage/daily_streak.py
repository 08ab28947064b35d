"""How the player has fared at the daily boards."""

from datetime import date, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from minesweeper.storage.faults import checked
from minesweeper.storage.tally import Outcome, outcome_named

_DAY = timedelta(days=1)


class DailyStatus(NamedTuple):
    attempted: bool = False
    outcome: Outcome | None = None  # None until the attempt is decided
    time_ms: int | None = None
    streak: int = 0  # days in a row won without aids


def daily_status(db: Connection, day: date) -> DailyStatus:
    """Should two copies of the game both start a day's board, the first attempt counts."""
    attempt = db.execute(
        "SELECT outcome, time_ms FROM games WHERE day = ? ORDER BY id", [day.isoformat()]
    ).fetchone()
    if not attempt or not attempt[0]:
        return DailyStatus(attempted=bool(attempt), streak=_streak(db, day - _DAY))
    return DailyStatus(True, outcome_named(attempt[0]), checked(int, attempt[1]), _streak(db, day))


def _streak(db: Connection, last_day: date) -> int:
    # Beside min(), SQLite takes the other columns from the row that has the minimum.
    attempts = db.execute(
        """SELECT day, outcome = 'won' AND NOT assisted, min(id) FROM games
        WHERE day <= ? GROUP BY day ORDER BY day DESC""",
        [last_day.isoformat()],
    )
    streak = 0
    for day, won, _ in attempts:
        if not won or day != (last_day - streak * _DAY).isoformat():
            break
        streak += 1
    return streak
