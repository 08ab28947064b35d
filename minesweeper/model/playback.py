"""A place in a recorded game, which can run on, step and jump."""

from bisect import bisect_right

from minesweeper.model.board import Board
from minesweeper.model.record import Record, TrailPoint

CHECKPOINTS = 64


class Playback:
    """Replays from the nearest checkpoint, so that a seek costs a small part of the game."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.ms = 0.0
        self.move_count = 0  # how many moves have been made
        self.board = Board(record.level, record.layout)
        self._spacing = len(record.moves) // CHECKPOINTS + 1
        self._checkpoints = [self.board.copy()]

    @property
    def is_at_end(self) -> bool:
        return self.move_count == len(self.record.moves) and self.ms >= self.record.clock_ms

    def seek(self, ms: float) -> None:
        self.ms = min(max(ms, 0), self.record.clock_ms)
        self._go_to(bisect_right(self.record.moves, self.ms, key=lambda move: move.ms))

    def stop_before(self, move_index: int) -> None:
        """Stand where the pointer is about to make a move."""
        moves = self.record.moves
        self._go_to(min(max(move_index, 0), len(moves)))
        is_last = self.move_count == len(moves)
        self.ms = self.record.clock_ms if is_last else moves[self.move_count].ms

    def step(self, direction: int) -> None:
        """Go one move forwards or back, past any that changed nothing."""
        rows = self.board.rows()
        while self.board.rows() == rows and 0 <= self.move_count + direction <= len(
            self.record.moves
        ):
            self.stop_before(self.move_count + direction)

    def recent_trail(self, span_ms: int) -> list[TrailPoint]:
        """The pointer's path up to now, from where it stood a span of time ago."""
        trail = self.record.trail
        times = self.ms - span_ms, self.ms
        first, last = (bisect_right(trail, ms, key=lambda point: point.ms) for ms in times)
        return trail[max(first - 1, 0) : last]

    def _go_to(self, move_count: int) -> None:
        nearest = min(move_count // self._spacing, len(self._checkpoints) - 1)
        if not nearest * self._spacing <= self.move_count <= move_count:
            self.move_count, self.board = nearest * self._spacing, self._checkpoints[nearest].copy()
        for move in self.record.moves[self.move_count : move_count]:
            self.board.apply(move.action, move.cell)
            self.move_count += 1
            if self.move_count == len(self._checkpoints) * self._spacing:
                self._checkpoints.append(self.board.copy())
