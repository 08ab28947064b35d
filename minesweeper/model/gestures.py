"""From mouse buttons to moves. Live play and imported replays share these rules."""

from enum import IntEnum
from typing import NamedTuple

from minesweeper.model.board import Board
from minesweeper.model.grid import Cell
from minesweeper.model.moves import Action, Intent


class MouseButton(IntEnum):
    LEFT = 1
    MIDDLE = 2
    RIGHT = 3


class MouseOptions(NamedTuple):
    """The player's choices about the mouse. The defaults are the rules of recorded games."""

    question_marks: bool = False
    double_click_chords: bool = False
    single_click_chords: bool = False
    flag_mode: bool = False  # the left button flags covered cells and chords numbers

    @property
    def mark(self) -> Action:
        return Action.CYCLE if self.question_marks else Action.FLAG


class Gestures:
    """The buttons' state. Every action uses the cell under the pointer at that very event."""

    def __init__(self, board: Board, options: MouseOptions | None = None) -> None:
        self.board = board
        self.options = options or MouseOptions()
        self.held: set[MouseButton] = set()
        self._spent = False  # this left press has chorded, so its release opens nothing
        self._shifted = False
        self._double = False
        self._clicked_number: Cell | None = None  # where a second click would be a double-click
        # A right press that changed nothing counts as a click only if no chord comes of it.
        self._idle_right: Intent | None = None

    def press(
        self, button: MouseButton, cell: Cell | None, *, shift: bool = False, double: bool = False
    ) -> Intent | None:
        self.held.add(button)
        if button is MouseButton.LEFT:
            self._spent, self._shifted, self._double = False, shift, double
        elif button is MouseButton.RIGHT and MouseButton.LEFT not in self.held:
            if cell is not None and not self.board.is_open(cell):
                return Intent(self.options.mark, cell)
            self._idle_right = Intent(self.options.mark, cell)
        return None

    def release(self, button: MouseButton, cell: Cell | None) -> Intent | None:
        if button not in self.held:
            return None
        both_down = self._both_down
        self.held.remove(button)
        if button is MouseButton.MIDDLE:
            return _chord(cell)
        idle_right, self._idle_right = self._idle_right, None
        if both_down:
            self._spent = True
            return _chord(cell, both_buttons=True)
        if button is MouseButton.RIGHT:
            return idle_right
        return None if self._spent else self._left_click(cell)

    def cancel(self) -> None:
        """Let go of every button without a move."""
        self.held.clear()
        self._idle_right = self._clicked_number = None

    def sunk(self, cell: Cell | None) -> list[Cell]:
        """The cells that the held buttons press down while the pointer is on `cell`."""
        if cell is None:
            return []
        if self._both_down or MouseButton.MIDDLE in self.held:
            return self.board.grid.block(cell)
        if MouseButton.LEFT not in self.held or self._spent:
            return []
        return self.board.grid.block(cell) if self._left_chords(cell) else [cell]

    @property
    def _both_down(self) -> bool:
        return MouseButton.LEFT in self.held and MouseButton.RIGHT in self.held

    def _left_click(self, cell: Cell | None) -> Intent | None:
        chords = self._left_chords(cell)
        self._clicked_number = cell if cell and self.board.is_open(cell) else None
        if chords:
            return _chord(cell)
        return Intent(self.options.mark if self.options.flag_mode else Action.OPEN, cell)

    def _left_chords(self, cell: Cell | None) -> bool:
        if self._shifted:
            return True
        if cell is None or not self.board.is_open(cell):
            return False
        options = self.options
        double = options.double_click_chords and self._double and cell == self._clicked_number
        return double or options.single_click_chords or options.flag_mode


def _chord(cell: Cell | None, both_buttons: bool = False) -> Intent | None:
    return Intent(Action.CHORD, cell, both_buttons) if cell else None
