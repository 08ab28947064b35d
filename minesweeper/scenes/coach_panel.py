"""The lesson and the odds that are on show for a position."""

from collections.abc import Callable, Sequence

from minesweeper.coach.slides import Mark, Slide
from minesweeper.engine.jobs import Job, Jobs
from minesweeper.model.board import Board
from minesweeper.model.grid import Cell
from minesweeper.solver.position import Position
from minesweeper.ui.board_view import OddsMap
from minesweeper.ui.message_bar import Message
from minesweeper.ui.viewport import Viewport
from minesweeper.ui.words import sentence

ODDS_MESSAGE = Message(
    "The chance of a mine, in percent.",
    "These are exact, from the open numbers and the mine total. Your flags play no part.",
)
FLAG_GONE = "The ticked cell is safe.", "With the wrong flag gone, you can open it."
NO_ODDS_MESSAGE = Message(
    "No exact odds here.",
    "This position has too many possibilities to count. Open a few more cells.",
)


class CoachPanel:
    def __init__(self, jobs: Jobs, viewport: Viewport, board: Callable[[], Board]) -> None:
        self._jobs = jobs
        self._viewport = viewport
        self._board = board
        self._slides: Sequence[Slide] = ()
        self._step = 0
        self._hint_job: Job | None = None
        self._odds_job: Job | None = None
        self.shows_odds = False
        self.odds_map: OddsMap | None = None

    @property
    def slide(self) -> Slide | None:
        return self._slides[self._step] if self._slides else None

    @property
    def hint_label(self) -> str:
        return "" if not self._slides else "Next" if self._step + 1 < len(self._slides) else "Done"

    def message(self) -> Message | None:
        if slide := self.slide:
            count = len(self._slides)
            tag = f"{self._step + 1} of {count}" if count > 1 else ""
            return Message(slide.title, slide.text, tag=tag)
        if self._hint_job and self._hint_job.active:
            return Message("Looking for a hint…")
        if self.shows_odds:
            counting = self._odds_job and self._odds_job.active
            return ODDS_MESSAGE if self.odds_map or counting else NO_ODDS_MESSAGE
        return None

    def hint(self, near: Cell | None) -> None:
        """Begin a lesson, or go on to its next step."""
        from minesweeper.coach.hint import find_hint

        if self._slides:
            self.step(1)
        elif not (self._hint_job and self._hint_job.active):
            self._hint_job = self._jobs.start(
                find_hint(self._position(), near, self._board().mines_hit),
                lambda advice: self.teach(advice.slides),
                lambda error: self.teach([Slide("No hint here.", sentence(error), {}, {})]),
            )

    def teach(self, slides: Sequence[Slide]) -> None:
        self._slides, self._step = slides, 0
        self.step(0)

    def step(self, change: int) -> None:
        self._step = max(0, self._step + change)
        if self._step >= len(self._slides):
            self._slides, self._step = (), 0
        elif self.slide:
            for cell in list(self.slide.marks)[-16:]:
                self._viewport.bring_into_view(cell)

    def toggle_odds(self) -> None:
        self.shows_odds = not self.shows_odds
        self._count_odds()

    def position_changed(self) -> None:
        self._end_lesson()
        self._count_odds()

    def flag_changed(self, cell: Cell) -> None:
        """Once the wrong flag that a lesson points out has gone, what is left is a safe cell."""
        if self._slides and self._slides[-1].marks.get(cell) is Mark.WRONG_FLAG:
            self.teach([Slide(*FLAG_GONE, {cell: Mark.SAFE}, {})])

    def stop(self) -> None:
        self.shows_odds = False
        self.position_changed()

    def _end_lesson(self) -> None:
        self.teach(())
        if self._hint_job:
            self._hint_job.cancel()

    def _count_odds(self) -> None:
        """The old odds stay until the new ones are ready, so that the map does not flicker."""
        if self._odds_job:
            self._odds_job.cancel()
        if self.shows_odds:
            from minesweeper.coach.odds_map import odds_map

            work = odds_map(self._position().with_mines(self._board().mines_hit))
            self._odds_job = self._jobs.start(work, self._show, lambda error: self._show(None))
        else:
            self.odds_map = None

    def _show(self, odds_map: OddsMap | None) -> None:
        self.odds_map = odds_map

    def _position(self) -> Position:
        board = self._board()
        return Position(board.rows(), board.level.mines)
