"""The thread that makes changes in order, so that the window never waits for the disk."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from minesweeper.storage.database import Write
from minesweeper.storage.faults import Fault

GATHER_SECONDS = 0.1  # lets the frame that caused a change be drawn before the work starts
RETRY_SECONDS = 0.5
LOCKED_ATTEMPTS = 8  # in a row, before a lock counts as a failure to save
MAX_BACKLOG = 1000  # changes that wait in memory for a disk that takes none

_PASSING = {Fault.LOCKED, Fault.UNAVAILABLE, Fault.DAMAGED}
_WORTH_TELLING = {Fault.UNAVAILABLE, Fault.DAMAGED, Fault.REFUSED}


class _Task(NamedTuple):
    change: Write
    topic: object  # a task replaces the one just before it if both have the same topic
    awaited: bool  # reads depend on it


class Writer:
    """Sleeps when idle. A change that meets a passing fault is kept and tried again."""

    def __init__(
        self, write: Callable[[Write], Fault | None], on_failure: Callable[[], None]
    ) -> None:
        self._write = write
        self._on_failure = on_failure
        self._tasks: deque[_Task] = deque()  # the first stays here while it runs
        self._state = threading.Condition()
        self._failures = 0  # attempts in a row that have failed
        self._hurried = self._closing = False
        self._thread = threading.Thread(target=self._run, name="storage", daemon=True)
        self._thread.start()

    def put(self, change: Write, *, topic: object = None, awaited: bool = True) -> None:
        with self._state:
            tasks = self._tasks
            if not tasks:
                self._state.notify_all()
            elif len(tasks) > 1 and topic is not None and tasks[-1].topic == topic:
                tasks.pop()
            elif self._failures and len(tasks) >= MAX_BACKLOG:
                del tasks[1]
            tasks.append(_Task(change, topic, awaited))

    def catch_up(self, *, fully: bool = False) -> None:
        """Wait for the awaited changes, or for all, unless the disk is refusing them."""
        with self._state:
            while not (self._failures or self._closing) and any(
                fully or task.awaited for task in self._tasks
            ):
                self._hurried = True
                self._state.notify_all()
                self._state.wait()
            self._hurried = False

    def close(self) -> None:
        with self._state:
            self._closing = True
            self._state.notify_all()
        self._thread.join()

    def _run(self) -> None:
        while not self._closing:
            with self._state:
                self._state.wait_for(lambda: self._tasks or self._closing)
                if self._failures:
                    self._state.wait_for(lambda: self._closing, RETRY_SECONDS)
                else:
                    self._state.wait_for(lambda: self._hurried or self._closing, GATHER_SECONDS)
            self._drain()
        while self._drain() is Fault.LOCKED and self._failures < LOCKED_ATTEMPTS:
            time.sleep(GATHER_SECONDS)

    def _drain(self) -> Fault | None:
        """Run the tasks up to the first that must be tried again, and return its fault."""
        while self._tasks:
            with self._state:
                change = self._tasks[0].change
            fault = self._write(change)
            with self._state:
                self._state.notify_all()
                self._failures = self._failures + 1 if fault in _PASSING else 0
                if fault in _WORTH_TELLING or self._failures >= LOCKED_ATTEMPTS:
                    self._on_failure()
                if self._failures:
                    return fault
                self._tasks.popleft()
        return None
