"""Puzzles one after another, of one theme or of a mix that follows the player's skill."""

from minesweeper.coach.learn.puzzles import theme_named
from minesweeper.coach.learn.skill import theme_for_mix
from minesweeper.coach.learn.themes import PuzzleTheme
from minesweeper.coach.learn.topics import TOPICS
from minesweeper.language import say, say_count
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.learn.puzzle_screen import PuzzleScreen
from minesweeper.scenes.learn.standing import skills_of, tenths
from minesweeper.ui.widgets.controls import Callback
from minesweeper.ui.widgets.message_bar import Message


class PuzzleScene(PuzzleScreen):
    def __init__(self, context: AppContext, theme: str | None = None) -> None:
        super().__init__(context)
        self._chosen = None if theme is None else theme_named(theme)
        self._skills = skills_of(self.training)
        self._in_a_row = 0

    def next_theme(self) -> PuzzleTheme:
        return self._chosen or theme_for_mix(self._skills, self.context.rng)

    def attempted(self, is_right: bool) -> None:
        super().attempted(is_right)
        ms, skill = self.stopwatch.elapsed, self._skills[self.theme]
        self._skills[self.theme] = skill.after(ms if is_right else None)
        self._in_a_row = self._in_a_row + 1 if is_right else 0

    def caption(self) -> str:
        name = say(TOPICS[self._chosen].title if self._chosen else "Your mix")
        if self._in_a_row < 2:
            return say("Puzzles: {name}", name=name)
        return say("Puzzles: {name}  ·  {count} right in a row", name=name, count=self._in_a_row)

    def question(self) -> Message:
        question = super().question()
        return question._replace(text=say(TOPICS[self._chosen].tip)) if self._chosen else question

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
            right=skill.right_count,
            time=tenths(skill.now.time_ms if skill.now else None),
        )
        title = say("Solved in {time}.", time=tenths(self.stopwatch.elapsed))
        return Message(title, text, tag=name, colour=self.paint.theme.safe)

    def smiley_action(self) -> Callback | None:
        return self.go_on
