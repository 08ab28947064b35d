"""Copies of a database of an older version: one to go back to, and one to read in its place."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from minesweeper.storage import schema
from minesweeper.storage.handle import READING, beside, connect, size_of, uri_of


def copy_aside(path: Path, version: int) -> None:
    """The copy gets its name only once it is whole."""
    from shutil import disk_usage  # late, since it loads three compressors

    copy = path.with_stem(f"{path.stem}-version-{version}")
    draft = beside(copy, ".part")
    draft.unlink(missing_ok=True)
    if disk_usage(path.parent).free < size_of(path):  # or each attempt would fill the disk anew
        raise OSError(errno.ENOSPC, "no room for a copy")
    try:
        with (
            closing(connect(uri_of(path, READING))) as source,
            closing(sqlite3.connect(draft)) as target,
        ):
            target.execute("PRAGMA journal_mode = OFF")
            source.backup(target)
        draft.replace(copy)
    finally:
        draft.unlink(missing_ok=True)


def upgraded_in_memory(path: Path, mode: str) -> Connection:
    """The records, which are nearly all of the file, are not copied: queries find them in it."""
    db = connect(":memory:")
    try:
        db.execute("PRAGMA temp_store = MEMORY")
        db.execute("ATTACH ? AS old", [uri_of(path, mode)])
        parts = db.execute(
            """SELECT type, name, sql FROM old.sqlite_master
            WHERE tbl_name != 'records' AND name NOT LIKE 'sqlite%' ORDER BY type = 'index'"""
        )
        for kind, name, creation in parts.fetchall():
            db.execute(creation)
            if kind == "table":
                db.execute(f"INSERT INTO main.{name} SELECT * FROM old.{name}")
        schema.migrate(db, db.execute("PRAGMA old.user_version").fetchone()[0])
    except sqlite3.Error:
        db.close()
        raise
    return db
