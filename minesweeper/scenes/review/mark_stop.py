"""The mark that a review stands at, and the safe cell that goes with it."""

from minesweeper.coach.analysis import Moment, MomentKind
from minesweeper.coach.nearest_safe import nearest_safe
from minesweeper.engine.jobs import Job, Jobs
from minesweeper.model.grid import Cell
from minesweeper.scenes.review.study import Study
from minesweeper.ui.board.viewport import Viewport


class MarkStop:
    def __init__(self, study: Study, jobs: Jobs, viewport: Viewport) -> None:
        self.mark: Moment | None = None
        self.safe_cell: Cell | None = None
        self._study, self._jobs, self._viewport = study, jobs, viewport
        self._search: Job | None = None

    def follow_playhead(self) -> None:
        """A move may have two marks, a stall and then a guess. The later one matters more."""
        here = self._study.playback.move_count
        self.choose(next((m for m in reversed(self._study.marks) if m.move_index == here), None))

    def beyond(self, direction: int) -> Moment | None:
        """The next mark forwards or back."""
        marks, here = self._study.marks[::direction], self._study.playback.move_count
        if self.mark:
            marks = marks[marks.index(self.mark) + 1 :]
            return marks[0] if marks else None
        return next((m for m in marks if (m.move_index >= here) == (direction > 0)), None)

    def choose(self, mark: Moment | None) -> None:
        """The playback must stand before the mark's move."""
        if mark is self.mark:
            return
        if self._search:
            self._search.cancel()
        self.mark, self.safe_cell = mark, None
        if not mark:
            return
        board = self._study.playback.board
        self._viewport.bring_into_view(mark.cell)
        if mark.is_wait:
            self._tick(mark.safe_cell)
        elif not board.opened_count:
            self._tick(self._study.record.start)
        elif mark.kind is not MomentKind.BLIND_CLICK:
            work = nearest_safe(board, mark.cell)
            self._search = self._jobs.start(work, self._tick, lambda error: None)

    def _tick(self, cell: Cell | None) -> None:
        self.safe_cell = cell
        if cell:
            self._viewport.bring_into_view(cell)
