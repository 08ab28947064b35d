"""The ideas that puzzles practise, and whether a position needs just one of them.

An idea is a choice of numbers to compare. A position belongs to a theme if no simpler comparison
settles anything, and the theme's own comparisons find every safe cell.
"""

from collections.abc import Iterator
from enum import StrEnum
from itertools import combinations, permutations
from typing import NamedTuple

from minesweeper.solver.counting.simplify import Constraint, Simplified
from minesweeper.solver.position import Position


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


_WALLS = {PuzzleTheme.ONE_TWO_ONE: b"121", PuzzleTheme.ONE_TWO_TWO_ONE: b"1221"}

Constraints = dict[int, Constraint]  # by the place of the number
_Pair = tuple[int, int]  # the places of a number that may need more, and of one that it overlaps


class _Comparison(NamedTuple):
    """The places of two sets of numbers."""

    more: tuple[int, ...]
    fewer: tuple[int, ...]


def found_by(theme: PuzzleTheme, position: Position, simplified: Simplified) -> set[int]:
    """The places that a theme's idea proves safe where single numbers have stalled.

    There are none if a simpler idea would make progress, and none for the mine total, which is
    left to exact counting.
    """
    constraints = simplified.constraints
    numbers = _Numbers(position, constraints)
    own_pairs, simpler_pairs = numbers.pairs(theme)
    if not own_pairs or any(_settled(pair, constraints) for pair in _compared(simpler_pairs)):
        return set()
    own = [*_compared(own_pairs), *(numbers.threes() if theme is PuzzleTheme.GROUP else ())]
    alone = [_Comparison(*sides) for place in constraints for sides in permutations([(place,), ()])]
    safe: set[int] = set()
    while news := next(filter(None, (_settled(each, constraints) for each in own + alone)), None):
        safe.update(place for place, is_mine in news.items() if not is_mine)
        constraints = {place: _given(constraint, news) for place, constraint in constraints.items()}
    return safe


def _settled(comparison: _Comparison, constraints: Constraints) -> dict[int, bool]:
    """If one side needs more by all that only it can hold, those cells are mines (True), and
    the cells that only the other side touches are safe."""
    weights: dict[int, int] = {}
    excess = 0
    for sign, places in (1, comparison.more), (-1, comparison.fewer):
        for place in places:
            excess += sign * constraints[place].need
            for cell in constraints[place].cells:
                weights[cell] = weights.get(cell, 0) + sign
    if excess != sum(weight for weight in weights.values() if weight > 0):
        return {}
    return {cell: weight > 0 for cell, weight in weights.items() if weight}


def _given(constraint: Constraint, news: dict[int, bool]) -> Constraint:
    mines = sum(news.get(cell, False) for cell in constraint.cells)
    return Constraint(
        constraint.need - mines, tuple(cell for cell in constraint.cells if cell not in news)
    )


class _Numbers:
    """The numbers that still need mines, and the ways to compare them."""

    def __init__(self, position: Position, constraints: Constraints) -> None:
        self._faces, self._constraints = position.faces(), constraints
        self._steps = 1, position.grid.stride
        cells = {place: set(constraint.cells) for place, constraint in constraints.items()}
        self._pairs = [(a, b) for a, b in permutations(cells, 2) if cells[a] & cells[b]]

    def pairs(self, theme: PuzzleTheme) -> tuple[list[_Pair], list[_Pair]]:
        """A theme's own, and the simpler ones."""
        pairs = self._pairs
        if theme is PuzzleTheme.GROUP:
            return pairs, pairs
        plain = [pair for pair in pairs if all(map(self._is_plain, pair))]
        ones = [pair for pair in pairs if self._needs(pair) == (1, 1)]
        one_ones = [pair for pair in ones if self._is_side_by_side(pair)]
        one_twos = [p for p in pairs if self._needs(p) == (2, 1) and self._is_side_by_side(p)]
        match theme:
            case PuzzleTheme.ONE_ONE:
                own, simpler = [pair for pair in one_ones if pair in plain], []
            case PuzzleTheme.ONE_TWO:
                is_wall = any(self._rows(digits) for digits in _WALLS.values())
                own, simpler = [pair for pair in one_twos if pair in plain and not is_wall], ones
            case PuzzleTheme.ONE_TWO_ONE | PuzzleTheme.ONE_TWO_TWO_ONE:
                walls = filter(self._faces_wall, self._rows(_WALLS[theme]))
                own = [pair for row in walls for pair in ((row[1], row[0]), (row[-2], row[-1]))]
                simpler = [pair for pair in ones + one_twos if pair not in own]
            case PuzzleTheme.REDUCTION:
                own, simpler = [pair for pair in one_ones + one_twos if pair not in plain], plain
            case _:
                own, simpler = [], []
        return own, simpler

    def _is_plain(self, place: int) -> bool:
        """No known mine has to be taken off it."""
        return self._faces[place] - ord("0") == self._constraints[place].need

    def _needs(self, places: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(self._constraints[place].need for place in places)

    def _is_side_by_side(self, pair: _Pair) -> bool:
        return abs(pair[0] - pair[1]) in self._steps

    def _rows(self, digits: bytes) -> list[range]:
        """The places where plain numbers spell the digits, across or down."""
        rows = (range(at, at + len(digits) * s, s) for at in self._constraints for s in self._steps)
        return [
            row
            for row in rows
            if self._faces[row.start : row.stop : row.step] == digits
            and all(place in self._constraints and self._is_plain(place) for place in row)
        ]

    def _faces_wall(self, row: range) -> bool:
        """Each 2 of the row touches just three covered cells, all along one side of it."""
        across = sum(self._steps) - row.step
        return any(
            all(
                self._constraints[two].cells == tuple(two + side + i * row.step for i in (-1, 0, 1))
                for two in row[1:-1]
            )
            for side in (across, -across)
        )

    def threes(self) -> Iterator[_Comparison]:
        """One number against two that it overlaps, and the other way round."""
        for middle in self._constraints:
            for two in combinations([b for a, b in self._pairs if a == middle], 2):
                yield from (_Comparison((middle,), two), _Comparison(two, (middle,)))


def _compared(pairs: list[_Pair]) -> Iterator[_Comparison]:
    return (_Comparison((more,), (fewer,)) for more, fewer in pairs)
