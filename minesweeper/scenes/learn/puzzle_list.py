"""The choice of puzzles: the mix, the run, or one theme."""

from functools import partial

from minesweeper.coach.learn.skill import Skill
from minesweeper.coach.learn.topics import TOPICS
from minesweeper.language import say
from minesweeper.scenes.common.page import Page
from minesweeper.scenes.common.routes import Route
from minesweeper.scenes.learn.card import ROOMY_HEIGHT, Card, card_places
from minesweeper.scenes.learn.standing import skills_of
from minesweeper.storage.training import Training
from minesweeper.ui.keys import commands
from minesweeper.ui.painter import STRONG
from minesweeper.ui.widgets.basic import GAP, Column, Text, Widget, columns

HEADING_HEIGHT = 28


class PuzzlesScene(Page):
    title = "Puzzles"

    def enter(self) -> None:
        training = Training(self.context.store)
        self._skills, self._best = skills_of(training), training.best_run()

    def content(self, column: Column) -> list[Widget]:
        go, heading = self.context.scenes.open, say("Or pick a kind")
        mix, run = columns(column.take(ROOMY_HEIGHT + 12, GAP), 2)
        widgets: list[Widget] = [
            Card(
                mix,
                commands.CARDS[0],
                partial(go, Route.PUZZLE),
                say("Your mix"),
                say("It follows your skill."),
                ("..1", ".21", "110"),
            ),
            Card(
                run,
                commands.CARDS[1],
                partial(go, Route.RUN),
                say("Three-minute run"),
                _challenge(self._best),
                ("FFF", "232", "000"),
            ),
            Text(column.take(HEADING_HEIGHT), heading, STRONG, self.paint.theme.quiet),
        ]
        places = card_places(self.paint, column, len(TOPICS))
        for place, (theme, topic) in zip(places, TOPICS.items(), strict=True):
            action, state = partial(go, Route.PUZZLE, theme), _state(self._skills[theme])
            widgets.append(Card(place, theme, action, say(topic.title), state, topic.sample))
        return widgets


def _challenge(best: int) -> str:
    return say("Your best is {best}.", best=best) if best else say("How many can you solve?")


def _state(skill: Skill) -> str:
    if not skill.recent:
        return say("Not tried yet")
    return say("{right} of {count} right", right=skill.right_count, count=len(skill.recent))
