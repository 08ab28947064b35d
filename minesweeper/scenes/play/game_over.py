"""The result, on top of the play scene and with all of its board in view."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial

from pygame import FRect

from minesweeper.coach.analysis import Analysis, Moment, MomentKind
from minesweeper.coach.slides import Slide
from minesweeper.coach.summary import cleanliness
from minesweeper.coach.verdict import Verdict, judge
from minesweeper.coach.wording import phrases
from minesweeper.engine.events import Click, Key
from minesweeper.engine.jobs import in_thread
from minesweeper.engine.loop import STEP_MS
from minesweeper.language import say, say_count
from minesweeper.model.board import Board, Status
from minesweeper.model.figures import Figures, completed
from minesweeper.model.level import Level
from minesweeper.model.moves import Action, Change
from minesweeper.model.record import Aid
from minesweeper.model.rules import Grade
from minesweeper.scenes.common import sharing
from minesweeper.scenes.common.board_screen import BoardScreen
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.game_names import GRADES
from minesweeper.scenes.common.screen import Shortcuts
from minesweeper.scenes.play import messages
from minesweeper.solver.grading import grade_of
from minesweeper.solver.work import OverBudget, Work
from minesweeper.ui import words
from minesweeper.ui.board.effects import LAST_FLAGS, MINE_REVEAL, Confetti
from minesweeper.ui.board.frame import FIGURES_BAND, Frame
from minesweeper.ui.board.marks import draw_cursor
from minesweeper.ui.board.status_bar import Smiley
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.board.viewport import Viewport
from minesweeper.ui.figures.figure_strip import STRIP_HEIGHT, FigureStrip
from minesweeper.ui.keys import commands
from minesweeper.ui.keys.keymap import Command
from minesweeper.ui.painter import Painter
from minesweeper.ui.widgets.basic import Drawing, Widget
from minesweeper.ui.widgets.controls import Button, Callback, command_button
from minesweeper.ui.widgets.focus import control_at
from minesweeper.ui.widgets.message_bar import Message

DEAF_MS = 450  # a hand in full flight presses no button by accident


class GameOverScene(BoardScreen):
    def __init__(self, context: AppContext, viewport: Viewport, last_change: Change) -> None:
        self.game = game = context.games.current
        self.record, self.board = game.record, game.board
        self.is_won = self.board.status is Status.WON
        self._before = self.board if self.is_won else _before_the_loss(self.board)
        self._concealed = BoardView(viewport, self._before.rows())
        self._revealed = BoardView(viewport, self.board.rows())
        super().__init__(context, self._revealed)
        self.verdict: Verdict | None = None
        self.analysis = Analysis(self.record)
        self.grade: Grade | None = None
        self._strip = FigureStrip()
        self._ended_at = context.clock.now
        self._confetti: Confetti | None = None
        if not self.is_won:  # it outlives the scene, as the history needs it
            judged = partial(self._judged, Aid.UNDO not in self.record.aids)
            context.jobs.start(
                judge(self.record, len(self.record.moves) - 1), judged, lambda _: None
            )
        self._reveal(last_change)

    @cached_property
    def figures(self) -> Figures:
        """Only once they are wanted, since on a huge board they would hold up the last click."""
        return self.game.playthrough.figures()

    def _reveal(self, last_change: Change) -> None:
        if self.context.settings.reduced_motion:
            self._revealed.show(self.board.shown_rows())
            return
        origin = (last_change.exploded or last_change.opened)[0]
        timing = LAST_FLAGS if self.is_won else MINE_REVEAL
        self._revealed.spread(self.board.shown_rows(), origin, timing)
        self._confetti = Confetti(self.context.rng) if self.is_won else None

    def _judged(self, is_first_loss: bool, verdict: Verdict) -> None:
        self.verdict = verdict
        if is_first_loss:
            self.context.store.blame(self.record, verdict.kind)

    def _look_back(self) -> Work[None]:
        """All else that takes time to find out."""
        record = self.record
        if record.rules.is_no_guess and record.layout and record.start:
            with suppress(OverBudget):
                self.grade = yield from grade_of(record.layout, record.start)
        if self.is_won and not self.analysis.done:
            yield from self.analysis.run()
        if self.context.settings.details:
            self.figures = yield from in_thread(partial(completed, self.figures, record))

    def message(self) -> Message:
        if coached := self.coach.message():
            return coached
        message = Message("You opened a mine.", tag=messages.assisted(self.record))
        if self.is_won:
            message = messages.win(self.game)._replace(colour=self.paint.theme.safe)
        elif self.verdict:
            headline = self.verdict.slides[0]
            message = message._replace(title=headline.title, text=headline.text)
        facts = [phrases.seconds(self.record.clock_ms)]
        if self.grade:
            facts.append(say("{grade} board", grade=GRADES[self.grade]))
        if self.analysis.done and not self._guesses:
            facts.append(cleanliness(self.analysis))
        return message._replace(figures=words.DOT.join(facts))

    def has_lasting_words(self) -> bool:
        return True

    def buttons(self) -> list[Button]:
        context = self.context
        menu = command_button(commands.MENU, context.scenes.reset)
        retry = command_button(
            commands.RETRY, self._back_to_play(context.games.on_known_board, self.record)
        )
        review = command_button(commands.REVIEW, lambda: context.review(self.record))
        new_game = command_button(commands.NEW_GAME, self.smiley_action(), primary=self.is_won)
        if not self.is_won:
            undo = command_button(commands.UNDO, self._back_to_play(self.game.undo))
            why = command_button(
                commands.HINT, self.verdict and self._explain, "Why?", primary=True
            )
            return [menu, retry, review, undo, new_game, why]
        if guesses := self._guesses:
            one, many = "{guesses}: see it", "{guesses}: see them"
            review.label = say_count(len(guesses), one, many, guesses=cleanliness(self.analysis))
            review.action = partial(context.review, self.record, guesses[0].move_index)
        save = command_button(commands.SAVE, partial(sharing.save, context, self.record))
        return [menu, save, retry, review, new_game]

    def shortcuts(self) -> Shortcuts:
        odds = None if self.is_won else self.coach.toggle_odds
        save = partial(sharing.save, self.context, self.record)
        levels = zip(commands.CARDS, self.context.games.levels(), strict=False)
        next_game: dict[Command, Callback] = {
            key: partial(self._play, level) for key, level in levels
        }
        next_game[commands.PRESS] = self.smiley_action()
        return {
            **super().shortcuts(),
            commands.ODDS: odds,
            commands.SAVE: save,
            commands.EXPORT: partial(save, ".evf"),
            **({} if self._is_deaf or self.coach.is_speaking else next_game),
        }

    def clock_ms(self) -> int:
        return self.record.clock_ms

    def smiley_action(self) -> Callback:
        return self._back_to_play(self.context.games.restart)

    def coached_board(self) -> Board:
        return self._before

    def slide(self) -> Slide | None:
        return self.verdict.slides[0] if self.verdict and not self.coach.message() else None

    @property
    def view(self) -> BoardView:
        """The coach reasons from what the player saw, so the mines hide again while it speaks."""
        return self._concealed if self.coach.message() else self._revealed

    def draw_board(self, paint: Painter, rect: FRect) -> None:
        super().draw_board(paint, rect)
        if self.view is self._concealed:
            for cell in self.board.exploded:
                draw_cursor(paint, self.viewport, cell, paint.theme.danger)

    def band_height(self) -> float:
        return FIGURES_BAND if self.context.settings.details else 0  # as in play

    def extras(self, frame: Frame) -> list[Widget]:
        widgets: list[Widget] = []
        if confetti := self._confetti:
            widgets.append(Drawing(frame.status, lambda paint, at: confetti.draw(paint, at.center)))
        if self.context.settings.details:
            rect = FRect(frame.band.x, frame.band.y - 4, frame.band.w, STRIP_HEIGHT)
            pointer = self.context.pointer
            widgets.append(
                self._strip.widget(self.paint, rect, self.figures, pointer, is_won=self.is_won)
            )
        return widgets

    def update(self, ms: int) -> None:
        super().update(ms)
        if self._confetti:
            self._confetti.update(ms)
            if self._confetti.is_over:
                self._confetti = None

    def rest_ms(self) -> int | None:
        return STEP_MS if self._confetti else super().rest_ms()

    def enter(self) -> None:
        super().enter()
        self._looking_back = self.context.jobs.start(self._look_back())

    def leave(self) -> None:
        super().leave()
        self.coach.stop()
        self._looking_back.cancel()

    def mousepressed(self, click: Click) -> None:
        pressed = control_at(self.widgets(), click.position)
        if not self._is_deaf or isinstance(pressed, Smiley):
            super().mousepressed(click)

    def keypressed(self, key: Key) -> None:
        if (step := commands.cursor_step(key)) and not (self.focus.name or self.coach.chosen):
            self.viewport.pan(step[0] * self.viewport.size, step[1] * self.viewport.size)
        else:
            super().keypressed(key)

    @property
    def _guesses(self) -> list[Moment]:
        """Those of a win, but for blind opening clicks."""
        guesses = self.analysis.guesses if self.analysis.done else []
        return [guess for guess in guesses if guess.kind is not MomentKind.BLIND_CLICK]

    @property
    def _is_deaf(self) -> bool:
        return self.context.clock.now - self._ended_at < DEAF_MS

    def _play(self, level: Level) -> None:
        self.context.play(self.context.games.new(level))

    def _explain(self) -> None:
        """The verdict's proof, or else what was known of the cell."""
        if self.verdict and (proof := self.verdict.slides[1:]):
            self.coach.teach(proof)
        else:
            self.coach.explain(self.board.exploded[0])

    def _back_to_play(self, then: Callable[..., object], *arguments: object) -> Callback:
        def go_back() -> None:
            self.context.scenes.pop()
            then(*arguments)

        return go_back


def _before_the_loss(board: Board) -> Board:
    """An undo on a copy is quicker than a replay, but the player did not yet know this mine."""
    before = board.copy()
    before.apply(Action.UNDO, None)
    before.mines_hit = board.mines_hit
    return before
