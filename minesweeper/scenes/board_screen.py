"""Scenes that show a board between the status bar and the message bar."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from minesweeper.coach.slides import Slide
from minesweeper.engine.events import LEFT, Click, Modifiers, Point
from minesweeper.engine.loop import STEP_MS
from minesweeper.model.board import Board
from minesweeper.model.grid import Cell
from minesweeper.model.record import Record
from minesweeper.scenes import sharing
from minesweeper.scenes.coach_panel import CoachPanel
from minesweeper.scenes.context import AppContext
from minesweeper.scenes.screen import Screen, Shortcuts
from minesweeper.ui import commands
from minesweeper.ui.board_view import BoardView
from minesweeper.ui.controls import Button, Callback
from minesweeper.ui.frame import Frame, arrange
from minesweeper.ui.marks import draw_slide
from minesweeper.ui.message_bar import Message, message_bar
from minesweeper.ui.painter import Painter
from minesweeper.ui.panning import pan_controls
from minesweeper.ui.status_bar import counter_text, status_bar
from minesweeper.ui.tiles import Look
from minesweeper.ui.widgets import Drawing, Widget

WHEEL_CELLS = 3
NOTICE_CHECK_MS = 250


class BoardScreen(Screen):
    record: Record
    board: Board

    def __init__(self, context: AppContext, view: BoardView) -> None:
        super().__init__(context)
        self._view = view
        self.viewport = view.viewport
        self.coach = CoachPanel(context.jobs, self.viewport, self.coached_board)
        self._grabbed_at: Point | None = None

    @property
    def view(self) -> BoardView:
        return self._view

    def message(self) -> Message:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        raise NotImplementedError

    def clock_ms(self) -> int:
        raise NotImplementedError

    def mood(self) -> str:
        return {"won": "cool", "lost": "sad"}.get(self.board.status, "happy")

    def smiley_action(self) -> Callback | None:
        return None

    def coached_board(self) -> Board:
        return self.board

    def slide(self) -> Slide | None:
        return self.coach.slide

    def touched_cells(self) -> Mapping[Cell, Look]:
        return {}

    def band_height(self) -> float:
        return 0

    def extras(self, frame: Frame) -> list[Widget]:
        return []

    def widgets(self) -> list[Widget]:
        frame = self.frame()
        counter = counter_text(self.board.mines_left, self.board.level.mines)
        return [
            Drawing(frame.board, self.draw_board),
            *status_bar(frame.status, counter, self.mood(), self.clock_ms(), self.smiley_action()),
            *pan_controls(frame, self.viewport),
            *message_bar(
                self.paint, frame.message_bar, self.context.notice or self.message(), self.buttons()
            ),
            *self.extras(frame),
        ]

    def frame(self) -> Frame:
        return arrange(self.paint, self.viewport, self.band_height())

    def draw_board(self, paint: Painter, rect: FRect) -> None:
        if paint.theme.bevelled:
            paint.plate(rect.inflate(6, 6), paint.theme.lip, 0)
        self.view.draw(paint.canvas, paint.theme, self.touched_cells(), self.coach.odds_map)
        if slide := self.slide():
            draw_slide(paint, self.viewport, self.view.rows, slide)

    def shortcuts(self) -> Shortcuts:
        return {
            **super().shortcuts(),
            commands.ZOOM_IN: partial(self.viewport.zoom, 1),
            commands.ZOOM_OUT: partial(self.viewport.zoom, -1),
            commands.ZOOM_FIT: self.viewport.unzoom,
            commands.HINT_BACK: partial(self.coach.step, -1),
            commands.COPY: lambda: sharing.copy(self.context, self.record, self.board),
        }

    def cell_at(self, position: Point) -> Cell | None:
        return self.viewport.cell_at(self.paint.pixel(position))

    def enter(self) -> None:
        self.frame()

    def resize(self) -> None:
        self.frame()

    def update(self, ms: int) -> None:
        self.view.update(ms)
        self.context.dismiss_notice_if_read()  # it stands in for the bar's own words

    def rest_ms(self) -> int | None:
        return STEP_MS if self.view.wave else NOTICE_CHECK_MS if self.context.notice else None

    def leave(self) -> None:
        super().leave()
        self._grabbed_at = None

    def focuslost(self) -> None:
        super().focuslost()
        self._grabbed_at = None

    def grabs_board(self, click: Click) -> bool:
        """With Ctrl, the left button drags a board that is not all in view."""
        is_cropped = self.viewport.shown != self.viewport.board
        return click.button == LEFT and click.held.ctrl and is_cropped

    def mousepressed(self, click: Click) -> None:
        if self.grabs_board(click):
            self._grabbed_at = click.position
        else:
            super().mousepressed(click)

    def mousemoved(self, position: Point) -> None:
        super().mousemoved(position)
        if grabbed := self._grabbed_at:
            self.viewport.pan(
                *self.paint.pixel((grabbed[0] - position[0], grabbed[1] - position[1]))
            )
            self._grabbed_at = position

    def mousereleased(self, click: Click) -> None:
        super().mousereleased(click)
        self._grabbed_at = None

    def wheelmoved(self, x: float, y: float, held: Modifiers) -> None:
        notch = WHEEL_CELLS * self.viewport.size
        if held.ctrl:
            self.viewport.zoom(y, self.paint.pixel(self.context.pointer))
        elif held.shift:
            self.viewport.pan((x - y) * notch, 0)
        else:
            self.viewport.pan(x * notch, -y * notch)
