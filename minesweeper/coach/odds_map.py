"""The odds as a map to draw, with the words that go with it."""

from collections.abc import Sequence
from typing import NamedTuple

from minesweeper.coach.slides import FREE_GUESS, UNLABELLED
from minesweeper.coach.wording.phrases import Words, percent, sentences
from minesweeper.language import say_count
from minesweeper.model.grid import Cell
from minesweeper.solver.fifty_fifty import is_unavoidable
from minesweeper.solver.odds import Odds, odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import Work


class OddsMap(NamedTuple):
    rows: Sequence[bytes]  # whole percentages, with 0 and 100 kept for what is proven
    words: Words


def odds_map(position: Position, *, is_fair: bool = False) -> Work[OddsMap]:
    """Cells that no number touches are all alike, so the words give their chance, once.

    Under fair rules chance decides nothing, so the map says what opening a cell leads to.
    """
    chances = yield from odds(position)
    grid = position.grid
    rows = [bytearray([UNLABELLED]) * grid.width for _ in range(grid.height)]
    for cells, label in (chances.safe, 0), (chances.mined, 100):
        for x, y in cells:
            rows[y][x] = label
            yield None
    touched = chances.layout_count.chances
    doubtful = [grid.cell(place) for place, chance in touched.items() if 0 < chance < 1]
    if not is_fair:
        for x, y in doubtful:
            rows[y][x] = min(max(round(100 * chances[x, y]), 1), 99)
            yield None
        return OddsMap(list(map(bytes, rows)), _classic_words(chances))
    free: list[Cell] = []
    for x, y in doubtful if chances.safe else ():
        if (yield from is_unavoidable(chances, (x, y))):
            rows[y][x] = FREE_GUESS
            free.append((x, y))
    return OddsMap(list(map(bytes, rows)), _fair_words(chances, bool(free)))


def _classic_words(chances: Odds) -> Words:
    count = chances.layout_count
    untouched = say_count(
        count.interior,
        "The cell with no label has {chance}.",
        "Each cell with no label has {chance}.",
        chance=percent(count.interior_chance),
    )
    has_untouched = count.interior and 0 < count.interior_chance < 1
    exact = "Your flags play no part."
    return "The chance of a mine, in percent.", sentences(untouched if has_untouched else "", exact)


def _fair_words(chances: Odds, has_free_guess: bool) -> Words:
    if not chances.safe:
        text = "No cell is certain, so fair rules let you open any cell that is not marked 100."
        return "Any guess is safe now.", text
    text = "A cell is certainly safe, so under fair rules any guess would lose."
    if has_free_guess:
        text = "A star is a true 50/50, which fair rules let you open. Any other guess would lose."
    return "Open a cell that is marked 0.", text
