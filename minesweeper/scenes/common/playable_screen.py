"""Scenes whose board takes moves: mouse gestures, the keyboard's cursor and flag mode."""

from collections.abc import Mapping

from pygame import FRect

from minesweeper.engine.events import Click, Key
from minesweeper.model.board import COVERED, Board
from minesweeper.model.gestures import Gestures, MouseButton, MouseOptions
from minesweeper.model.grid import Cell
from minesweeper.model.moves import Action, Intent
from minesweeper.scenes.common.board_screen import BoardScreen
from minesweeper.ui.board.marks import draw_cursor
from minesweeper.ui.board.tiles import HOVERED, SUNK, Look
from minesweeper.ui.keys import commands
from minesweeper.ui.painter import Painter
from minesweeper.ui.widgets.controls import Button

LONG_STEP = 5


class PlayableScreen(BoardScreen):
    flag_mode = False
    keyboard_cell: Cell | None = None  # the cursor, which shows only while keys are in use

    def move(self, intent: Intent) -> None:
        raise NotImplementedError

    def takes_moves(self) -> bool:
        raise NotImplementedError

    def home_cell(self) -> Cell:
        """Where the cursor first shows."""
        raise NotImplementedError

    def take_up(self, board: Board) -> None:
        self.board, self.gestures = board, Gestures(board)

    def flag_switch(self) -> Button:
        def toggle() -> None:
            self.flag_mode = not self.flag_mode

        return Button(FRect(), commands.FLAG_MODE, toggle, switch=self.flag_mode)

    def cursor(self) -> Cell | None:
        return self.keyboard_cell

    def mood(self) -> str:
        return "worried" if self.gestures.sunk(self._under_pointer) else "happy"

    def touched_cells(self) -> Mapping[Cell, Look]:
        cell = self._under_pointer
        if not cell or self.focus.pressed or not self.takes_moves():
            return {}
        if self.gestures.held:
            return dict.fromkeys(self.gestures.sunk(cell), SUNK)
        is_plain = self.board.face(cell) == COVERED and not self.coach.odds_map
        return {cell: HOVERED} if is_plain and not self.keyboard_cell else {}

    def hurry_cells(self) -> None:
        """A click waits for no bar or button."""
        if (window := self.context.window).presents_parts:
            window.present(self.paint.canvas.paint_ahead(window.surface, self.view))

    def draw_board(self, paint: Painter, rect: FRect) -> None:
        super().draw_board(paint, rect)
        if self.keyboard_cell and self.takes_moves() and not self.coach.chosen:
            draw_cursor(paint, self.viewport, self.keyboard_cell)

    def leave(self) -> None:
        super().leave()
        self.gestures.cancel()

    def focuslost(self) -> None:
        super().focuslost()
        self.gestures.cancel()

    def mousepressed(self, click: Click) -> None:
        if self.coach_takes_click(click):
            return
        cell = self._under_pointer
        is_for_board = self.takes_moves() and not self.grabs_board(click)
        if not (is_for_board and (cell or self.gestures.held)):
            super().mousepressed(click)
        if is_for_board and not self.focus.pressed:  # a press beside the board can be dragged on
            self.focus.name = self.keyboard_cell = None
            self.gestures.options = self._mouse_options()
            button, shift = MouseButton(click.button), click.held.shift
            self._make(self.gestures.press(button, cell, shift=shift, double=click.double))

    def mousereleased(self, click: Click) -> None:
        super().mousereleased(click)
        self._make(self.gestures.release(MouseButton(click.button), self._under_pointer))

    def keypressed(self, key: Key) -> None:
        if self.coach_takes_key(key):
            return
        step = commands.cursor_step(key)
        is_move = commands.OPEN.answers(key) or commands.FLAG.answers(key)
        cell = self.keyboard_cell or self._under_pointer
        if not (self.takes_moves() and (step or (is_move and not self.focus.name))):
            super().keypressed(key)
            if self.coach.is_speaking:
                self.gestures.cancel()  # or a held button would open what the coach points at
        elif step or not cell:
            self._move_cursor(step or (0, 0), LONG_STEP if key.held.shift else 1)
        elif not key.repeated:
            action = Action.CHORD if self.board.is_open(cell) else Action.OPEN
            is_flag = commands.FLAG.answers(key)
            self.move(Intent(self._mouse_options().mark if is_flag else action, cell))

    @property
    def _under_pointer(self) -> Cell | None:
        return self.cell_at(self.context.pointer)

    def _make(self, intent: Intent | None) -> None:
        if intent and self.takes_moves():
            self.move(intent)

    def _move_cursor(self, step: tuple[int, int], length: int) -> None:
        if cell := self.keyboard_cell:
            x, y, grid = cell[0] + step[0] * length, cell[1] + step[1] * length, self.board.grid
            cell = min(max(x, 0), grid.width - 1), min(max(y, 0), grid.height - 1)
        self.focus.name, self.keyboard_cell = None, cell or self.home_cell()
        self.viewport.bring_into_view(self.keyboard_cell)

    def _mouse_options(self) -> MouseOptions:
        settings = self.context.settings
        return MouseOptions(
            question_marks=settings.question_marks,
            double_click_chords=settings.double_click_chords,
            single_click_chords=settings.single_click_chords,
            flag_mode=self.flag_mode,
        )
