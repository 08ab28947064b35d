"""How often the player is right and how fast, by theme, and the one thing to practise next."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from minesweeper.coach.learn.course import LESSONS
from minesweeper.coach.learn.skill import RECENT, Skill, weakest
from minesweeper.coach.learn.topics import TOPICS
from minesweeper.language import say
from minesweeper.scenes.common.page import Page
from minesweeper.scenes.common.routes import Route
from minesweeper.scenes.learn.standing import skills_of, tenths
from minesweeper.storage.training import Training
from minesweeper.ui.board.frame import is_short
from minesweeper.ui.keys import commands
from minesweeper.ui.painter import RIGHT, SMALL, STRONG, TINY, Painter
from minesweeper.ui.widgets.basic import Column, Drawing, State, Widget
from minesweeper.ui.widgets.controls import BUTTON_RADIUS, Button, Control

BUTTON_HEIGHT = 44
PADDING = 14
# Where the parts of a row begin or, for the figures, end: as shares of its width.
MARKS_AT, MARKS_END, RIGHT_END, TIME_END = 0.235, 0.55, 0.635, 0.86
SHAKY = 0.5  # with fewer right than this, a lesson not yet taken comes before more puzzles


class ProgressScene(Page):
    title = "Progress"

    def enter(self) -> None:
        training = Training(self.context.store)
        self._skills, self._solved = skills_of(training), training.lessons()

    def content(self, column: Column) -> list[Widget]:
        widgets: list[Widget] = [
            self._advice(column.take(BUTTON_HEIGHT, 8)),
            Drawing(column.take(26), _draw_headings),
        ]
        height = 34 if is_short(self.paint.bounds) else 48
        for theme, topic in TOPICS.items():
            practise = partial(self.context.scenes.open, Route.PUZZLE, theme)
            skill = self._skills[theme]
            widgets.append(ThemeRow(column.take(height, 4), theme, practise, topic.title, skill))
        return widgets

    def _advice(self, rect: FRect) -> Button:
        theme = weakest(self._skills)
        topic, now, go = TOPICS[theme], self._skills[theme].now, self.context.scenes.open
        if not now or now.right >= SHAKY or topic.lesson.is_done(self._solved):
            label = say("Practise next: {name}", name=say(topic.title))
            action = partial(go, Route.PUZZLE, theme)
        else:
            number = LESSONS.index(topic.lesson)
            label = say("Learn next: {title}", title=say(topic.lesson.title))
            action = partial(go, Route.LESSON, number)
        return Button(rect, commands.START, action, label=label, primary=True)


@dataclass
class ThemeRow(Control):
    title: str
    skill: Skill

    def draw(self, paint: Painter, state: State) -> None:
        theme, rect, y = paint.theme, self.rect, self.rect.centery
        self.draw_plate(paint, state, theme.panel, BUTTON_RADIUS)
        paint.text(say(self.title), (rect.x + PADDING, y), STRONG, theme.text)
        now, before = self.skill.now, self.skill.before
        if not now:
            paint.text(say("Not tried yet"), (rect.x + rect.w * MARKS_AT, y), SMALL, theme.quiet)
            return
        self._draw_marks(paint)
        paint.text(f"{now.right:.0%}", (rect.x + rect.w * RIGHT_END, y), STRONG, theme.text, RIGHT)
        paint.text(tenths(now.time_ms), (rect.x + rect.w * TIME_END, y), STRONG, theme.text, RIGHT)
        if before:
            self._draw_change(paint, RIGHT_END, f"{before.right:.0%}", now.right > before.right)
        if before and before.time_ms and now.time_ms:
            self._draw_change(paint, TIME_END, tenths(before.time_ms), now.time_ms < before.time_ms)

    def _draw_marks(self, paint: Painter) -> None:
        """A dot for each puzzle that went right and a cross for each miss, the latest last."""
        rect, theme = self.rect, paint.theme
        step = rect.w * (MARKS_END - MARKS_AT) / RECENT
        for number, ms in enumerate(self.skill.recent):
            centre = rect.x + rect.w * MARKS_AT + (number + 0.5) * step, rect.centery
            if ms is None:
                paint.sprite("cross", centre, step * 1.3, theme.danger)
            else:
                paint.dot(centre, step * 0.7, theme.safe)

    def _draw_change(self, paint: Painter, after: float, earlier: str, is_better: bool) -> None:
        at = self.rect.x + self.rect.w * after + 8, self.rect.centery + 1
        colour = paint.theme.safe if is_better else paint.theme.quiet
        paint.text(say("was {earlier}", earlier=earlier), at, TINY, colour)


def _draw_headings(paint: Painter, rect: FRect) -> None:
    for heading, share, align in (
        (say("Kind of puzzle"), PADDING / rect.w, 0.0),
        (say("Latest puzzles"), MARKS_AT, 0.0),
        (say("Right"), RIGHT_END, RIGHT),
        (say("Usual time"), TIME_END, RIGHT),
    ):
        paint.text(heading, (rect.x + rect.w * share, rect.centery), TINY, paint.theme.quiet, align)
