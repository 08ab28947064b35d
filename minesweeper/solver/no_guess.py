from random import Random

from minesweeper.model.grid import Cell
from minesweeper.model.layout import Layout
from minesweeper.model.level import Level
from minesweeper.model.rules import NO_GUESS
from minesweeper.solver.dealing import NoBoardFound, deal
from minesweeper.solver.work import Work

__all__ = ["NoBoardFound", "no_guess_layout"]


def no_guess_layout(level: Level, start: Cell, opening: bool, rng: Random) -> Work[Layout]:
    return deal(level, NO_GUESS._replace(opening=opening), start, rng)
