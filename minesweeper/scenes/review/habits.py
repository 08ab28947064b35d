"""The three habits that cost the most seconds over the player's recent games."""

from functools import partial

from minesweeper.coach.speed.habits import Finding, Habits
from minesweeper.coach.wording import habits as wording
from minesweeper.engine.jobs import Job, in_thread
from minesweeper.model.record import Record
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.page import Page
from minesweeper.scenes.common.routes import Route
from minesweeper.solver.work import Work
from minesweeper.storage.statistics import Category
from minesweeper.ui.figures.speed_panels import Bar, Section
from minesweeper.ui.keys.commands import CARDS
from minesweeper.ui.keys.keymap import declare
from minesweeper.ui.painter import SMALL
from minesweeper.ui.widgets.basic import Column, Text, Widget, text_height
from minesweeper.ui.widgets.controls import command_button
from minesweeper.ui.widgets.message_bar import Message

SHOWN = 3
PRACTISE = [declare(f"habits.practise_{key}", "Timed puzzles", key) for key in "ABC"]
ENOUGH_BOARDS = 20
MOST_GAMES = 200  # most games of a fast player end within seconds


class HabitsScene(Page):
    title = "Habits that cost time"

    def __init__(self, context: AppContext, category: Category) -> None:
        super().__init__(context)
        self.category = category
        self.habits = Habits()
        self.findings: list[Finding] | None = None
        self._game_ids: list[int] = []
        self._job: Job | None = None

    def enter(self) -> None:
        if self.findings is None:
            self._job = self.context.jobs.start(self._read_games())

    def leave(self) -> None:
        super().leave()
        if self._job:
            self._job.cancel()

    def content(self, column: Column) -> list[Widget]:
        if self.findings is None:
            section = Section(self.paint, column, "Reading your recent games…")
            share = self.habits.boards / ENOUGH_BOARDS
            games = wording.games_read(self.habits.games)
            section.bars([Bar(self.category.level.name, min(share, 1), games)])
            return section.widgets()
        text = wording.basis(self.habits.games, self.category.level.name, bool(self.findings))
        place = column.take(text_height(self.paint, text, SMALL, column.width), 10)
        widgets: list[Widget] = [Text(place, text, SMALL, self.paint.theme.quiet)]
        for rank, finding in enumerate(self.findings):
            widgets += self._card(column, finding, rank)
        return widgets

    def _read_games(self) -> Work[None]:
        """Games with help are left out, since reading a hint takes time."""
        store, self.habits, self._game_ids = self.context.store, Habits(), []
        for entry in store.history(self.category, 0, MOST_GAMES):
            figures = entry.figures
            if self.habits.boards >= ENOUGH_BOARDS:
                break
            if entry.assisted or not (figures.solved_bbbv and figures.time_ms):
                continue
            if record := (yield from in_thread(partial(store.game, entry.id))):
                yield from self.habits.add(record, figures.solved_bbbv / figures.bbbv)
                self._game_ids.append(entry.id)
        self.findings = self.habits.costliest()[:SHOWN]

    def _card(self, column: Column, finding: Finding, rank: int) -> list[Widget]:
        advice, paint = wording.ADVICE[finding.habit], self.paint
        section = Section(paint, column, advice.title, wording.cost(finding))
        section.text(wording.evidence(finding, self.habits.plain_ms), paint.theme.text)
        section.text(advice.remedy)
        show = partial(self._show_worst, finding)
        buttons = [command_button(CARDS[rank], show, "See the costliest case")]
        if advice.theme:
            practise = partial(self.context.scenes.open, Route.PUZZLE, advice.theme)
            buttons.append(command_button(PRACTISE[rank], practise))
        section.buttons(*buttons)
        return section.widgets()

    def _show_worst(self, finding: Finding) -> None:
        context, worst = self.context, finding.worst

        def show(record: Record | None) -> None:
            if record:
                context.review(record, worst.move_index)
                context.notify(*wording.costliest_case(finding))
            else:
                context.notify("That game is no longer in the history.")

        load = partial(context.store.game, self._game_ids[worst.game])
        context.wait_for(Message("Opening the game…"), in_thread(load), show)
