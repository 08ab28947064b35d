"""The review's screen: the board at the playhead, the timeline and the marks on it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from minesweeper.coach.analysis import Moment, MomentKind
from minesweeper.coach.slides import Mark, Slide
from minesweeper.engine.jobs import Job
from minesweeper.engine.loop import STEP_MS
from minesweeper.model.board import Status
from minesweeper.model.grid import Cell
from minesweeper.model.record import Record
from minesweeper.scenes import sharing
from minesweeper.scenes.board_screen import BoardScreen
from minesweeper.scenes.context import UNNOTICED_S, AppContext
from minesweeper.scenes.review import messages
from minesweeper.scenes.review.marks import MarkStop
from minesweeper.scenes.review.speed_page import SpeedPage
from minesweeper.scenes.review.study import Study
from minesweeper.scenes.routes import Route
from minesweeper.scenes.screen import Shortcuts
from minesweeper.ui import commands
from minesweeper.ui.board_view import BoardView
from minesweeper.ui.controls import Button, Callback, command_button, do_nothing
from minesweeper.ui.figure_strip import STRIP_HEIGHT, FigureStrip
from minesweeper.ui.frame import Frame, is_short
from minesweeper.ui.marks import draw_cursor
from minesweeper.ui.message_bar import Message
from minesweeper.ui.painter import Painter
from minesweeper.ui.pointer_path import draw_pointer_at, draw_pointer_path
from minesweeper.ui.timeline import Legend, Timeline, draw_waste
from minesweeper.ui.viewport import Viewport
from minesweeper.ui.widgets import Column, Widget

SPEEDS = (1, 2, 4, 8, 0.5)
TRAIL_MS = 700
ROW, LEGEND_HEIGHT = 36, 18


class ReviewScene(BoardScreen):
    def __init__(self, context: AppContext, record: Record, at: int | None = None) -> None:
        """It opens before the move `at`. Without one, a loss opens before its last move."""
        self.record = record
        self.has_details = context.settings.details
        self.study = Study(record, self._marks_found, is_racing=self.has_details)
        self.playback = self.study.playback
        self.board = self.playback.board
        super().__init__(context, BoardView(Viewport(self.board.grid), self.board.rows()))
        self.is_playing = False
        self.speed: float = SPEEDS[0]
        self.stop = MarkStop(self.study, context.jobs, self.viewport)
        self._at = at
        self._is_loaded = False
        self._strip = FigureStrip()
        self._job: Job | None = None

    def enter(self) -> None:
        super().enter()
        self._job = self.context.jobs.start(self.study.load(), lambda _: self._loaded())
        self._job.hurry(UNNOTICED_S)

    def leave(self) -> None:
        super().leave()
        self.is_playing = False
        if self._job:
            self._job.cancel()

    def focuslost(self) -> None:
        super().focuslost()
        self.is_playing = False

    def update(self, ms: int) -> None:
        super().update(ms)
        self.is_playing &= not self.coach.is_speaking
        if self.is_playing:
            self._go(self.playback.seek, self.playback.ms + ms * self.speed)
            self.is_playing = not self.playback.is_at_end

    def rest_ms(self) -> int | None:
        return STEP_MS if self.is_playing else super().rest_ms()

    def clock_ms(self) -> int:
        return int(self.playback.ms)

    def message(self) -> Message:
        progress = self._job.progress if self._job else 0
        if not self._is_loaded:
            return messages.loading(progress)
        if self.stop.mark and not self.coach.is_speaking:
            return messages.mark_message(
                self.stop.mark, self.study.marks, bool(self.stop.safe_cell)
            )
        overview = messages.overview(self.study, progress, with_details=self.has_details)
        return self.coach.message() or overview

    def has_lasting_words(self) -> bool:
        return bool(self.stop.mark) or super().has_lasting_words()

    def slide(self) -> Slide | None:
        return Slide("", "", {self.stop.safe_cell: Mark.SAFE}) if self.stop.safe_cell else None

    def buttons(self) -> list[Button]:
        context, coach = self.context, self.coach
        has_clues = self.board.status is Status.PLAYING
        can_play_on = self._is_loaded and not self.board.is_over
        odds = coach.toggle_odds if has_clues or coach.shows_odds else None
        buttons = [
            command_button(commands.BACK, context.scenes.pop),
            command_button(commands.SAVE, lambda: sharing.save(context, self.record)),
            command_button(commands.PLAY_ON, self._play_on if can_play_on else None),
            command_button(commands.ODDS, odds, lit=coach.shows_odds),
            command_button(commands.PUZZLE, self._puzzle if has_clues and self.stop.mark else None),
        ]
        if self.has_details:
            buttons.append(command_button(commands.SPEED_COACH, self._speed_coach()))
        return [
            *buttons,
            command_button(commands.HINT, self._prove if has_clues else None, "Proof"),
        ]

    def shortcuts(self) -> Shortcuts:
        return {
            **super().shortcuts(),
            commands.EXPORT: partial(sharing.save, self.context, self.record, ".evf"),
            commands.TO_START: partial(self._halt, self.playback.stop_before, 0),
            commands.TO_END: self._to_end,
        }

    def band_height(self) -> float:
        return ROW + LEGEND_HEIGHT * self._has_legend + STRIP_HEIGHT * self.has_details

    def extras(self, frame: Frame) -> list[Widget]:
        rows, playback, study = Column(frame.band.move(0, -4)), self.playback, self.study
        row = rows.take(ROW)
        transport = self._transport(row)
        left = transport[-1].rect.right + 8
        track = FRect(left, row.y, row.right - left, ROW)
        times = playback.ms, self.record.clock_ms
        seek = partial(self._halt, playback.seek)
        widgets: list[Widget] = [
            *transport,
            Timeline(track, "timeline", do_nothing, *times, study.marks, seek, self._jump),
        ]
        if self._has_legend:
            waste = study.pace.waste if study.pace and self.has_details else None
            widgets.append(Legend(rows.take(LEGEND_HEIGHT).move(0, 2), *times, study.marks, waste))
        if self.has_details and study.figures:
            figures = playback.figures()._replace(zini=study.figures.zini)
            strip = rows.take(STRIP_HEIGHT).move(0, 2)
            widgets.append(self._strip.widget(self.paint, strip, figures, self.context.pointer))
        return widgets

    def draw_board(self, paint: Painter, rect: FRect) -> None:
        super().draw_board(paint, rect)
        if self.coach.slide or not self._is_loaded:
            return
        playback, pace = self.playback, self.study.pace
        if pace and self.has_details and not (self.stop.mark or self.coach.odds_map):
            draw_waste(paint, self.viewport, pace.waste, playback.move_count)
        if (cell := self._next_cell) and not self.is_playing:
            draw_cursor(paint, self.viewport, cell)
        if self.stop.mark and self.stop.mark.origin:
            draw_pointer_at(paint, self.viewport, self.stop.mark.origin)
        elif self.is_playing or not (playback.is_at_end or self.coach.odds_map or self.stop.mark):
            draw_pointer_path(paint, self.viewport, playback.recent_trail(TRAIL_MS))

    @property
    def _has_legend(self) -> bool:
        """A short window has room for the legend or the figures."""
        return not (self.has_details and is_short(self.paint.bounds))

    @property
    def _next_cell(self) -> Cell | None:
        upcoming = self.record.moves[self.playback.move_count : self.playback.move_count + 1]
        return upcoming[0].cell if upcoming else None

    def _transport(self, row: FRect) -> list[Button]:
        step = partial(self._halt, self.playback.step)
        buttons = [
            Button(row, commands.LAST_MARK, self._mark_jump(-1), icon="previous"),
            Button(row, commands.STEP_BACK, partial(step, -1), icon="left"),
            Button(
                row,
                commands.PLAY_BACK,
                self._toggle_playing,
                icon="pause" if self.is_playing else "play",
                primary=True,
            ),
            Button(row, commands.STEP_ON, partial(step, 1), icon="right"),
            Button(row, commands.NEXT_MARK, self._mark_jump(1), icon="next"),
            Button(row, commands.SPEED, self._change_speed, label=f"{self.speed:g}×"),
        ]
        x = row.x
        for button, width in zip(buttons, (44, 44, 72, 44, 44, 58), strict=True):
            button.rect = FRect(x, row.y, width, row.h - 2)
            x += width + 4
        return buttons

    def _loaded(self) -> None:
        if not self._is_loaded:
            self._is_loaded = True
            if self._at is None and self.playback.last_board.status is Status.LOST:
                self._at = len(self.record.moves) - 1
            if self._at is None:
                self.is_playing = True
            else:
                self._halt(self.playback.stop_before, self._at)
        self._job = self.context.jobs.start(self.study.judge())

    def _marks_found(self) -> None:
        if not (self.is_playing or self.stop.mark):
            self.stop.follow_playhead()

    def _mark_jump(self, direction: int) -> Callback | None:
        mark = self.stop.beyond(direction)
        return partial(self._jump, mark) if mark else None

    def _jump(self, mark: Moment) -> None:
        self._halt(self.playback.stop_before, mark.move_index)
        self.stop.choose(mark)

    def _to_end(self) -> None:
        self._halt(self.playback.stop_before, len(self.record.moves))

    def _halt(self, go: Callable[..., None], where: float) -> None:
        self.is_playing = False
        self._go(go, where)
        self.stop.follow_playhead()

    def _go(self, go: Callable[..., None], where: float) -> None:
        if not self._is_loaded:
            return
        playback, before = self.playback, self.playback.move_count
        go(where)
        if playback.move_count != before:
            self.board = playback.board
            self.view.show(self.board.shown_rows())
            self.coach.board_changed()
            if playback.move_count and (cell := self.record.moves[playback.move_count - 1].cell):
                self.viewport.bring_into_view(cell)

    def _toggle_playing(self) -> None:
        if self.is_playing:
            self._halt(self.playback.seek, self.playback.ms)
        elif self._is_loaded:
            if self.playback.is_at_end:
                self._go(self.playback.stop_before, 0)
            self.stop.choose(None)
            self.coach.close()
            self.is_playing = True

    def _change_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def _prove(self) -> None:
        self.is_playing = False
        mark, safe_cell = self.stop.mark, self.stop.safe_cell
        if mark and mark.kind is MomentKind.MISTAKE and not self.board.is_open(mark.cell):
            self.coach.explain(mark.cell)
        elif safe_cell:
            self.coach.explain(safe_cell)
        else:
            self.coach.hint(self._next_cell)

    def _puzzle(self) -> None:
        self.context.scenes.open(Route.DRILL, self.record, self.playback.move_count)

    def _speed_coach(self) -> Callback | None:
        pace, figures = self.study.pace, self.study.figures
        if not (pace and figures):
            return None
        page = partial(
            SpeedPage, self.context, self.record, figures, pace, self._jump, self._to_end
        )
        return lambda: self.context.scenes.push(page())

    def _play_on(self) -> None:
        self.context.play(self.context.games.play_on(self.record, self.board))
