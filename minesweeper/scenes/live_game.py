"""A game being played: its record, its clock, and its way into storage."""

from minesweeper.engine.clock import Stopwatch
from minesweeper.model.board import Status
from minesweeper.model.grid import Cell
from minesweeper.model.moves import Action, Change, Move
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import TRAIL_UNITS, Aid, Record, TrailPoint, board_record
from minesweeper.scenes.context import AppContext
from minesweeper.storage.statistics import category_of

SAVE_EVERY_MS = 500
TRAIL_EVERY_MS = 25


class LiveGame:
    """A game that has begun starts paused."""

    def __init__(self, context: AppContext, record: Record, seed: int | None = None) -> None:
        self._context = context
        self.record = record
        self.seed = seed
        if seed is not None:
            record.aids.add(Aid.KNOWN_BOARD)  # the same seed gives the same mines again
        self.play = Playthrough(record)
        self.board = self.play.board
        self.stopwatch = Stopwatch(context.clock, record.clock_ms)
        self.best_before: int | None = None  # the time to beat, once the game has ended
        self.is_filed = False

    @classmethod
    def on_known_board(cls, context: AppContext, source: Record, move_count: int = 0) -> "LiveGame":
        """A new, assisted game on another's mines, which takes over its first moves."""
        assert source.layout, "only a board with its mines can be known"
        play = Playthrough(board_record(source.layout, source.start, source.rules))
        for move in source.moves[:move_count]:
            play.make(move)
        play.record.trail = [point for point in source.trail if point.ms < play.record.clock_ms]
        return cls(context, play.record)

    @property
    def is_under_way(self) -> bool:
        return self.board.status is Status.PLAYING

    @property
    def is_paused(self) -> bool:
        return self.is_under_way and not self.stopwatch.running

    @property
    def last_cell(self) -> Cell | None:
        return next((move.cell for move in reversed(self.record.moves) if move.cell), None)

    def pause(self) -> None:
        if self.stopwatch.running:
            self.stopwatch.stop()
            self._context.after_drawing.append(self.save)

    def resume(self) -> None:
        if self.is_under_way:
            self.stopwatch.start()

    def make(self, action: Action, cell: Cell | None) -> Change:
        context = self._context
        self._file()  # a loss counts, however quickly it is undone
        change = self.play.make(Move(self.stopwatch.elapsed, action, cell))
        if self.board.status is not Status.READY and not self.record.started_at:
            self.record.started_at = int(context.calendar().timestamp() * 1000)
        if self.board.is_over:
            self.stopwatch.stop()
            self.is_filed = False
            context.after_drawing.append(self._file)
        elif self.is_under_way:
            self.stopwatch.start()
            context.after_drawing.append(self.save)
        if self.record.started_at:
            context.game = self
        return change

    def use(self, aid: Aid) -> None:
        self.record.aids.add(aid)
        self._context.after_drawing.append(self.save)

    def follow_pointer(self, x: float, y: float) -> None:
        """Note where the pointer is, in cells."""
        trail, ms = self.record.trail, self.stopwatch.elapsed
        if self.stopwatch.running and (not trail or ms - trail[-1].ms >= TRAIL_EVERY_MS):
            trail.append(TrailPoint(ms, int(x * TRAIL_UNITS), int(y * TRAIL_UNITS)))

    def save(self) -> None:
        if self.is_under_way and self._context.game is self:
            self.record.clock_ms = self.stopwatch.elapsed
            self._context.store.keep(self.record)

    def save_if_due(self) -> None:
        if self.stopwatch.elapsed // SAVE_EVERY_MS > self.record.clock_ms // SAVE_EVERY_MS:
            self.save()

    def _file(self) -> None:
        store = self._context.store
        if self.board.is_over and not self.is_filed:
            if self.board.status is Status.WON:
                self.best_before = store.best_ms(category_of(self.record))
            store.finish(self.play)
            self.is_filed = True
