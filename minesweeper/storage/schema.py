"""The tables, and the steps that bring an older database up to date."""

from collections.abc import Sequence
from sqlite3 import Connection

from minesweeper.storage.faults import Damaged, NewerVersion

_FIRST_TABLES = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE categories (
        id INTEGER PRIMARY KEY,
        width INTEGER NOT NULL,
        height INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        no_guess INTEGER NOT NULL,
        daily INTEGER NOT NULL,
        tally TEXT NOT NULL DEFAULT '',  -- a letter for each game, by its number
        UNIQUE (width, height, mines, no_guess, daily)
    )""",
    "CREATE TABLE records (id INTEGER PRIMARY KEY, sweep BLOB NOT NULL)",
    """CREATE TABLE journal (  -- what was played after a record was last written whole
        id INTEGER PRIMARY KEY,
        record INTEGER NOT NULL REFERENCES records,
        entry BLOB NOT NULL
    )""",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        category INTEGER NOT NULL REFERENCES categories,
        record INTEGER NOT NULL REFERENCES records,
        played_at INTEGER NOT NULL,
        day TEXT,  -- of a daily board
        assisted INTEGER NOT NULL DEFAULT 0,
        -- The result, for a game in the history.
        number INTEGER,  -- within its category, from 1
        outcome TEXT,
        time_ms INTEGER,
        bbbv INTEGER,
        solved_bbbv INTEGER,
        blame TEXT,
        -- How far the game is stored, and by whom.
        kept_at INTEGER,  -- null unless it is in progress
        keeper BLOB,
        revision INTEGER NOT NULL DEFAULT 0,
        move_count INTEGER NOT NULL DEFAULT 0,
        trail_count INTEGER NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX history ON games (category, number) WHERE outcome IS NOT NULL",
    "CREATE INDEX best_times ON games (category, time_ms) WHERE outcome = 'won' AND NOT assisted",
    """CREATE INDEX best_speeds ON games (category, bbbv * 1000.0 / time_ms)
        WHERE outcome = 'won' AND NOT assisted""",
    "CREATE INDEX unjudged ON games (id) WHERE outcome = 'lost' AND blame IS NULL",
    "CREATE INDEX days ON games (day) WHERE day IS NOT NULL",
    "CREATE INDEX in_progress ON games (kept_at) WHERE kept_at IS NOT NULL",
    "CREATE UNIQUE INDEX keepers ON games (keeper) WHERE keeper IS NOT NULL",
)

# The statements at index n take version n to n + 1. Add a step; never change a released one.
MIGRATIONS: list[Sequence[str]] = [_FIRST_TABLES]


def version_of(db: Connection) -> int:
    """The schema's version, which is 0 for a database that has no tables yet."""
    version, has_tables = db.execute(
        "SELECT user_version, EXISTS (SELECT * FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise NewerVersion
    if version < 0 or (version == 0 and has_tables):
        raise Damaged("the database is another program's")
    return int(version)


def is_current(version: int) -> bool:
    return version == len(MIGRATIONS)


def migrate(db: Connection) -> None:
    """Run within a transaction, so that all the steps happen or none."""
    done = version_of(db)
    for version, statements in enumerate(MIGRATIONS[done:], done + 1):
        for statement in statements:
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {version}")
