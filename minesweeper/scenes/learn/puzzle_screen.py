"""What endless puzzles and the run share: the next puzzle, and the note of each attempt."""

from minesweeper.coach.learn.exercise import Exercise, Goal
from minesweeper.coach.learn.puzzles import make_puzzle
from minesweeper.coach.learn.themes import PuzzleTheme
from minesweeper.language import say
from minesweeper.scenes.learn.exercise import ExerciseScene
from minesweeper.solver.odds import odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import Work
from minesweeper.ui.widgets.message_bar import Message


class PuzzleScreen(ExerciseScene):
    theme = PuzzleTheme.SINGLE  # of the puzzle on show

    def next_theme(self) -> PuzzleTheme:
        raise NotImplementedError

    def go_on(self) -> None:
        self.theme = self.next_theme()
        self.prepare(self._puzzle())

    def attempted(self, is_right: bool) -> None:
        now = self.context.games.calendar()
        self.training.note_attempt(self.theme, now, is_right, self.stopwatch.elapsed)

    def question(self) -> Message:
        text = say("A guess counts as wrong, even a lucky one. Use flags if they help you.")
        return Message(say("Open every cell that is certainly safe."), text, tag=self.tally())

    def _puzzle(self) -> Work[Exercise]:
        puzzle = yield from make_puzzle(self.theme, self.context.rng)
        return Exercise(Goal.OPEN, (yield from odds(Position(puzzle.rows, puzzle.mines))))
