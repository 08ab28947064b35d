"""The public functions. Each does its work in one go."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from minesweeper.coach.hint import find_hint
from minesweeper.formats.files import load, save
from minesweeper.model.game import Game
from minesweeper.model.grid import Cell, is_whole
from minesweeper.model.layout import Layout, random_layout
from minesweeper.model.level import Level
from minesweeper.solver import odds as exact
from minesweeper.solver.no_guess import no_guess_layout
from minesweeper.solver.position import Position
from minesweeper.solver.work import finish

__all__ = ["Game", "Layout", "generate", "hint", "load", "odds", "save"]


@dataclass(frozen=True)
class Hint:
    cell: Cell  # the one to open
    risk: float  # 0 if it is proven safe
    clues: frozenset[Cell]  # the numbers that the proof needs
    uses_count: bool  # the proof needs the mine total too
    text: str


def generate(
    width: int,
    height: int,
    mines: int,
    start: Cell | None = None,
    opening: bool = True,
    no_guess: bool = False,
    seed: int | None = None,
) -> Layout:
    """A random layout on which `start` is safe: by default (3, 3), or the cell nearest to it.

    With `opening` its neighbours are safe too, if there is room. With `no_guess` logic alone
    clears the board from there.
    """
    level = Level(width, height, mines)
    level.check()
    if seed is not None and not is_whole(seed):
        raise ValueError(f"a seed is a whole number, not {seed!r}")
    if start is None:
        start = min(3, width - 1), min(3, height - 1)
    request = level, level.grid.checked_cell(start), opening, Random(seed)
    return finish(no_guess_layout(*request)) if no_guess else random_layout(*request)


def odds(rows: Sequence[str], mines: int) -> dict[Cell, float]:
    """The exact chance of a mine in every cell that is not open. Flags are no evidence."""
    return dict(finish(exact.odds(Position(rows, mines))))


def hint(rows: Sequence[str], mines: int) -> Hint:
    """The safe cell that is easiest to prove, or else the best guess."""
    advice = finish(find_hint(Position(rows, mines)))
    return Hint(advice.cell, advice.risk, advice.clues, advice.uses_count, advice.text)
