"""Where the player stands, read from what is stored and put into words."""

from minesweeper.coach.learn.skill import KEPT, Skill
from minesweeper.coach.learn.themes import PuzzleTheme
from minesweeper.coach.wording.phrases import DASH
from minesweeper.language import say
from minesweeper.storage.training import Training


def skills_of(training: Training) -> dict[PuzzleTheme, Skill]:
    return {theme: Skill(training.times(theme, KEPT)) for theme in PuzzleTheme}


def tenths(ms: int | None) -> str:
    return DASH if ms is None else say("{seconds:.1f} s", seconds=ms / 1000)
