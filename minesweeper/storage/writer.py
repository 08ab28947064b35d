"""The thread that makes changes in order, so that the window never waits for the disk."""

import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import takewhile

from minesweeper.storage.database import Write
from minesweeper.storage.faults import Fault

GATHER_SECONDS = 0.1  # lets the frame that caused a change be drawn before the work starts
RETRY_SECONDS = 0.2
LOCKED_ATTEMPTS = 24  # in a row, before a lock counts as a failure to save
MAX_BACKLOG = 1000  # changes that wait in memory for a disk that takes none

_PASSING = {Fault.LOCKED, Fault.UNAVAILABLE, Fault.DAMAGED}
_WORTH_TELLING = {Fault.UNAVAILABLE, Fault.DAMAGED, Fault.UNEXPECTED}


@dataclass(eq=False)
class QueuedWrite:
    change: Write
    topic: object = None  # a task replaces the one just before it if both have the same topic
    awaited: bool = True  # reads depend on it
    slow: bool = False  # it may take seconds, so no read waits for it or for what follows it
    is_made: bool = False


class Writer:
    """Sleeps when idle. A change that meets a passing fault is kept and tried again."""

    def __init__(
        self, write: Callable[[Write], Fault | None], on_failure: Callable[[], None]
    ) -> None:
        self._write = write
        self._on_failure = on_failure
        self._tasks: deque[QueuedWrite] = deque()  # the first stays here while it runs
        self._state = threading.Condition()
        self._failures = 0  # attempts in a row that have failed
        self._is_stuck = False  # on a fault that is not worth waiting for
        self._waiters = 0
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="storage", daemon=True)
        self._thread.start()

    def put(self, task: QueuedWrite) -> None:
        with self._state:
            tasks = self._tasks
            if not tasks:
                self._state.notify_all()
            elif len(tasks) > 1 and task.topic is not None and tasks[-1].topic == task.topic:
                tasks.pop()
            elif self._failures and len(tasks) >= MAX_BACKLOG:
                del tasks[1]
            tasks.append(task)

    def catch_up(self) -> None:
        """Wait for the quick changes that reads depend on, unless the disk is refusing them."""

        def is_due() -> bool:
            quick = takewhile(lambda task: not task.slow, self._tasks)
            return not self._failures and any(task.awaited for task in quick)

        self._wait_while(is_due)

    def wait(self) -> None:
        """Wait for all the changes so far, and for a lock to pass, but not for a failing disk."""
        with self._state:
            earlier = set(self._tasks)
        self._wait_while(lambda: not self._is_stuck and not earlier.isdisjoint(self._tasks))

    def close(self) -> None:
        with self._state:
            self._closing = True
            self._state.notify_all()
        self._thread.join()

    def _wait_while(self, is_due: Callable[[], bool]) -> None:
        with self._state:
            if is_due():
                self._waiters += 1
                self._state.notify_all()
                self._state.wait_for(lambda: self._closing or not is_due())
                self._waiters -= 1

    def _run(self) -> None:
        while not self._closing:
            with self._state:
                self._state.wait_for(lambda: self._tasks or self._closing)
                if self._failures:
                    self._state.wait_for(lambda: self._closing, RETRY_SECONDS)
                else:
                    self._state.wait_for(lambda: self._waiters or self._closing, GATHER_SECONDS)
            self._drain()
        while self._drain() is Fault.LOCKED and not self._is_stuck:
            time.sleep(GATHER_SECONDS)

    def _drain(self) -> Fault | None:
        """Run the tasks up to the first that must be tried again, and return its fault."""
        while self._tasks:
            with self._state:
                task = self._tasks[0]
            fault = self._write(task.change)
            with self._state:
                self._state.notify_all()
                self._failures = self._failures + 1 if fault in _PASSING else 0
                is_told = fault in _WORTH_TELLING or self._failures >= LOCKED_ATTEMPTS
                self._is_stuck = is_told and fault in _PASSING
                if is_told:
                    self._on_failure()
                if self._failures:
                    return fault
                task.is_made = fault is None
                self._tasks.popleft()
        return None
