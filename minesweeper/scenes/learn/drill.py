"""The player's own mistakes, brought back until they are learnt."""

from datetime import timedelta

from pygame import FRect

from minesweeper.coach.learn.exercise import Exercise, Goal
from minesweeper.coach.learn.mistakes import drills_at, exercise_for
from minesweeper.language import say, say_count
from minesweeper.model.grid import Cell
from minesweeper.model.record import Record
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.learn.exercise import NEXT, SKIP, ExerciseScene
from minesweeper.solver.work import Work
from minesweeper.storage.training import DueDrill
from minesweeper.ui import words
from minesweeper.ui.painter import Painter
from minesweeper.ui.widgets.controls import Button, command_button
from minesweeper.ui.widgets.message_bar import Message

SMALL_CELL, CLOSE_UP = 28, 36  # a board with small cells is shown close up
FRAME_LINE = 3

QUESTIONS = {
    Goal.OPEN: "In the frame, open every certainly safe cell.",
    Goal.FLAG: "In the frame, flag every certain mine.",
    Goal.GUESS: "In the frame, open the best guess.",
}


class DrillScene(ExerciseScene):
    """All the drills that are due, or else the position before one move of a record."""

    def __init__(
        self, context: AppContext, record: Record | None = None, move_index: int = 0
    ) -> None:
        super().__init__(context)
        self._record, self._move_index = record, move_index
        self._due: DueDrill | None = None
        self._due_count = 0
        self._gap: timedelta | None = None
        self._played_cell: Cell | None = None  # of the move in the game, turned like the board

    def go_on(self) -> None:
        if self._record:
            self._due_count = 0 if self._due else 1
        else:
            self._due_count = self.training.due_count(self.context.games.calendar())
        if self._due_count:
            self.prepare(self._drill(), self._give_up)
        else:
            self.context.scenes.pop()

    def pose(self, exercise: Exercise) -> None:
        super().pose(exercise)
        viewport = self.viewport
        if viewport.size <= self.paint.px(SMALL_CELL):
            viewport.choose(round(self.paint.px(CLOSE_UP) / self.paint.density))
        self._look_at_frame()

    def resize(self) -> None:
        super().resize()
        self._look_at_frame()

    def attempted(self, is_right: bool) -> None:
        assert self._due, "only a drill is posed"
        self._gap = self.training.note_drill(self._due, self.context.games.calendar(), is_right)
        self._due_count -= 1

    def caption(self) -> str:
        if self._record:
            return say("This puzzle joins “Your mistakes”, under Learn.")
        return say("Your mistakes  ·  {count:,} due", count=self._due_count)

    def question(self) -> Message:
        assert self._due, "only a drill is posed"
        text = say(
            "From a game of {day}, turned or mirrored. Numbers outside the frame help too.",
            day=words.day(self._due.played_at),
        )
        if not all(map(self.exercise.area.holds, self.exercise.found)):
            text = say("A ticked cell outside the frame is safe too, but only those inside count.")
        return Message(say(QUESTIONS[self.exercise.goal]), text, tag=self.tally())

    def result(self) -> Message:
        played = say("In the game, you played the outlined cell.") if self.outlined_cell() else ""
        if not self.is_clean:
            text = say("It comes back in a few minutes, to see whether it has stuck.")
            return Message(say("Now you have it."), text, played)
        text = say("You have learnt this one. It will not come back.")
        if self._gap:
            text = say_count(
                self._gap.days,
                "It comes back tomorrow, to see whether it has stuck.",
                "It comes back in {count} days, to see whether it has stuck.",
            )
        return Message(say("Solved."), text, played, colour=self.paint.theme.safe)

    def outlined_cell(self) -> Cell | None:
        if not (self.is_posed and self.exercise.is_solved):
            return super().outlined_cell()
        cell = self._played_cell
        return cell if cell and self.viewport.shown.contains(self.viewport.rect_of(cell)) else None

    def onward_button(self) -> Button:
        if self.is_posed and self.exercise.is_solved:
            label = say("Done") if not self._due_count else ""
            return command_button(NEXT, self.go_on, label, primary=True)
        return command_button(SKIP, self._skip if self.is_posed else None)

    def draw_board(self, paint: Painter, rect: FRect) -> None:
        super().draw_board(paint, rect)
        slide = self.coach.slide
        if self.is_posed and self.coach.is_at_end and not (slide and slide.is_what_if):
            with paint.clipped(rect.inflate(FRAME_LINE, FRAME_LINE)):
                self._draw_frame(paint)

    def _draw_frame(self, paint: Painter) -> None:
        columns, rows = self.exercise.area
        first, last = (self.viewport.rect_of((columns[i], rows[i])) for i in (0, -1))
        frame = paint.units(first.union(last)).inflate(FRAME_LINE, FRAME_LINE)
        colour = paint.theme.accent if paint.theme.outlined else paint.theme.text
        for size in (FRAME_LINE, frame.h), (frame.w, FRAME_LINE):
            side = FRect(frame.topleft, size)
            paint.fill(side, colour)
            paint.fill(side.move_to(bottomright=frame.bottomright), colour)

    def _look_at_frame(self) -> None:
        for axis, at in enumerate(self.exercise.middle):
            self.viewport.centre_on(axis, (at + 0.5) / self.viewport.grid[axis])

    def _drill(self) -> Work[Exercise]:
        now = self.context.games.calendar()
        if record := self._record:
            for drill in (yield from drills_at(record, [self._move_index])):
                self._due = self.training.add_drill(drill, record.started_at, now)
        else:
            self._due = self.training.due_drill(now)
        if not self._due:
            raise ValueError("it cannot be read or saved")
        exercise, self._played_cell = yield from exercise_for(self._due.drill, self.context.rng)
        return exercise

    def _skip(self) -> None:
        """It stays to be learnt, like one that was missed."""
        if self.is_clean:
            self.attempted(False)
        self.go_on()

    def _give_up(self, error: ValueError) -> None:
        if self._due:
            self.training.retire(self._due)
        self.context.notify(say("That position cannot be a puzzle."), words.sentence(error))
        self.context.scenes.pop()
