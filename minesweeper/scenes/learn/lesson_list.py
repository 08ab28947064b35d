"""The list of lessons, and the game that they lead to."""

from functools import partial

from pygame import FRect

from minesweeper.coach.learn.course import LESSONS, next_lesson
from minesweeper.coach.learn.lesson import TRICKY_MEDIUM, Lesson
from minesweeper.coach.wording import phrases
from minesweeper.language import say
from minesweeper.scenes.common.page import Page
from minesweeper.scenes.common.routes import Route
from minesweeper.scenes.learn.card import Card, card_places
from minesweeper.scenes.learn.offers import best_ms, play_offer
from minesweeper.storage.training import Training
from minesweeper.ui.board.pictures import sample_game
from minesweeper.ui.widgets.basic import Column, Widget


class LessonsScene(Page):
    title = "Lessons"

    def enter(self) -> None:
        self._solved = Training(self.context.store).lessons()
        self._best_ms = best_ms(self.context, TRICKY_MEDIUM)
        self._next = next_lesson(self._solved)
        self.focus.name = "goal" if self._next is None else ("lesson", self._next)

    def content(self, column: Column) -> list[Widget]:
        *places, last = card_places(self.paint, column, len(LESSONS) + 1)
        cards: list[Widget] = [
            Card(
                place,
                ("lesson", number),
                partial(self.context.scenes.open, Route.LESSON, number),
                say("{number}. {title}", number=number + 1, title=say(lesson.title)),
                self._state(lesson),
                lesson.tasks[1].rows,
                is_done=lesson.is_done(self._solved),
                is_news=number == self._next,
            )
            for number, (place, lesson) in enumerate(zip(places, LESSONS, strict=True))
        ]
        return [*cards, self._goal(last)]

    def _goal(self, place: FRect) -> Card:
        detail = say("Lessons 1 to 8 are all you need.")
        if self._best_ms is not None:
            detail = say("Won in {time}", time=phrases.seconds(self._best_ms))
        play, title = partial(play_offer, self.context, TRICKY_MEDIUM), say(TRICKY_MEDIUM.label)
        rows = sample_game(TRICKY_MEDIUM.level)
        return Card(place, "goal", play, title, detail, rows, is_done=self._best_ms is not None)

    def _state(self, lesson: Lesson) -> str:
        if lesson.is_done(self._solved):
            return say("Done")
        solved, count = self._solved.get(lesson.name, 0), len(lesson.tasks)
        template = "{solved} of {count} boards done" if solved else "{count} boards"
        return say(template, solved=solved, count=count)
