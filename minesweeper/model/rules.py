"""The choice of rules: how the mines are dealt, and what a guess leads to."""

from enum import StrEnum
from typing import NamedTuple


class Variant(StrEnum):
    CLASSIC = "classic"
    NO_GUESS = "no-guess"  # logic alone clears the board from its start
    FAIR = "fair"  # a forced guess is always safe, and a needless one always loses


class Grade(StrEnum):
    """The deepest logic that a no-guess board needs, from the easiest up."""

    GENTLE = "gentle"
    TRICKY = "tricky"
    HARD = "hard"
    EVIL = "evil"


class Rules(NamedTuple):
    variant: Variant = Variant.CLASSIC
    grade: Grade | None = None  # asked of a no-guess board; None for any
    opening: bool = False  # the first click had to open an area, and was not merely safe

    @property
    def is_no_guess(self) -> bool:
        return self.variant is Variant.NO_GUESS

    @property
    def is_fair(self) -> bool:
        return self.variant is Variant.FAIR


CLASSIC = Rules()
NO_GUESS = Rules(Variant.NO_GUESS)
FAIR = Rules(Variant.FAIR)
