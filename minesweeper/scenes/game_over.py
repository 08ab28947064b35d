"""The result, on top of the play scene and with all of its board in view."""

from collections.abc import Callable
from functools import cached_property, partial

from minesweeper.coach.slides import Slide
from minesweeper.coach.verdict import Verdict, judge
from minesweeper.engine.events import Click, Key
from minesweeper.engine.loop import STEP_MS
from minesweeper.model.board import Board, Status
from minesweeper.model.level import Level
from minesweeper.model.moves import Change
from minesweeper.model.record import Aid
from minesweeper.model.replay import board_after
from minesweeper.scenes import play_messages, sharing
from minesweeper.scenes.board_screen import BoardScreen
from minesweeper.scenes.context import AppContext
from minesweeper.scenes.screen import Shortcuts
from minesweeper.ui import commands, words
from minesweeper.ui.board_view import BoardView
from minesweeper.ui.controls import Button, Callback, command_button
from minesweeper.ui.effects import LAST_FLAGS, MINE_REVEAL, Confetti
from minesweeper.ui.focus import control_at
from minesweeper.ui.frame import Frame
from minesweeper.ui.keymap import Command
from minesweeper.ui.message_bar import Message
from minesweeper.ui.status_bar import Smiley
from minesweeper.ui.viewport import Viewport
from minesweeper.ui.widgets import Drawing, Widget

DEAF_MS = 450  # a hand in full flight presses no button by accident


class GameOverScene(BoardScreen):
    def __init__(self, context: AppContext, viewport: Viewport, last_change: Change) -> None:
        self.game = game = context.games.current
        self.record, self.board = game.record, game.board
        self._concealed = BoardView(viewport, self.board.rows())
        self._revealed = BoardView(viewport, self.board.rows())
        super().__init__(context, self._revealed)
        self.is_won = self.board.status is Status.WON
        self.figures = self.game.playthrough.figures()
        self.verdict: Verdict | None = None
        self._ended_at = context.clock.now
        self._confetti: Confetti | None = None
        if not self.is_won:
            self._is_first_loss = Aid.UNDO not in self.record.aids
            work = judge(self.record, len(self.record.moves) - 1)
            context.jobs.start(work, self._judged, lambda error: None)
        if context.settings.reduced_motion:
            self._revealed.show(self.board.shown_rows())
        else:
            origin = (last_change.exploded or last_change.opened)[0]
            pace = LAST_FLAGS if self.is_won else MINE_REVEAL
            self._revealed.spread(self.board.shown_rows(), origin, pace)
            self._confetti = Confetti(context.rng) if self.is_won else None

    def _judged(self, verdict: Verdict) -> None:
        self.verdict = verdict
        if self._is_first_loss:
            self.context.store.blame(self.record, verdict.kind)

    def message(self) -> Message:
        if coached := self.coach.message():
            return coached
        message = Message("You opened a mine.", tag=play_messages.assisted(self.record))
        if self.is_won:
            message = play_messages.win(self.game)._replace(colour=self.paint.theme.safe)
        elif self.verdict:
            headline = self.verdict.slides[0]
            message = message._replace(title=headline.title, text=headline.text)
        return message._replace(figures=words.figures_line(self.figures))

    def buttons(self) -> list[Button]:
        context = self.context
        buttons = [
            command_button(commands.MENU, context.scenes.reset),
            command_button(commands.SAVE, lambda: sharing.save(context, self.record)),
            command_button(
                commands.RETRY, self._back_to_play(context.games.on_known_board, self.record)
            ),
            command_button(commands.REVIEW, lambda: context.review(self.record)),
        ]
        if not self.is_won:
            has_proof = self.verdict and len(self.verdict.slides) > 1
            why = self._explain if has_proof else None
            buttons.append(command_button(commands.HINT, why, self.coach.hint_label or "Why?"))
            buttons.append(command_button(commands.UNDO, self._back_to_play(self.game.undo)))
        return [*buttons, command_button(commands.NEW_GAME, self.smiley_action(), primary=True)]

    def shortcuts(self) -> Shortcuts:
        odds = None if self.is_won else self.coach.toggle_odds
        export = partial(sharing.save, self.context, self.record, ".evf")
        levels = zip(commands.CARDS, self.context.games.levels(), strict=False)
        next_game: dict[Command, Callback] = {
            key: partial(self._play, level) for key, level in levels
        }
        next_game[commands.PRESS] = self.smiley_action()
        return {
            **super().shortcuts(),
            commands.ODDS: odds,
            commands.EXPORT: export,
            **({} if self._is_deaf else next_game),
        }

    def clock_ms(self) -> int:
        return self.figures.time_ms

    def smiley_action(self) -> Callback:
        return self._back_to_play(self.context.games.restart)

    def coached_board(self) -> Board:
        return self._before_the_end

    @cached_property
    def _before_the_end(self) -> Board:
        return board_after(self.record, len(self.record.moves) - 1)

    def slide(self) -> Slide | None:
        if self.coach.message() or not self.verdict:
            return self.coach.slide
        return self.verdict.slides[0]

    @property
    def view(self) -> BoardView:
        """The coach reasons from what the player saw, so the mines hide again while it speaks."""
        return self._concealed if self.coach.message() else self._revealed

    def extras(self, frame: Frame) -> list[Widget]:
        if confetti := self._confetti:
            return [Drawing(frame.status, lambda paint, rect: confetti.draw(paint, rect.center))]
        return []

    def update(self, ms: int) -> None:
        super().update(ms)
        if self._confetti:
            self._confetti.update(ms)
            if self._confetti.is_over:
                self._confetti = None

    def rest_ms(self) -> int | None:
        return STEP_MS if self._confetti else super().rest_ms()

    def leave(self) -> None:
        super().leave()
        self.coach.stop()

    def mousepressed(self, click: Click) -> None:
        pressed = control_at(self.widgets(), click.position)
        if not self._is_deaf or isinstance(pressed, Smiley):
            super().mousepressed(click)

    def keypressed(self, key: Key) -> None:
        if commands.CURSOR.answers(key) and not self.focus.name:
            right, down = commands.ARROWS[key.code]
            self.viewport.pan(right * self.viewport.size, down * self.viewport.size)
        else:
            super().keypressed(key)

    @property
    def _is_deaf(self) -> bool:
        return self.context.clock.now - self._ended_at < DEAF_MS

    def _play(self, level: Level) -> None:
        self.context.play(self.context.games.new(level))

    def _explain(self) -> None:
        if self.coach.slide:
            self.coach.step(1)
        elif self.verdict:
            self.coach.teach(self.verdict.slides[1:])

    def _back_to_play(self, then: Callable[..., object], *arguments: object) -> Callback:
        def go_back() -> None:
            self.context.scenes.pop()
            then(*arguments)

        return go_back
