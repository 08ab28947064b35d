"""Puzzles one after another, of one theme or of a mix that follows the player's skill."""

from minesweeper.coach.learn.catalogue import TOPICS
from minesweeper.coach.learn.exercise import Exercise, Goal
from minesweeper.coach.learn.puzzles import make_puzzle, theme_named
from minesweeper.coach.learn.skill import theme_for_mix
from minesweeper.coach.learn.themes import PuzzleTheme
from minesweeper.language import say, say_count
from minesweeper.scenes.context import AppContext
from minesweeper.scenes.learn.exercise import ExerciseScene
from minesweeper.scenes.learn.standing import skills_of, tenths
from minesweeper.solver.odds import odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import Work
from minesweeper.ui.controls import Callback
from minesweeper.ui.message_bar import Message


class PuzzleScene(ExerciseScene):
    def __init__(self, context: AppContext, theme: str | None = None) -> None:
        super().__init__(context)
        self._chosen = None if theme is None else theme_named(theme)
        self.theme = self._chosen or PuzzleTheme.SINGLE
        self._skills = skills_of(self.training)
        self._in_a_row = 0

    def next_theme(self) -> PuzzleTheme:
        return self._chosen or theme_for_mix(self._skills, self.context.rng)

    def go_on(self) -> None:
        self.theme = self.next_theme()
        self.prepare(self._puzzle())

    def attempted(self, is_right: bool) -> None:
        ms, skill = self.stopwatch.elapsed, self._skills[self.theme]
        self.training.note_attempt(self.theme, self.context.games.calendar(), is_right, ms)
        self._skills[self.theme] = skill.after(ms if is_right else None)
        self._in_a_row = self._in_a_row + 1 if is_right else 0

    def caption(self) -> str:
        name = say(TOPICS[self._chosen].title if self._chosen else "Your mix")
        if self._in_a_row < 2:
            return say("Puzzles: {name}", name=name)
        return say("Puzzles: {name}  ·  {count} right in a row", name=name, count=self._in_a_row)

    def question(self) -> Message:
        rule = "A cell that only happens to be safe counts as wrong. Flag whatever helps you."
        text = say(TOPICS[self._chosen].tip if self._chosen else rule)
        return Message(say("Open every cell that is certainly safe."), text, tag=self.tally())

    def result(self) -> Message:
        name = say(TOPICS[self.theme].title)
        if not self.is_clean:
            text = say("It counts as a miss, since it took a hint or a second try.")
            return Message(say("Now you have them all."), text, tag=name)
        skill = self._skills[self.theme]
        text = say_count(
            len(skill.recent),
            "That was your first of this kind.",
            "Of your last {count} of this kind you got {right} right, usually in {time}.",
            right=len(skill.recent) - skill.recent.count(None),
            time=tenths(skill.now.time_ms if skill.now else None),
        )
        title = say("Solved in {time}.", time=tenths(self.stopwatch.elapsed))
        return Message(title, text, tag=name, colour=self.paint.theme.safe)

    def smiley_action(self) -> Callback | None:
        return self.go_on

    def _puzzle(self) -> Work[Exercise]:
        puzzle = yield from make_puzzle(self.theme, self.context.rng)
        return Exercise(Goal.OPEN, (yield from odds(Position(puzzle.rows, puzzle.mines))))
