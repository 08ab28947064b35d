"""A connection that follows a path, even when another copy of the game replaces the file."""

import sqlite3
import threading
from pathlib import Path, PurePath

BUSY_SECONDS = 0.5  # how long one attempt waits for another program's lock


def identity_of(path: Path) -> int | None:
    """What tells a file from a later one of the same name, or None if there is no file."""
    try:
        return path.stat().st_ino
    except (FileNotFoundError, NotADirectoryError):
        return None


def uri_of(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so that of a Windows share becomes part of the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


class Link:
    """Opens on first use. Hold `lock` while using or closing it."""

    def __init__(self, path: Path, options: str) -> None:
        self.lock = threading.Lock()
        self.identity: int | None = None  # of the file that was opened last
        self._path = path
        self._uri = f"{uri_of(path)}?{options}"
        self._db: sqlite3.Connection | None = None

    def connection(self) -> sqlite3.Connection:
        identity = identity_of(self._path)
        if self._db is None or identity != self.identity:
            self.close()
            self._db = sqlite3.connect(
                self._uri, BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
            )
            self.identity = identity or identity_of(self._path)
        return self._db

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None
