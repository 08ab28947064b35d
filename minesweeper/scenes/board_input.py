"""The player's hands on the board: mouse gestures and the keyboard's cursor, as moves."""

from minesweeper.engine.events import Click, Key
from minesweeper.model.board import COVERED, Board
from minesweeper.model.gestures import Gestures, MouseButton, MouseOptions
from minesweeper.model.grid import Cell
from minesweeper.model.moves import Action, Intent
from minesweeper.scenes.context import AppContext
from minesweeper.ui import commands
from minesweeper.ui.tiles import HOVERED, SUNK, Look
from minesweeper.ui.viewport import Viewport

LONG_STEP = 5


class BoardInput:
    def __init__(self, context: AppContext, viewport: Viewport, board: Board) -> None:
        self._context = context
        self._viewport = viewport
        self.gestures = Gestures(board)
        self.cursor: Cell | None = None  # shown only while the keyboard is in use

    @property
    def pointed_cell(self) -> Cell | None:
        return self._viewport.cell_at(self._context.paint.pixel(self._context.pointer))

    @property
    def is_pressing(self) -> bool:
        return bool(self.gestures.sunk(self.pointed_cell))

    def looks(self, *, hover: bool) -> dict[Cell, Look]:
        cell = self.pointed_cell
        if self.gestures.held:
            return dict.fromkeys(self.gestures.sunk(cell), SUNK)
        is_covered = cell and self.gestures.board.face(cell) == COVERED
        return {cell: HOVERED} if hover and cell and is_covered and not self.cursor else {}

    def press(self, click: Click) -> Intent | None:
        self.cursor = None
        self.gestures.options = self._mouse_options()
        button, cell = MouseButton(click.button), self.pointed_cell
        return self.gestures.press(button, cell, shift=click.held.shift, double=click.double)

    def release(self, click: Click) -> Intent | None:
        return self.gestures.release(MouseButton(click.button), self.pointed_cell)

    def key(self, key: Key, home: Cell) -> Intent | None:
        """Keys act at the cursor, or else under the pointer. The cursor first shows at `home`."""
        cell, step = self.cursor or self.pointed_cell, commands.cursor_step(key)
        if cell is None or step:
            length = LONG_STEP if key.held.shift else 1
            self.cursor = self._stepped(self.cursor, step, length) if self.cursor and step else home
            self._viewport.bring_into_view(self.cursor)
            return None
        if key.repeated:
            return None
        if commands.FLAG.answers(key):
            return Intent(self._mouse_options().mark, cell)
        return Intent(Action.CHORD if self.gestures.board.is_open(cell) else Action.OPEN, cell)

    def _stepped(self, cell: Cell, step: tuple[int, int], length: int) -> Cell:
        grid, (right, down) = self._viewport.grid, step
        x, y = cell[0] + right * length, cell[1] + down * length
        return min(max(x, 0), grid.width - 1), min(max(y, 0), grid.height - 1)

    def _mouse_options(self) -> MouseOptions:
        settings = self._context.settings
        return MouseOptions(
            question_marks=settings.question_marks,
            double_click_chords=settings.double_click_chords,
            single_click_chords=settings.single_click_chords,
            flag_mode=self._context.flag_mode,
        )
