"""Random access to the positions of a recorded game."""

from bisect import bisect_right

from minesweeper.model.board import Board
from minesweeper.model.record import Record, TrailPoint

CHECKPOINTS = 64


class Seeker:
    """Replays from the nearest checkpoint, so that a seek costs a small part of the game."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self._spacing = len(record.moves) // CHECKPOINTS + 1
        self._checkpoints = [Board(record.level, record.layout)]

    def board_after(self, move_count: int) -> Board:
        nearest = min(move_count // self._spacing, len(self._checkpoints) - 1)
        board = self._checkpoints[nearest].copy()
        for index in range(nearest * self._spacing, move_count):
            move = self.record.moves[index]
            board.apply(move.action, move.cell)
            if index + 1 == len(self._checkpoints) * self._spacing:
                self._checkpoints.append(board.copy())
        return board

    def moves_by(self, ms: float) -> int:
        """How many moves had been made at a time."""
        return bisect_right(self.record.moves, ms, key=lambda move: move.ms)

    def trail_between(self, start_ms: float, end_ms: float) -> list[TrailPoint]:
        """The pointer's path in a span of time, from where it stood at the start."""
        trail = self.record.trail
        first, last = (bisect_right(trail, ms, key=lambda p: p.ms) for ms in (start_ms, end_ms))
        return trail[max(first - 1, 0) : last]
