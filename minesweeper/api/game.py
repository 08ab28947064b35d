"""A game as other programs play it, through the public API."""

from operator import index
from random import Random
from typing import SupportsIndex

from minesweeper.model.board import Status
from minesweeper.model.grid import Cell
from minesweeper.model.layout import Layout
from minesweeper.model.moves import Action, Move
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Record, board_record
from minesweeper.model.rules import CLASSIC, FAIR
from minesweeper.solver.fair import Referee
from minesweeper.solver.work import finish


class Game:
    """One game on a given layout. Once it is won or lost, moves change nothing.

    With `fair`, every guess after the first open is safe if it is forced and loses if it is not.
    The mines move to make it so, and `seed` fixes where to.
    """

    def __init__(self, layout: Layout, fair: bool = False, seed: int | None = None) -> None:
        if not isinstance(layout, Layout):
            raise ValueError(f"a game needs a Layout, not {type(layout).__name__}")
        rng = seeded(seed)
        self._playthrough = Playthrough(board_record(layout, rules=FAIR if fair else CLASSIC))
        self._referee = Referee(rng) if fair else None
        self.unjudged_moves = 0  # left to luck under fair rules, as there was too much to count

    @property
    def status(self) -> str:
        """One of "ready", "playing", "won" and "lost"."""
        return self._playthrough.board.status.value

    @property
    def layout(self) -> Layout:
        """The mines as they lie now."""
        assert self._playthrough.board.layout
        return self._playthrough.board.layout

    def open(self, cell: Cell) -> None:
        """Open a cell, unless it is flagged. A blank opens its whole region."""
        self._move(Action.OPEN, cell)

    def flag(self, cell: Cell) -> None:
        """Set or clear the flag on a covered cell."""
        self._move(Action.FLAG, cell)

    def chord(self, cell: Cell) -> None:
        """Open the unflagged neighbours of a number that has as many flags around it."""
        self._move(Action.CHORD, cell)

    def rows(self) -> list[str]:
        """The position, one string a row. A win flags the remaining mines."""
        board = self._playthrough.board
        return board.shown_rows() if board.status is Status.WON else board.rows()

    def _move(self, action: Action, cell: Cell) -> None:
        board = self._playthrough.board
        cell = board.grid.checked_cell(cell)
        if self._referee:
            ruling = finish(self._referee.rule(board, action, cell))
            self.unjudged_moves += ruling.gave_up
            if ruling.layout:
                self._playthrough.lay(ruling.layout)
        self._playthrough.make(Move(0, action, cell))


def record_of(game: Game) -> Record:
    """The game so far, for saving. It has no clock, so every move is at 0."""
    return game._playthrough.record


def seeded(seed: object) -> Random:
    """A random source from a caller's seed, which may be None."""
    if seed is None:
        return Random()
    if isinstance(seed, bool) or not isinstance(seed, SupportsIndex):
        raise ValueError(f"a seed is a whole number, not {seed!r}")
    return Random(index(seed))
