"""Lays the mines at the first click."""

from collections.abc import Callable
from random import Random

from minesweeper.engine.jobs import Job
from minesweeper.model.grid import Cell
from minesweeper.model.layout import Layout, random_layout
from minesweeper.scenes.context import AppContext
from minesweeper.scenes.live_game import LiveGame

PATIENCE_MS = 100  # work shorter than this needs no progress bar


class Dealer:
    def __init__(self, context: AppContext, game: LiveGame) -> None:
        self._context = context
        self._game = game
        self._job: Job | None = None
        self._began = 0
        self.has_failed = False

    @property
    def is_busy(self) -> bool:
        return self._job is not None and self._job.active

    @property
    def progress(self) -> float | None:
        """How far a search has come, once it has lasted long enough to be shown."""
        if self._job and self._job.active and self._context.clock.now - self._began >= PATIENCE_MS:
            return self._job.progress
        return None

    def deal(self, start: Cell, then: Callable[[], object]) -> None:
        context, game = self._context, self._game
        rng = context.rng if game.seed is None else Random(game.seed)
        request = game.record.level, start, context.settings.opening, rng

        def lay(layout: Layout) -> None:
            self._job = None
            game.play.lay(layout)
            context.clock.read()  # dealing stays off the game's clock
            then()
            context.after_drawing.append(lambda: layout.bbbv)  # or the last click would wait for it

        self.has_failed, self._began = False, context.clock.now
        if game.record.rules.is_no_guess:
            from minesweeper.solver.no_guess import no_guess_layout

            self._job = context.jobs.start(no_guess_layout(*request), lay, self._fail)
        else:
            lay(random_layout(*request))

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _fail(self, error: ValueError) -> None:
        self.has_failed = True
