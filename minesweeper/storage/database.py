"""The database file: transactions on it, and what each fault leads to."""

import os
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from minesweeper.storage import schema
from minesweeper.storage.faults import STORAGE_ERRORS, Damaged, Fault, Notices, fault_of
from minesweeper.storage.link import Link, identity_of

FILE_NAME = "minesweeper.db"

T = TypeVar("T")
Write = Callable[[Connection], object]


class Database:
    """Reading and writing have a connection each, so that neither waits for the other.

    Closing the last connection that may write folds the write-ahead log into the file. So the
    reader always looks first, and stays open longer, when the file must be left as it is.
    """

    def __init__(self, folder: Path, notices: Notices, on_replaced: Callable[[], None]) -> None:
        self.path = folder.absolute() / FILE_NAME
        self._notices = notices
        self._on_replaced = on_replaced
        self._reader = Link(self.path, "mode=ro")
        self._writer = Link(self.path, "mode=rwc")
        self._is_newer = False

    def read(self, query: Callable[[Connection], T], default: T) -> T:
        """The query's answer, or the default if there is nothing that can be read."""
        try:
            if self._is_newer or not self._has_tables():
                return default
            with self._reader.lock, self._reader.connection() as db:
                db.execute("BEGIN")
                return query(db)
        except STORAGE_ERRORS as error:
            if self._meet(fault_of(error), self._reader) is Fault.UNAVAILABLE:
                return self._read_without_log(query, default)
        return default

    def write(self, change: Write) -> Fault | None:
        """Make a change wholly or not at all. Returns what kept it from being made."""
        fault = self._try_write(change)
        return self._try_write(change) if fault is Fault.DAMAGED else fault

    def close(self) -> None:
        with self._reader.lock, self._writer.lock:
            links = [self._reader, self._writer]
            for link in reversed(links) if self._is_newer else links:
                link.close()

    def _stored_version(self) -> int:
        with self._reader.lock:
            if identity_of(self.path) is None:
                return 0
            db = self._reader.connection()
            if _size_of(_beside(self.path, "-wal")) and not _size_of(self.path):
                raise Damaged("the file is cut off, and SQLite would delete its log")
            return schema.version_of(db)

    def _has_tables(self) -> bool:
        """An older schema is brought up to date here. Making a new one is left to a write."""
        version = self._stored_version()
        return version > 0 and (schema.is_current(version) or not self.write(schema.migrate))

    def _read_without_log(self, query: Callable[[Connection], T], default: T) -> T:
        """The log needs an index file, for which a full or read-only folder has no room."""
        with suppress(*STORAGE_ERRORS), closing(Link(self.path, "mode=ro&immutable=1")) as link:
            if schema.is_current(schema.version_of(link.connection())):
                return query(link.connection())
        return default

    def _try_write(self, change: Write) -> Fault | None:
        if self._is_newer:
            return Fault.NEWER
        try:
            self._stored_version()
        except STORAGE_ERRORS as error:
            # After a kill, only the writer may be able to roll the file back.
            if (fault := fault_of(error)) is not Fault.UNAVAILABLE:
                return self._meet(fault, self._reader)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._writer.lock, self._writer.connection() as db:
                if not schema.version_of(db):
                    db.execute("PRAGMA journal_mode = WAL")
                db.execute("PRAGMA cache_size = 32")  # pages; few are ever read again
                db.execute("BEGIN IMMEDIATE")
                schema.migrate(db)
                change(db)
        except Exception as error:  # of any kind, since later changes depend on this thread
            return self._meet(fault_of(error), self._writer)
        return None

    def _meet(self, fault: Fault, link: Link) -> Fault:
        if fault is Fault.NEWER:
            self._is_newer = True
            self._notices.add(
                "Your saved games are from a newer Minesweeper and were left untouched. "
                "This version will not save."
            )
        elif fault is Fault.DAMAGED:
            try:
                self._set_aside(link.identity)
            except OSError:
                self._notices.add(f"Your saved games in {self.path} are damaged and stay there.")
        elif fault is Fault.UNAVAILABLE:
            with link.lock:
                link.close()  # a connection that opened as read-only would stay so
        return fault

    def _set_aside(self, damaged: int | None) -> None:
        with self._reader.lock, self._writer.lock:
            self._writer.close()
            self._reader.close()
            if damaged is None or identity_of(self.path) != damaged:
                return  # another thread or copy came first
            name = f"damaged-{time.strftime('%Y-%m-%d')}-{os.urandom(4).hex()}.db"
            aside = self.path.with_name(name)
            # The file goes last, so that a new one can never meet the old log.
            for suffix in "-journal", "-wal", "-shm", "":
                with suppress(FileNotFoundError):
                    _beside(self.path, suffix).rename(_beside(aside, suffix))
        if aside.exists():
            self._notices.add(f"Your saved games were damaged and have been set aside as {aside}.")
        self._on_replaced()


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def _size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
