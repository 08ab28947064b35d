"""A game played back, with the coach's view of every move."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from minesweeper.coach.analysis import Analysis, Moment
from minesweeper.engine.loop import STEP_MS
from minesweeper.model.board import Status
from minesweeper.model.playback import Playback
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Record
from minesweeper.scenes import sharing
from minesweeper.scenes.board_screen import BoardScreen
from minesweeper.scenes.context import AppContext
from minesweeper.scenes.review_messages import moment_message, summary
from minesweeper.scenes.screen import Shortcuts
from minesweeper.ui import commands, words
from minesweeper.ui.board_view import BoardView
from minesweeper.ui.controls import Button, Callback, command_button, do_nothing
from minesweeper.ui.frame import Frame, board_room
from minesweeper.ui.marks import draw_cursor
from minesweeper.ui.message_bar import WIDE, Message
from minesweeper.ui.painter import RIGHT, TINY, Painter
from minesweeper.ui.pointer_path import draw_pointer_path
from minesweeper.ui.timeline import Timeline, draw_legend
from minesweeper.ui.viewport import Viewport
from minesweeper.ui.widgets import Drawing, Text, Widget

SPEEDS = (1, 2, 4, 8, 0.5)
TRAIL_MS = 700
ROW = 36


class ReviewScene(BoardScreen):
    def __init__(self, context: AppContext, record: Record, at: int | None = None) -> None:
        self.record = record
        self.playback = Playback(record)
        self.board = self.playback.board
        super().__init__(context, BoardView(Viewport(self.board.grid), self.board.rows()))
        self.outcome = Playthrough(record)
        self.figures = self.outcome.figures()
        self.analysis = Analysis(record)
        self.is_playing = True
        self.speed: float = SPEEDS[0]

    def enter(self) -> None:
        super().enter()
        self._job = None if self.analysis.done else self.context.jobs.start(self.analysis.run())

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
        if self.is_playing:
            self._moved(self.playback.seek, self.playback.ms + ms * self.speed)
            self.is_playing = not self.playback.is_at_end

    def rest_ms(self) -> int | None:
        return STEP_MS if self.is_playing else super().rest_ms()

    def clock_ms(self) -> int:
        return int(self.playback.ms)

    def message(self) -> Message:
        moment = self._moment()
        if self.coach.slide or not moment:
            progress = self._job.progress if self._job and self._job.active else None
            overall = summary(self.outcome, self.figures, self.analysis, progress)
            return self.coach.message() or overall
        return moment_message(moment, self.analysis.moments)

    def buttons(self) -> list[Button]:
        context, coach, is_live = self.context, self.coach, not self.board.is_over
        has_clues = self.board.status is Status.PLAYING
        odds = coach.toggle_odds if has_clues or coach.shows_odds else None
        return [
            command_button(commands.BACK, context.scenes.pop),
            command_button(commands.SAVE, lambda: sharing.save(context, self.record)),
            command_button(commands.PLAY_ON, self._play_on if is_live else None),
            command_button(commands.SPEED, self._change_speed, f"Speed {self.speed:g}×"),
            command_button(commands.ODDS, odds, lit=coach.shows_odds),
            command_button(
                commands.HINT, self._prove if has_clues else None, coach.hint_label or "Proof"
            ),
        ]

    def shortcuts(self) -> Shortcuts:
        return {
            **super().shortcuts(),
            commands.EXPORT: partial(sharing.save, self.context, self.record, ".evf"),
            commands.TO_START: self._stopping(self.playback.stop_before, 0),
            commands.TO_END: self._stopping(self.playback.stop_before, len(self.record.moves)),
        }

    def band_height(self) -> float:
        return ROW + 20 if board_room(self.paint.bounds).w >= WIDE else 2 * ROW + 26

    def extras(self, frame: Frame) -> list[Widget]:
        band, playback, moments = frame.band.move(0, -6), self.playback, self.analysis.moments
        is_wide = band.w >= WIDE
        transport = self._transport(FRect(band.x, band.y + (8 if is_wide else ROW + 22), 0, ROW))
        left = transport[-1].rect.right + 12 if is_wide else band.x
        track = FRect(left, band.y, band.right - left, ROW)
        legend = FRect(track.x + 2, track.bottom, track.w - 4, 18)
        clock = FRect(0, 0, 128, 18).move_to(right=legend.right - 6)
        clock.centery = legend.centery if is_wide else transport[-1].rect.centery
        time = f"{playback.ms / 1000:.2f} of {words.seconds(self.record.clock_ms)}"
        seek, jump = partial(self._stop, playback.seek), self._jump
        return [
            Timeline(
                track,
                "timeline",
                do_nothing,
                playback.ms,
                self.record.clock_ms,
                moments,
                seek,
                jump,
            ),
            Drawing(legend, partial(draw_legend, moments)),
            Text(clock, time, TINY, self.paint.theme.quiet, RIGHT),
            *transport,
        ]

    def draw_board(self, paint: Painter, rect: FRect) -> None:
        super().draw_board(paint, rect)
        if self.coach.slide:
            return
        for move in self.record.moves[self.playback.move_count :][:1]:
            if move.cell and not self.is_playing:
                draw_cursor(paint, self.viewport, move.cell)
        if self.is_playing or not (self.playback.is_at_end or self.coach.odds_map):
            draw_pointer_path(paint, self.viewport, self.playback.recent_trail(TRAIL_MS))

    def _transport(self, start: FRect) -> list[Button]:
        step = self.playback.step
        row = [
            (commands.LAST_MARK, self._mark_jump(-1), "previous"),
            (commands.STEP_BACK, self._stopping(step, -1), "left"),
            (commands.PLAY_BACK, self._toggle_playing, "pause" if self.is_playing else "play"),
            (commands.STEP_ON, self._stopping(step, 1), "right"),
            (commands.NEXT_MARK, self._mark_jump(1), "next"),
        ]
        buttons, x = [], start.x
        for command, action, icon in row:
            is_main = command is commands.PLAY_BACK
            rect = FRect(x, start.y, 78 if is_main else 50, start.h)
            buttons.append(Button(rect, command, action, icon=icon, primary=is_main))
            x = rect.right + 6
        return buttons

    def _moment(self) -> Moment | None:
        """What there is to say of the next move, while the playback stands before it."""
        here = [m for m in self.analysis.moments if m.move_index == self.playback.move_count]
        return here[-1] if here and not self.is_playing else None

    def _mark_jump(self, direction: int) -> Callback | None:
        here = self.playback.move_count
        beyond = [m for m in self.analysis.moments if (m.move_index - here) * direction > 0]
        if direction > 0 and self.is_playing:
            beyond = [m for m in self.analysis.moments if m.move_index >= here]
        return partial(self._jump, beyond[0 if direction > 0 else -1]) if beyond else None

    def _jump(self, moment: Moment) -> None:
        self._stop(self.playback.stop_before, moment.move_index)
        self.viewport.bring_into_view(moment.cell)

    def _stopping(self, go: Callable[[int], None], where: int) -> Callback:
        return partial(self._stop, go, where)

    def _stop(self, go: Callable[..., None], where: float) -> None:
        self.is_playing = False
        self._moved(go, where)

    def _moved(self, go: Callable[..., None], where: float) -> None:
        playback, before = self.playback, self.playback.move_count
        go(where)
        if playback.move_count != before:
            self.board = playback.board
            self.view.show(self.board.shown_rows())
            self.coach.position_changed()
            if playback.move_count and (cell := self.record.moves[playback.move_count - 1].cell):
                self.viewport.bring_into_view(cell)

    def _toggle_playing(self) -> None:
        if self.playback.is_at_end:
            self._stop(self.playback.stop_before, 0)
        self.is_playing = not self.is_playing

    def _change_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def _prove(self) -> None:
        self.is_playing = False
        upcoming = self.record.moves[self.playback.move_count :][:1]
        self.coach.hint(upcoming[0].cell if upcoming else None)

    def _play_on(self) -> None:
        self.context.play(self.context.games.play_on(self.record, self.board))
