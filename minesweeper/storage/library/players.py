"""The names in imported games, and which of them are the player's own."""

from sqlite3 import Connection
from typing import NamedTuple

from minesweeper.storage.faults import checked
from minesweeper.storage.statistics import CATEGORY_COLUMNS, Category, category_from


class Player(NamedTuple):
    name: str  # empty for the replays that name nobody
    games: int
    is_own: bool


def players(db: Connection) -> list[Player]:
    """The one with the most games first."""
    rows = db.execute(
        """SELECT player, count(*), player IN own_names FROM games WHERE imported
        GROUP BY player ORDER BY 2 DESC, player"""
    )
    return [Player(checked(str, name), games, bool(is_own)) for name, games, is_own in rows]


def has_unclaimed_games(db: Connection) -> bool:
    """Whether games are imported, and no name is the player's yet."""
    select = """SELECT EXISTS (SELECT * FROM games WHERE imported)
        AND NOT EXISTS (SELECT * FROM own_names)"""
    return bool(db.execute(select).fetchone()[0])


def most_imported(db: Connection) -> Category | None:
    row = db.execute(
        f"""SELECT {CATEGORY_COLUMNS} FROM categories WHERE id = (
            SELECT category FROM games WHERE imported GROUP BY category ORDER BY count(*) DESC
        )"""
    ).fetchone()
    return category_from(row) if row else None


def set_own(db: Connection, name: str, is_own: bool) -> None:
    """Say whether the games of a name are the player's, those of later imports too."""
    db.execute("DELETE FROM own_names WHERE name = ?", [name])
    if is_own:
        db.execute("INSERT INTO own_names VALUES (?)", [name])
    db.execute("UPDATE games SET own = ? WHERE imported AND player = ?", [is_own, name])
