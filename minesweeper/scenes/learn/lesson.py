"""A lesson, board by board, and what it leads to."""

from functools import partial

from pygame import FRect

from minesweeper.coach.learn import reasons
from minesweeper.coach.learn.course import LESSONS, is_explained
from minesweeper.coach.learn.exercise import Goal, Slip
from minesweeper.coach.learn.lesson import Instrument, Task
from minesweeper.coach.learn.topics import TOPICS
from minesweeper.coach.slides import Slide
from minesweeper.language import say
from minesweeper.model.board import COVERED, FLAG, SHOWN_MINE
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.routes import Route
from minesweeper.scenes.learn.exercise import NEXT, ExerciseScene
from minesweeper.scenes.learn.offers import play_offer
from minesweeper.solver.work import Work
from minesweeper.ui.board.marks import draw_halo
from minesweeper.ui.keys import commands
from minesweeper.ui.keys.keymap import declare
from minesweeper.ui.widgets.basic import Drawing, Widget
from minesweeper.ui.widgets.controls import Button, Callback, command_button
from minesweeper.ui.widgets.message_bar import Message

PRACTISE = declare("lesson.practise", "Puzzles", "Z")
PLAY = declare("lesson.play", "", "Enter", "Space")
NEXT_LESSON = declare("lesson.next", "Next lesson", "N")  # where a game is the first choice


class LessonScene(ExerciseScene):
    """Takes a lesson up where it was left."""

    def __init__(self, context: AppContext, number: int = 0) -> None:
        super().__init__(context)
        self._step = 0
        self._begin(number)

    @property
    def task(self) -> Task:
        return self.lesson.tasks[self._step]

    def go_on(self) -> None:
        if self._step + 1 == len(self.lesson.tasks):
            self._is_over = True
            self.context.guard.arm()
            return
        goal, self._step = self.task.goal, self._step + 1
        self.flag_mode &= goal is self.task.goal is Goal.FLAG
        self._start_over()

    def solved(self) -> None:
        self.training.note_lesson(self.lesson.name, self._step + 1)
        if self.task.goal is Goal.START:
            # The mine itself, since flags come only in the next lesson.
            self.view.show([row.replace(COVERED, SHOWN_MINE) for row in self.board.rows()])

    def slipped(self, slip: Slip) -> Work[list[Slide]]:
        """The reason alone, since the player tries again."""
        return reasons.answer_to(slip, self.exercise, self.context.rng)

    def caption(self) -> str:
        return say(
            "Lesson {number}: {title}  ·  board {step} of {steps}",
            number=self._number + 1,
            title=say(self.lesson.title),
            step=self._step + 1,
            steps=len(self.lesson.tasks),
        )

    def reminder(self) -> str:
        return self._how() or super().reminder()

    def question(self) -> Message:
        return Message(say(self.task.title), say(self.task.text), self._how(), self.tally())

    def result(self) -> Message:
        colour = self.paint.theme.safe
        if not self._is_over:
            return Message(say("Well done."), say(self.task.moral), colour=colour)
        title = say("Lesson {number} is done.", number=self._number + 1)
        game = self.context.games.unfinished
        is_at_stake = self.lesson.offer and game and game.is_under_way
        warning = say("A new game ends the one in progress.") if is_at_stake else ""
        return Message(title, say(self.lesson.summary), warning, colour=colour)

    def guide(self) -> Slide | None:
        return None if self.exercise.is_solved else self.task.guide(self.board.rows())

    def buttons(self) -> list[Button]:
        return self._ways_on() if self._is_over else super().buttons()

    def switches(self) -> list[Button]:
        return super().switches() if self._number else []  # the second lesson brings the flags

    def onward_button(self) -> Button:
        return super().onward_button() if self.exercise.is_solved else command_button(NEXT, None)

    def smiley_action(self) -> Callback | None:
        return self._start_over

    def status(self, rect: FRect) -> list[Widget]:
        parts = Instrument.COUNTER, Instrument.SMILEY, Instrument.TIMER
        widgets: list[Widget] = []
        for part, widget in zip(parts, super().status(rect), strict=True):
            if part is self.task.explains and not (self.exercise.is_solved or self.coach.slide):
                widgets.append(Drawing(widget.rect, draw_halo))
            if is_explained(part, self.task):
                widgets.append(widget)
        return widgets

    def _begin(self, number: int) -> None:
        self._number, self.lesson = number, LESSONS[number]
        solved = self.training.lessons().get(self.lesson.name, 0)
        self._step = solved if solved in range(len(self.lesson.tasks)) else 0
        self._start_over()

    def _next_lesson(self) -> None:
        self.flag_mode = False
        self._begin(self._number + 1)

    def _start_over(self) -> None:
        self._is_over = False
        self.pose(self.task.exercise())

    def _ways_on(self) -> list[Button]:
        context, offer = self.context, self.lesson.offer
        buttons = [self.leave_button()]
        if themes := [theme for theme, topic in TOPICS.items() if topic.lesson is self.lesson]:
            buttons.append(command_button(PRACTISE, partial(self._practise, themes[0])))
        if offer:
            play = partial(play_offer, context, offer)
            buttons.append(command_button(PLAY, play, say(offer.label), primary=True))
        if self._number + 1 < len(LESSONS):
            command, label = NEXT_LESSON if offer else NEXT, NEXT_LESSON.label
            buttons.append(command_button(command, self._next_lesson, label, primary=not offer))
        return buttons

    def _practise(self, theme: str) -> None:
        self.context.scenes.open(Route.PUZZLE, theme)

    def _how(self) -> str:
        """How to make the move that the board asks for, while that is new."""
        keys = {"open": commands.OPEN.key_name, "flag": commands.FLAG.key_name}
        goal = self.task.goal
        if goal is Goal.CHORD and self.context.settings.double_click_chords:
            return say("To chord, double-click the number, or press {open} on it.", **keys)
        if goal is Goal.CHORD:
            return say("To chord, click the number with both buttons, or press {open}.", **keys)
        if self.flag_mode:
            return say("Flag is switched on: a click flags. Switch it off to open cells.")
        if any(self.board.face(cell) == FLAG for cell in self.task.cells("X")):
            return say("To take a flag away, flag its cell again.")
        if goal is Goal.FLAG:
            return say(
                "To flag, right-click, or press {flag}, or switch Flag on and click.", **keys
            )
        if self._number == 0:
            arrows = " ".join(command.key_name for command in commands.CURSOR_STEPS)
            return say(
                "Click a cell, or move with {arrows} and press {open}.", arrows=arrows, **keys
            )
        return ""
