"""Questions about the history."""

from sqlite3 import Connection
from typing import Any, NamedTuple

from minesweeper.model.level import Level
from minesweeper.model.record import Origin, Record
from minesweeper.model.rules import Rules
from minesweeper.storage import tally
from minesweeper.storage.faults import checked
from minesweeper.storage.tally import Outcome as Outcome

BEST_TIMES = 5
PLOT_POINTS = 300
UNJUDGED_AT_ONCE = 10


class Category(NamedTuple):
    """Games that can be compared with each other."""

    level: Level
    no_guess: bool
    daily: bool = False


class Entry(NamedTuple):
    """A game in the history. After an undo, the figures remain those of its first loss."""

    id: int
    played_at: int  # Unix milliseconds
    outcome: Outcome
    time_ms: int
    bbbv: int
    solved_bbbv: int
    assisted: bool
    blame: str | None  # the kind of verdict on a loss, once there is one


class Summary(NamedTuple):
    games: int  # wins + mistakes + bad_luck + unjudged + abandoned
    wins: int  # the assisted ones too
    assisted_wins: int
    streak: int
    best_streak: int
    best_times: list[Entry]
    best_speed: float | None  # 3BV a second
    mistakes: int
    bad_luck: int
    unjudged: int
    abandoned: int
    times: list[tuple[int, int]]  # game number from 1, and milliseconds, of ranked wins


def category_for(level: Level, rules: Rules) -> Category:
    return Category(level, rules.is_no_guess)


def category_of(record: Record) -> Category:
    return Category(record.level, record.rules.is_no_guess, bool(record.daily))


def is_assisted(record: Record) -> bool:
    """Going on from someone else's replay is help too."""
    return bool(record.aids) or record.origin is not Origin.OWN


def no_games() -> Summary:
    return Summary(0, 0, 0, 0, 0, [], None, 0, 0, 0, 0, [])


def category_id(db: Connection, category: Category) -> int | None:
    row = db.execute(
        "SELECT id FROM categories WHERE (width, height, mines, no_guess, daily) = (?, ?, ?, ?, ?)",
        [*category.level, category.no_guess, category.daily],
    ).fetchone()
    return checked(int, row[0]) if row else None


def tally_of(db: Connection, key: int | None) -> str:
    row = db.execute("SELECT tally FROM categories WHERE id = ?", [key]).fetchone()
    return checked(str, row[0]) if row else ""


# These conditions are those of the partial indices, which SQLite uses only if they match.
_FILED = "FROM games WHERE category = ? AND outcome IS NOT NULL"
_RANKED = "FROM games WHERE category = ? AND outcome = 'won' AND NOT assisted"
_ENTRY = ", ".join(Entry._fields)


def categories(db: Connection) -> list[Category]:
    rows = db.execute(
        """SELECT width, height, mines, no_guess, daily, (
            SELECT id FROM games WHERE category = categories.id AND outcome IS NOT NULL
            ORDER BY number DESC LIMIT 1
        ) AS latest FROM categories WHERE latest IS NOT NULL ORDER BY latest DESC"""
    )
    return [
        Category(Level(*(checked(int, part) for part in level)), bool(no_guess), bool(daily))
        for *level, no_guess, daily, _ in rows
    ]


def best_ms(db: Connection, category: Category) -> int | None:
    (best,) = db.execute(f"SELECT min(time_ms) {_RANKED}", [category_id(db, category)]).fetchone()
    return None if best is None else checked(int, best)


def summary(db: Connection, category: Category) -> Summary:
    key = category_id(db, category)
    letters = tally_of(db, key)
    streak, best_streak = tally.streaks(letters)
    best = db.execute(f"SELECT {_ENTRY} {_RANKED} ORDER BY time_ms, id LIMIT ?", [key, BEST_TIMES])
    (speed,) = db.execute(f"SELECT max(bbbv * 1000.0 / time_ms) {_RANKED}", [key]).fetchone()
    numbers = ", ".join(map(str, tally.ranked_numbers(letters, PLOT_POINTS)))
    times = db.execute(f"SELECT number, time_ms {_FILED} AND number IN ({numbers})", [key])
    return Summary(
        games=len(letters) - letters.count(tally.IN_PROGRESS),
        wins=letters.count(tally.RANKED_WIN) + letters.count(tally.ASSISTED_WIN),
        assisted_wins=letters.count(tally.ASSISTED_WIN),
        streak=streak,
        best_streak=best_streak,
        best_times=list(map(_entry, best)),
        best_speed=None if speed is None else checked(float, speed),
        mistakes=letters.count(tally.MISTAKE),
        bad_luck=letters.count(tally.BAD_LUCK),
        unjudged=letters.count(tally.UNJUDGED),
        abandoned=letters.count(tally.ABANDONED),
        times=sorted((checked(int, number), checked(int, ms)) for number, ms in times),
    )


def history(db: Connection, category: Category, offset: int, limit: int) -> list[Entry]:
    rows = db.execute(
        f"SELECT {_ENTRY} {_FILED} ORDER BY number DESC LIMIT ? OFFSET ?",
        [category_id(db, category), limit, offset],
    )
    return list(map(_entry, rows))


def unjudged(db: Connection) -> list[int]:
    rows = db.execute(
        "SELECT id FROM games WHERE outcome = 'lost' AND blame IS NULL ORDER BY id DESC LIMIT ?",
        [UNJUDGED_AT_ONCE],
    )
    return [game_id for (game_id,) in rows]


def _entry(row: tuple[Any, ...]) -> Entry:
    game_id, played_at, outcome, time_ms, bbbv, solved, assisted, blame = row
    return Entry(
        game_id,
        checked(int, played_at),
        tally.outcome_named(outcome),
        checked(int, time_ms),
        checked(int, bbbv),
        checked(int, solved),
        bool(assisted),
        blame if blame in tally.BLAMES else None,
    )
