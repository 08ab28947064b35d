"""What the coach shows: a few words, and marks on the board that the words refer to."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.model.grid import Cell


class Mark(Enum):
    """Each has a shape of its own, by which a sentence can name it."""

    CLUE = auto()  # an outlined number
    BROKEN_CLUE = auto()  # an outlined number, in red, that a supposition contradicts
    RING = auto()  # a "ringed" cell
    SQUARE = auto()  # a "squared" cell: a second group beside the ringed one
    SAFE = auto()  # a "ticked" cell, proven safe
    MINE = auto()  # a "marked mine", proven
    SUPPOSED_SAFE = auto()  # a "hollow tick": safe if the supposition held
    SUPPOSED_MINE = auto()  # a "hollow mine": a mine if the supposition held
    WRONG_FLAG = auto()  # a "crossed" flag
    GUESS = auto()  # a "starred" cell: the best guess


class Slide(NamedTuple):
    title: str
    text: str
    marks: Mapping[Cell, Mark]
    letters: Mapping[Cell, str]  # the names of clues in the text: A, B, C…
