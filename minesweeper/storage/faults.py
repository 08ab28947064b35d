"""What can go wrong with the database, and what the player is told of it."""

import sqlite3
from collections import deque
from enum import Enum, auto
from typing import TypeVar

T = TypeVar("T")


class Damaged(Exception):
    """The file holds something that no version of the game writes."""


class NewerVersion(Exception):
    """The file's schema is one that this version does not know."""


STORAGE_ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError, Damaged, NewerVersion)


def checked(kind: type[T], value: object) -> T:
    """A stored value. SQLite has no checksums, so damage can turn it into anything."""
    if not isinstance(value, kind):
        raise Damaged(f"{value!r} is no {kind.__name__}")
    return value


class Fault(Enum):
    LOCKED = auto()  # another program is writing
    UNAVAILABLE = auto()  # a full disk, a read-only folder or the like, which may pass
    DAMAGED = auto()
    NEWER = auto()
    REFUSED = auto()  # the file is sound, and trying the same again would not help


_FAULTS = {
    sqlite3.SQLITE_BUSY: Fault.LOCKED,
    sqlite3.SQLITE_LOCKED: Fault.LOCKED,
    sqlite3.SQLITE_PROTOCOL: Fault.LOCKED,
    sqlite3.SQLITE_FULL: Fault.UNAVAILABLE,
    sqlite3.SQLITE_IOERR: Fault.UNAVAILABLE,
    sqlite3.SQLITE_READONLY: Fault.UNAVAILABLE,
    sqlite3.SQLITE_CANTOPEN: Fault.UNAVAILABLE,
    sqlite3.SQLITE_PERM: Fault.UNAVAILABLE,
    sqlite3.SQLITE_CORRUPT: Fault.DAMAGED,
    sqlite3.SQLITE_NOTADB: Fault.DAMAGED,
}
# Damage for which SQLite has no code of its own.
_SIGNS_OF_DAMAGE = ("no such ", "has no column", "unsupported file format", "Could not decode")


def fault_of(error: Exception) -> Fault:
    match error:
        case NewerVersion():
            return Fault.NEWER
        case Damaged() | UnicodeDecodeError():  # the latter when SQLite quotes a garbled schema
            return Fault.DAMAGED
        case OSError():
            return Fault.UNAVAILABLE
        case sqlite3.Error() if any(sign in str(error) for sign in _SIGNS_OF_DAMAGE):
            return Fault.DAMAGED
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return _FAULTS.get(primary_code, Fault.REFUSED)


class Notices:
    """Sentences for the player, each given once. Any thread may add one."""

    def __init__(self) -> None:
        self._given: set[str] = set()
        self._waiting: deque[str] = deque()

    def add(self, sentence: str) -> None:
        if sentence not in self._given:
            self._given.add(sentence)
            self._waiting.append(sentence)

    def take(self) -> str | None:
        return self._waiting.popleft() if self._waiting else None
