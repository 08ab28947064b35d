"""The three-minute run: as many puzzles as possible, and ever harder."""

from minesweeper.coach.learn.skill import theme_for_run
from minesweeper.coach.learn.themes import PuzzleTheme
from minesweeper.engine.events import Click
from minesweeper.language import say, say_count
from minesweeper.live.stopwatch import Stopwatch
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.learn.exercise import NEXT, SECOND_MS, SKIP
from minesweeper.scenes.learn.puzzle_screen import PuzzleScreen
from minesweeper.ui.keys import commands
from minesweeper.ui.keys.keymap import declare
from minesweeper.ui.widgets.controls import Button, Callback, command_button
from minesweeper.ui.widgets.message_bar import Message

START = declare("run.start", "Start", "Enter", "Space")
AGAIN = declare("run.again", "Run again", "R")  # no key that a hurried hand is pressing

RUN_MS = 180_000
PENALTY_MS = 10_000


class RunScene(PuzzleScreen):
    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._reset()
        self._has_begun = False

    @property
    def left_ms(self) -> int:
        return max(RUN_MS - self._penalty_ms - self._clock.elapsed, 0)

    def takes_moves(self) -> bool:
        return super().takes_moves() and self.left_ms > 0

    def next_theme(self) -> PuzzleTheme:
        return theme_for_run(self.score, self.context.rng)

    def go_on(self) -> None:
        if self._has_begun and self.left_ms:
            self._clock.start()
            super().go_on()

    def attempted(self, is_right: bool) -> None:
        super().attempted(is_right)
        if is_right:
            self.score += 1
            self.training.note_run(self._begun_at, self.score)
        else:
            self._penalty_ms += PENALTY_MS
            self._clock.stop()  # while the reason is read

    def solved(self) -> None:
        self.go_on()

    def caption(self) -> str:
        best = max(self._best, self.score)
        return say(
            "Three-minute run  ·  score {score}  ·  best {best}", score=self.score, best=best
        )

    def message(self) -> Message:
        if not self._has_begun:
            text = say(
                "Solve as many puzzles as you can. They get harder as you go. A wrong cell or a "
                "skip costs {seconds} seconds.",
                seconds=PENALTY_MS // SECOND_MS,
            )
            return Message(say("Three minutes."), text)
        return super().message() if self.left_ms or self.coach.slide else self._final_score()

    def question(self) -> Message:
        if self.is_clean:
            return super().question()
        title = say("That cost {seconds} seconds.", seconds=PENALTY_MS // SECOND_MS)
        return Message(title, say("This puzzle no longer scores. The clock waits for the next."))

    def buttons(self) -> list[Button]:
        if self.coach.slide:  # the next puzzle matters more than flags on this one
            close, switch, other, step = super().buttons()
            back = [other] if other.name == commands.HINT_BACK else []
            return [close, *[switch] * self.flag_mode, self.onward_button(), *back, step]
        if not self._has_begun:
            return [self.leave_button(), command_button(START, self._start_run, primary=True)]
        if not self.left_ms:
            return [self.leave_button(), command_button(AGAIN, self._start_run, primary=True)]
        return [self.leave_button(), *self.switches(), self.onward_button()]

    def onward_button(self) -> Button:
        if self.is_clean:
            return command_button(SKIP, self._skip)
        go_on = self.go_on if self.left_ms else None
        return command_button(NEXT, go_on, say("Next puzzle"), primary=not self.coach.slide)

    def mousepressed(self, click: Click) -> None:
        """The covered board invites a click, so that starts the run too."""
        if not self._has_begun and self.cell_at(click.position):
            self._start_run()
        else:
            super().mousepressed(click)

    def smiley_action(self) -> Callback | None:
        return None

    def clock_ms(self) -> int:
        return self.left_ms + SECOND_MS - 1  # it shows 0 only once the time is up

    def ms_to_tick(self) -> int | None:
        is_running = self._clock.running and self.left_ms
        return (self.left_ms - 1) % SECOND_MS + 1 if is_running else None

    def _reset(self) -> None:
        self.score = self._penalty_ms = 0
        self._best = self.training.best_run()
        self._begun_at = self.context.games.calendar()
        self._clock = Stopwatch(self.context.clock)

    def _start_run(self) -> None:
        self._reset()
        self._has_begun = True
        self.go_on()

    def _skip(self) -> None:
        self._penalty_ms += PENALTY_MS
        self.go_on()

    def _final_score(self) -> Message:
        title = say_count(self.score, "Time is up: 1 puzzle.", "Time is up: {count} puzzles.")
        if self.score > self._best:
            return Message(title, tag=say("New best"), is_news=True)
        return Message(title, say("Your best is {best}.", best=self._best) if self._best else "")
