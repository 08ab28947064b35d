"""The slide that ends a proof: all that it has settled."""

from collections.abc import Mapping

from minesweeper.coach.slides import Mark, Slide
from minesweeper.coach.wording.phrases import sentences
from minesweeper.language import say_count
from minesweeper.model.grid import Cell


def what_to_do(marks: Mapping[Cell, Mark]) -> Slide:
    wrong, mines, safe = _counted(marks)
    title = sentences(
        _if_any(wrong, "Unflag this.", "Unflag these."),
        _if_any(mines, "Flag this.", "Flag these."),
        _if_any(safe, "Open this.", "Open these."),
    )
    return Slide(title, _legend(marks), marks, is_to_do=True)


def what_is_proven(marks: Mapping[Cell, Mark]) -> Slide:
    return Slide("That is the whole proof.", _legend(marks), marks)


def _legend(marks: Mapping[Cell, Mark]) -> str:
    wrong, mines, safe = _counted(marks)
    return sentences(
        _if_any(wrong, "The crossed flag is wrong.", "The crossed flags are wrong."),
        "Marked mines are certain." if mines else "",
        "Ticks are safe." if safe else "",
    )


def _counted(marks: Mapping[Cell, Mark]) -> tuple[int, int, int]:
    count = list(marks.values()).count
    return count(Mark.WRONG_FLAG), count(Mark.MINE), count(Mark.SAFE)


def _if_any(count: int, one: str, many: str) -> str:
    return say_count(count, one, many) if count else ""
