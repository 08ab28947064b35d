"""The ideas that puzzles practise, and whether a position needs just one of them.

A position belongs to a theme if no simpler step settles anything in it, while the theme's own
steps, followed up with single numbers, find every safe cell.
"""

from collections.abc import Callable, Iterator
from enum import StrEnum
from itertools import chain, combinations

from minesweeper.coach.learn.exercise import cells_showing
from minesweeper.model.board import COVERED, FLAG
from minesweeper.solver.counting.tally import safe_places
from minesweeper.solver.odds import odds
from minesweeper.solver.position import Position
from minesweeper.solver.proofs.clues import Cells, Clue, Frontier, distance
from minesweeper.solver.proofs.steps import Sum, add_up, pairs, single
from minesweeper.solver.proofs.survey import Survey
from minesweeper.solver.work import finish


class PuzzleTheme(StrEnum):
    """From the simplest up."""

    SINGLE = "single"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    REDUCTION = "reduction"
    GROUP = "group"
    TOTAL = "total"


_WALLS = PuzzleTheme.ONE_TWO_ONE, PuzzleTheme.ONE_TWO_TWO_ONE
_DIRECTIONS = (1, 0), (0, 1)

_PairTest = Callable[[Clue, Clue], bool]


def answer_for(theme: PuzzleTheme, position: Position) -> Cells:
    """The safe cells of a small position, or none if it does not belong to the theme."""
    survey = Survey(position)
    finish(survey.take())
    frontier = Frontier(survey.live_clues())
    if cells_showing(FLAG, position.rows).intersection(frontier.cells):
        return Cells()  # a flag that no single number proves would have to be taken on trust
    if theme is not PuzzleTheme.SINGLE and any(map(single, frontier.clues.values())):
        return Cells()
    if theme is PuzzleTheme.TOTAL:
        return _answer_by_total(position, frontier)
    is_own, is_simpler = _pair_tests(theme, frontier)
    if any(_pair_steps(frontier, frontier, is_simpler)):
        return Cells()
    safe, with_threes = finish(odds(position)).safe, theme is PuzzleTheme.GROUP
    is_found = safe and safe == _safe_by(frontier, is_own, with_threes=with_threes)
    return safe if is_found else Cells()


def _answer_by_total(position: Position, frontier: Frontier) -> Cells:
    """Numbers that share no cell need all the mines that are left, so the rest is safe."""
    covered = cells_showing(COVERED, position.rows)
    left = position.mines - len(cells_showing(FLAG, position.rows))
    for count in range(1, left + 1):
        for clues in combinations(frontier.clues.values(), count):
            cells = [cell for clue in clues for cell in clue.unknown]
            is_sum = sum(clue.need for clue in clues) == left and len(cells) == len(set(cells))
            if is_sum and (rest := covered.difference(cells)):
                chances, after = finish(odds(position)), frontier.copy()
                after.settle(safe=rest)
                is_found = chances.safe == rest | _safe_by(after, _never, with_threes=False)
                needs_total = not any(safe_places(chances.layout_count.tallies))
                return chances.safe if is_found and needs_total else Cells()
    return Cells()


def _pair_tests(theme: PuzzleTheme, frontier: Frontier) -> tuple[_PairTest, _PairTest]:
    """Which pairs of numbers are a theme's own, and which are simpler than it."""
    match theme:
        case PuzzleTheme.ONE_ONE:
            return lambda a, b: _reads(a, b, 1, 1) and _are_plain(a, b), _never
        case PuzzleTheme.ONE_TWO if not any(row for w in _WALLS for row in _rows(w, frontier)):
            return lambda a, b: _reads(a, b, 1, 2) and _are_plain(a, b), _are_ones
        case PuzzleTheme.ONE_TWO_ONE | PuzzleTheme.ONE_TWO_TWO_ONE:
            walls = [row for row in _rows(theme, frontier) if _faces_wall(row)]

            def is_in_wall(a: Clue, b: Clue) -> bool:
                return _reads(a, b, 1, 2) and any(a in row and b in row for row in walls)

            def is_simpler(a: Clue, b: Clue) -> bool:
                return _are_ones(a, b) or (_reads(a, b, 1, 2) and not is_in_wall(a, b))

            return is_in_wall, is_simpler
        case PuzzleTheme.REDUCTION:
            return lambda a, b: _is_pattern(a, b) and not _are_plain(a, b), _are_plain
        case PuzzleTheme.GROUP:
            return _always, _always
    return _never, _never


def _safe_by(start: Frontier, is_allowed: _PairTest, *, with_threes: bool) -> Cells:
    frontier, safe = start.copy(), Cells()
    while True:
        singles = filter(None, map(single, frontier.clues.values()))
        threes = _three_steps(frontier) if with_threes else ()
        step = next(chain(singles, _pair_steps(frontier, start, is_allowed), threes), None)
        if step is None:
            return safe
        frontier.settle(step.mines, step.safe)
        safe |= step.safe


def _pair_steps(frontier: Frontier, start: Frontier, is_allowed: _PairTest) -> Iterator[Sum]:
    """Pairs are judged as they stood at the start, which is what the player sees."""
    for clue in frontier.clues.values():
        for step in pairs(frontier, clue):
            if is_allowed(*(start.clues[each.cell] for each in step.clues)):
                yield step


def _three_steps(frontier: Frontier) -> Iterator[Sum]:
    """One number against two that it overlaps."""
    for clue in frontier.clues.values():
        others = [other for other in frontier.touching(clue.unknown) if other is not clue]
        for two in combinations(others, 2):
            for step in add_up([clue], two), add_up(two, [clue]):
                if not step.excess and (step.mines or step.safe):
                    yield step


def _rows(theme: PuzzleTheme, frontier: Frontier) -> Iterator[list[Clue]]:
    """The rows and columns of plain numbers that spell a theme's name."""
    digits, clues = theme.split("-"), frontier.clues
    for x, y in clues:
        for right, down in _DIRECTIONS:
            cells = [(x + i * right, y + i * down) for i in range(len(digits))]
            row = [clues[cell] for cell in cells if cell in clues]
            if [str(clue.number) for clue in row] == digits and _are_plain(*row):
                yield row


def _faces_wall(row: list[Clue]) -> bool:
    """Its 2s each touch three covered cells, and those all lie in one line beside it."""
    across = int(row[0].cell[1] == row[1].cell[1])
    lines = {cell[across] for two in row[1:-1] for cell in two.unknown}
    return len(lines) == 1 and all(len(two.unknown) == 3 for two in row[1:-1])


def _reads(a: Clue, b: Clue, *needs: int) -> bool:
    """Side by side, and needing so many mines."""
    return distance(a.cell, b.cell) == 1 and tuple(sorted([a.need, b.need])) == needs


def _is_pattern(a: Clue, b: Clue) -> bool:
    return _reads(a, b, 1, 1) or _reads(a, b, 1, 2)


def _are_ones(a: Clue, b: Clue) -> bool:
    return a.need == b.need == 1


def _are_plain(*clues: Clue) -> bool:
    """No known mine has to be taken off them."""
    return not any(clue.mines for clue in clues)


def _always(a: Clue, b: Clue) -> bool:
    return True


def _never(a: Clue, b: Clue) -> bool:
    return False
