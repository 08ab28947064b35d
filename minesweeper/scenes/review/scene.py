"""The review's screen: the board at the playhead, the timeline and the marks on it."""

from functools import partial

from pygame import FRect

from minesweeper.coach.analysis import MomentKind
from minesweeper.coach.slides import Mark, Slide
from minesweeper.coach.speed.waste import Waste
from minesweeper.engine.jobs import Job
from minesweeper.engine.loop import STEP_MS
from minesweeper.model.board import Status
from minesweeper.model.grid import Cell
from minesweeper.model.record import Record
from minesweeper.scenes.common import sharing
from minesweeper.scenes.common.board_screen import BoardScreen
from minesweeper.scenes.common.context import UNNOTICED_S, AppContext
from minesweeper.scenes.common.routes import Route
from minesweeper.scenes.common.screen import Shortcuts
from minesweeper.scenes.review import messages
from minesweeper.scenes.review.mark_stop import MarkStop
from minesweeper.scenes.review.playhead import Playhead
from minesweeper.scenes.review.speed_page import SpeedPage
from minesweeper.scenes.review.study import Study
from minesweeper.ui.board.frame import Frame, is_short
from minesweeper.ui.board.marks import draw_cursor
from minesweeper.ui.board.pointer_path import draw_pointer_at, draw_pointer_path
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.board.viewport import Viewport
from minesweeper.ui.figures.figure_strip import STRIP_HEIGHT, FigureStrip
from minesweeper.ui.figures.timeline import Legend, Timeline, draw_waste
from minesweeper.ui.keys import commands
from minesweeper.ui.painter import Painter
from minesweeper.ui.widgets.basic import GAP, Column, Widget
from minesweeper.ui.widgets.controls import Button, command_button, do_nothing
from minesweeper.ui.widgets.message_bar import Message

TRAIL_MS = 700
ROW, LEGEND_HEIGHT, FIGURES_ROW = 36, 18, STRIP_HEIGHT + 12


class ReviewScene(BoardScreen):
    def __init__(self, context: AppContext, record: Record, at: int | None = None) -> None:
        """It opens before the move `at`. Without one, a loss opens before its last move."""
        self.record = record
        self.has_details = context.settings.details
        self.study = Study(record, self._marks_found, is_racing=self.has_details)
        self.playback = self.study.playback
        self.board = self.playback.board
        super().__init__(context, BoardView(Viewport(self.board.grid), self.board.rows()))
        self.stop = MarkStop(self.study, context.jobs, self.viewport)
        self.playhead = Playhead(self.playback, self.stop, self._show_board, self.coach.close)
        self._at = at
        self._strip = FigureStrip()
        self._job: Job | None = None

    def enter(self) -> None:
        super().enter()
        self._job = self.context.jobs.start(self.study.load(), lambda _: self._loaded())
        self._job.hurry(UNNOTICED_S)

    def leave(self) -> None:
        super().leave()
        self.playhead.is_playing = False
        if self._job:
            self._job.cancel()

    def focuslost(self) -> None:
        super().focuslost()
        self.playhead.is_playing = False

    def update(self, ms: int) -> None:
        super().update(ms)
        self.playhead.is_playing &= not self.coach.is_speaking
        self.playhead.update(ms)

    def rest_ms(self) -> int | None:
        return STEP_MS if self.playhead.is_playing else super().rest_ms()

    def clock_ms(self) -> int:
        return int(self.playback.ms)

    def message(self) -> Message:
        progress = self._job.progress if self._job else 0
        if not self.playhead.is_loaded:
            return messages.loading(progress)
        if self.stop.mark and not self.coach.is_speaking:
            return messages.mark_message(self.stop.mark, shows_tick=bool(self.stop.safe_cell))
        overview = messages.overview(self.study, progress, with_details=self.has_details)
        return self.coach.message() or overview

    def has_lasting_words(self) -> bool:
        return bool(self.stop.mark) or super().has_lasting_words()

    def slide(self) -> Slide | None:
        return Slide("", "", {self.stop.safe_cell: Mark.SAFE}) if self.stop.safe_cell else None

    def buttons(self) -> list[Button]:
        context, coach = self.context, self.coach
        has_clues = self.board.status is Status.PLAYING
        can_play_on = self.playhead.is_loaded and not self.board.is_over
        odds = coach.toggle_odds if has_clues or coach.shows_odds else None
        buttons = [
            command_button(commands.BACK, context.scenes.pop),
            command_button(commands.SAVE, lambda: sharing.save(context, self.record)),
            command_button(commands.PLAY_ON, self._play_on if can_play_on else None),
            command_button(commands.ODDS, odds, lit=coach.shows_odds),
            command_button(commands.PUZZLE, self._puzzle if has_clues and self.stop.mark else None),
        ]
        if self.has_details:
            speed_coach = self._speed_coach if self.playhead.is_loaded else None
            buttons.append(command_button(commands.SPEED_COACH, speed_coach))
        return [
            *buttons,
            command_button(commands.HINT, self._prove if has_clues else None, "Proof"),
        ]

    def shortcuts(self) -> Shortcuts:
        return {
            **super().shortcuts(),
            commands.EXPORT: partial(sharing.save, self.context, self.record, ".evf"),
            commands.TO_START: partial(self.playhead.stop_before, 0),
            commands.TO_END: self.playhead.stop_at_end,
        }

    def status(self, rect: FRect) -> list[Widget]:
        """A short window has no row to spare, so the figures replace the face and the timer."""
        if not (self.has_details and is_short(self.paint.bounds)):
            return super().status(rect)
        band = self.frame().band
        counter = super().status(FRect(band.x, rect.y, band.w, rect.h))[0]
        left = counter.rect.right + GAP
        return [counter, *self._figures(FRect(left, rect.y, band.right - left, rect.h))]

    def band_height(self) -> float:
        return ROW + LEGEND_HEIGHT + (FIGURES_ROW if self._has_figures_row else 0)

    def extras(self, frame: Frame) -> list[Widget]:
        rows, playhead, marks = Column(frame.band.move(0, -4)), self.playhead, self.study.marks
        row = rows.take(ROW)
        buttons = playhead.buttons(row)
        left = buttons[-1].rect.right + GAP
        track = FRect(left, row.y, row.right - left, ROW)
        times = self.playback.ms, self.record.clock_ms
        legend, figures = rows.take(LEGEND_HEIGHT), rows.take(STRIP_HEIGHT).move(0, 8)
        return [
            *buttons,
            Timeline(track, "timeline", do_nothing, *times, marks, playhead.seek, playhead.jump),
            Legend(legend.move(0, 2), *times, marks, self._waste),
            *(self._figures(figures) if self._has_figures_row else ()),
        ]

    def draw_board(self, paint: Painter, rect: FRect) -> None:
        super().draw_board(paint, rect)
        if self.coach.slide or not self.playhead.is_loaded:
            return
        playback, is_playing = self.playback, self.playhead.is_playing
        if (waste := self._waste) and not (self.stop.mark or self.coach.odds_map):
            draw_waste(paint, self.viewport, waste, playback.move_count)
        if (cell := self._next_cell) and not is_playing:
            draw_cursor(paint, self.viewport, cell)
        if self.stop.mark and self.stop.mark.origin:
            draw_pointer_at(paint, self.viewport, self.stop.mark.origin)
        elif is_playing or not (playback.is_at_end or self.coach.odds_map or self.stop.mark):
            draw_pointer_path(paint, self.viewport, playback.recent_trail(TRAIL_MS))

    @property
    def _has_figures_row(self) -> bool:
        return self.has_details and not is_short(self.paint.bounds)

    @property
    def _waste(self) -> Waste | None:
        return self.study.pace.waste if self.study.pace and self.has_details else None

    @property
    def _next_cell(self) -> Cell | None:
        upcoming = self.record.moves[self.playback.move_count : self.playback.move_count + 1]
        return upcoming[0].cell if upcoming else None

    def _figures(self, rect: FRect) -> list[Widget]:
        if not self.study.figures:
            return []
        figures = self.playback.figures()._replace(zini=self.study.figures.zini)
        return [self._strip.widget(self.paint, rect, figures, self.context.pointer)]

    def _loaded(self) -> None:
        playhead = self.playhead
        if not playhead.is_loaded:
            playhead.is_loaded = True
            if self._at is not None:
                playhead.stop_before(self._at)
            elif self.playback.last_board.status is Status.LOST:
                playhead.stop_before(len(self.record.moves) - 1)
            else:
                playhead.is_playing = True
        self._job = self.context.jobs.start(self.study.judge())

    def _marks_found(self) -> None:
        if not (self.playhead.is_playing or self.stop.mark):
            self.stop.follow_playhead()

    def _show_board(self) -> None:
        self.board, made = self.playback.board, self.playback.move_count
        self.view.show(self.board.shown_rows())
        self.coach.board_changed()
        if made and (cell := self.record.moves[made - 1].cell):
            self.viewport.bring_into_view(cell)

    def _prove(self) -> None:
        self.playhead.is_playing = False
        mark, safe_cell = self.stop.mark, self.stop.safe_cell
        if mark and mark.kind is MomentKind.MISTAKE and not self.board.is_open(mark.cell):
            self.coach.explain(mark.cell)
        elif safe_cell:
            self.coach.explain(safe_cell)
        else:
            self.coach.hint(self._next_cell)

    def _puzzle(self) -> None:
        self.context.scenes.open(Route.DRILL, self.record, self.playback.move_count)

    def _speed_coach(self) -> None:
        waiting = Message("Looking at every move…")
        self.context.wait_for(waiting, self.study.judge(), lambda _: self._open_speed_page())

    def _open_speed_page(self) -> None:
        pace, figures = self.study.pace, self.study.figures
        assert pace and figures, "the game is judged"
        ways_back = self.playhead.jump, self.playhead.stop_at_end
        self.context.scenes.push(SpeedPage(self.context, self.record, figures, pace, *ways_back))

    def _play_on(self) -> None:
        self.context.play(self.context.games.play_on(self.record, self.board))
