"""Learn: the way to the lessons, the puzzles, the player's own mistakes and their progress."""

from functools import partial

from minesweeper.coach.learn.course import LESSONS, next_lesson
from minesweeper.coach.learn.skill import weakest
from minesweeper.coach.learn.topics import TOPICS
from minesweeper.language import say, say_count
from minesweeper.scenes.common.page import Page
from minesweeper.scenes.common.routes import Route
from minesweeper.scenes.learn.card import Card, card_places
from minesweeper.scenes.learn.search import search_history
from minesweeper.scenes.learn.standing import skills_of
from minesweeper.storage.training import Training
from minesweeper.ui import words
from minesweeper.ui.keys import commands
from minesweeper.ui.widgets.basic import GAP, Column, Widget
from minesweeper.ui.widgets.controls import Button

BUTTON_HEIGHT = 48
CARD_HEIGHT = 170


class LearnScene(Page):
    title = "Learn"

    def enter(self) -> None:
        training = Training(self.context.store)
        self._solved = training.lessons()
        self._skills = skills_of(training)
        self._count_mistakes()
        search = search_history(self.context, self._count_mistakes)
        self._search = self.context.jobs.start(search, lambda _: self._count_mistakes())

    def leave(self) -> None:
        super().leave()
        self._search.cancel()

    def content(self, column: Column) -> list[Widget]:
        go = self.context.scenes.open
        widgets: list[Widget] = []
        if (number := next_lesson(self._solved)) is not None:
            label = say(
                "Go on with lesson {number}: {title}"
                if self._solved
                else "Start with lesson {number}: {title}",
                number=number + 1,
                title=say(LESSONS[number].title),
            )
            rect, action = column.take(BUTTON_HEIGHT, GAP), partial(go, Route.LESSON, number)
            widgets.append(Button(rect, commands.START, action, label=label, primary=True))
        places = card_places(self.paint, column, 4, CARD_HEIGHT)
        lessons, puzzles, mistakes, progress = zip(places, commands.CARDS, strict=False)
        return [
            *widgets,
            Card(
                *lessons,
                partial(go, Route.LESSONS),
                say("Lessons"),
                self._lessons(),
                ("01F", "011", "000"),
            ),
            Card(
                *puzzles,
                partial(go, Route.PUZZLES),
                say("Puzzles"),
                say("Find the safe cells, at your own pace or in a race."),
                ("...", "121", "000"),
            ),
            Card(
                *mistakes,
                self._drill,
                say("Your mistakes"),
                self._mistakes(),
                ("1*.", "12.", "01F"),
                is_news=self._due > 0,
            ),
            Card(
                *progress,
                partial(go, Route.PROGRESS),
                say("Progress"),
                self._progress(),
                ("F2F", "121", "000"),
            ),
        ]

    def _count_mistakes(self) -> None:
        training, now = Training(self.context.store), self.context.games.calendar()
        self._due, self._next_due = training.due_count(now), training.next_due(now)

    def _drill(self) -> None:
        self._count_mistakes()
        if self._due:
            self.context.scenes.open(Route.DRILL)
        else:
            text = say(
                "Each mistake in your games comes here as a puzzle, until you have learnt it."
            )
            self.context.notify(say("No mistakes are due."), text)

    def _lessons(self) -> str:
        done = sum(lesson.is_done(self._solved) for lesson in LESSONS)
        if not done:
            return say("From the rules up, in about a minute each.")
        return say("{done} of {count} done.", done=done, count=len(LESSONS))

    def _mistakes(self) -> str:
        if self._due:
            return say_count(self._due, "1 is due.", "{count:,} are due.")
        if self._search.active:
            return say("Looking through your games…")
        if self._next_due:
            return say("The next is due on {day}.", day=words.day(self._next_due, with_time=True))
        return say("Mistakes from your games come here as puzzles.")

    def _progress(self) -> str:
        if not any(skill.times for skill in self._skills.values()):
            return say("How well you know each kind of puzzle.")
        return say("Practise next: {name}", name=say(TOPICS[weakest(self._skills)].title))
