"""A connection to a database file, and the files that SQLite keeps beside one."""

import sqlite3
import threading
from pathlib import Path
from sqlite3 import Connection

BUSY_SECONDS = 0.15  # how long one attempt waits for another program's lock

READING, WRITING = "mode=ro", "mode=rwc"
# The log needs an index file, for which a full or read-only folder has no room.
READING_WITHOUT_LOG = "mode=ro&immutable=1"


class Handle:
    """A connection that follows a path, even when another copy of the game replaces the file.

    It opens on first use. Hold `lock` while using or closing it.
    """

    def __init__(self, path: Path, mode: str) -> None:
        self.lock = threading.Lock()
        self.identity: int | None = None  # of the file that was opened last
        self._path = path
        self._uri = uri_of(path, mode)
        self._db: Connection | None = None

    def connection(self) -> Connection:
        identity = identity_of(self._path)
        if self._db is None or identity != self.identity:
            self.close()
            self._db = connect(self._uri)
            self.identity = identity or identity_of(self._path)
        return self._db

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None


def connect(uri: str) -> Connection:
    return sqlite3.connect(
        uri, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )


def uri_of(path: Path, mode: str) -> str:
    return f"{without_host(path.as_uri())}?{mode}"


def without_host(uri: str) -> str:
    """SQLite refuses a host in a URI, so that of a Windows share becomes part of the path."""
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def identity_of(path: Path) -> int | None:
    """What tells a file from a later one of the same name, or None if there is no file."""
    try:
        return path.stat().st_ino
    except (FileNotFoundError, NotADirectoryError):
        return None


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
