"""The rules as other programs see them."""

from minesweeper.model.board import Board, Status
from minesweeper.model.grid import Cell
from minesweeper.model.layout import Layout, level_of
from minesweeper.model.moves import Action


class Game:
    """One game on a given layout. Once it is won or lost, moves change nothing."""

    def __init__(self, layout: Layout) -> None:
        if not isinstance(layout, Layout):
            raise ValueError(f"a game needs a Layout, not {type(layout).__name__}")
        self._board = Board(level_of(layout), layout)

    @property
    def status(self) -> str:
        """One of "ready", "playing", "won" and "lost"."""
        return self._board.status.value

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
        board = self._board
        return board.shown_rows() if board.status is Status.WON else board.rows()

    def _move(self, action: Action, cell: Cell) -> None:
        self._board.apply(action, self._board.grid.checked_cell(cell))
