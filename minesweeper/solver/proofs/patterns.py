"""The patterns that players know by name. Each is read from what its numbers still need."""

from typing import NamedTuple

from minesweeper.solver.proofs.clues import Cells, Clue, distance
from minesweeper.solver.proofs.steps import Pair
from minesweeper.solver.proofs.survey import Survey


class Pattern(NamedTuple):
    clues: tuple[Clue, ...]

    @property
    def name(self) -> str:
        return "-".join(str(clue.need) for clue in self.clues)

    @property
    def is_hidden(self) -> bool:
        """Whether it appears only once known mines are taken off the numbers."""
        return any(clue.mines for clue in self.clues)


def short_pattern(pair: Pair) -> Pattern | None:
    """1-1 or 1-2, side by side."""
    pattern = Pattern((pair.limit, pair.needy))
    is_known = pattern.name == ("1-2" if pair.are_mines else "1-1")
    return pattern if is_known and distance(pair.limit.cell, pair.needy.cell) == 1 else None


def wall_pattern(pair: Pair, survey: Survey, mines: Cells) -> Pattern | None:
    """The 1-2-1 or 1-2-2-1 along a flat wall that a 1-2 is the start of."""
    if not (pair.are_mines and short_pattern(pair)):
        return None
    (x, y), (next_x, next_y) = pair.limit.cell, pair.needy.cell
    clues: tuple[Clue, ...] = pair.limit, pair.needy
    for place in 2, 3:
        cell = x + place * (next_x - x), y + place * (next_y - y)
        if not survey.is_number(cell):
            break
        clues += (survey.clue(cell).given(mines, are_mines=True),)
        lines = {other[y == next_y] for clue in clues for other in clue.unknown}
        is_flat = len(lines) == 1 and all(len(clue.unknown) == 3 for clue in clues[1:-1])
        if is_flat and Pattern(clues).name in ("1-2-1", "1-2-2-1"):
            return Pattern(clues)
    return None
