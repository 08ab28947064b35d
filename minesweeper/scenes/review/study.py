"""What a review works out about its game, in slices while the game is on the screen."""

from collections.abc import Callable
from functools import partial
from time import perf_counter

from minesweeper.coach.analysis import Analysis, Moment
from minesweeper.coach.speed.pace import Pace, pace_of
from minesweeper.engine.jobs import in_thread
from minesweeper.model.figures import Figures, completed
from minesweeper.model.playback import Playback
from minesweeper.model.record import Record
from minesweeper.solver.work import Work

SLICE_S = 0.01  # longer than in play, or drawing between slices would take more than the work


class Study:
    def __init__(self, record: Record, marks_found: Callable[[], None], *, is_racing: bool) -> None:
        self.record = record
        self.playback = Playback(record)
        self.analysis = Analysis(record)
        self.figures: Figures | None = None  # of the whole game
        self.pace: Pace | None = None
        self.marks: list[Moment] = []
        self._loading = self._load()
        self._judging = self._judge(marks_found, is_racing)

    def load(self) -> Work[None]:
        """Make the playback quick to seek."""
        return _resumed(self._loading)

    def judge(self) -> Work[None]:
        return _resumed(self._judging)

    def _load(self) -> Work[None]:
        yield from in_thread(partial(len, self.record.trail))  # its first use decodes it
        yield from self.playback.load()

    def _judge(self, marks_found: Callable[[], None], is_racing: bool) -> Work[None]:
        record = self.record
        quick = self.playback.last_figures()
        self.figures = yield from in_thread(partial(completed, quick, record))
        yield from self.analysis.run()
        self.marks = self.analysis.moments
        marks_found()
        self.pace = yield from pace_of(record, is_racing=is_racing)
        self.marks = sorted(self.pace.stalls + self.marks, key=lambda mark: mark.move_index)
        marks_found()


def _resumed(work: Work[None]) -> Work[None]:
    """The rest of some work, in long slices. Dropping this does not end the work."""
    due = perf_counter() + SLICE_S
    for share in work:
        if perf_counter() >= due:
            yield share
            due = perf_counter() + SLICE_S
