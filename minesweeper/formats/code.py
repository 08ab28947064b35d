"""Board codes: a board as one number in base 32, to be pasted or typed.

The number is a row of choices in mixed radix, so no bit goes to waste between them.
"""

import re
from collections.abc import Iterator
from math import comb

from minesweeper.formats.errors import FormatError, inconsistent
from minesweeper.formats.mines import laid_layout, listed_layout
from minesweeper.model.grid import Cell
from minesweeper.model.level import Level
from minesweeper.model.record import Record, board_record
from minesweeper.model.rules import CLASSIC, NO_GUESS

PREFIX, VERSION = "MS", "1"

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's, which has no look-alikes
_LOOK_ALIKES = str.maketrans("OIL", "011")
_AS_PYTHON_DIGITS = str.maketrans(_DIGITS, "0123456789ABCDEFGHIJKLMNOPQRSTUV")

# A wrong digit or two swapped ones change the number by a product of factors below this prime,
# so they always change the remainder.
_CHECK_PRIME, _CHECK_DIGITS = 1_048_573, 4

# Written codes depend on these, so they stay as they are whatever the game's levels become.
_COMMON_LEVELS = [Level(9, 9, 10), Level(16, 16, 40), Level(30, 16, 99)]
_SIDES = 255
_BLOCK = 512  # cells ranked together: all of Expert, yet few enough to keep the numbers small


def encode(record: Record) -> str:
    number = 0
    for choice, options in reversed(list(_choices(record))):
        number = number * options + choice
    check = _spelled(number % _CHECK_PRIME).rjust(_CHECK_DIGITS, "0")
    return PREFIX + VERSION + _spelled(number) + check


def decode(code: str) -> Record:
    """The board of a bare code in either case."""
    choices = _Choices(_checked_number(code.upper()))
    with inconsistent("the board code"):
        level = _take_level(choices)
        cells = list(level.grid.cells())
        no_guess = bool(choices.take(2))
        start = [None, *cells][choices.take(len(cells) + 1)]
        layout = listed_layout(level, list(_take_mines(choices, cells, level.mines)))
        if choices.number:
            raise ValueError("it goes on after its last mine")
        if start in layout.mines:
            raise ValueError("its start cell is a mine")
    return board_record(layout, start, NO_GUESS if no_guess else CLASSIC)


def _choices(record: Record) -> Iterator[tuple[int, int]]:
    """Each choice that makes the board, and the number of options that it had."""
    level, mines = record.level, laid_layout(record).mines
    cells = list(level.grid.cells())
    yield [*_COMMON_LEVELS, level].index(level), len(_COMMON_LEVELS) + 1
    if level not in _COMMON_LEVELS:
        yield level.width - 1, _SIDES
        yield level.height - 1, _SIDES
        yield level.mines, len(cells)
    yield record.rules.is_no_guess, 2
    yield [None, *cells].index(record.start), len(cells) + 1
    left = level.mines
    for first in range(0, len(cells), _BLOCK):
        block = cells[first : first + _BLOCK]
        places = [place for place, cell in enumerate(block) if cell in mines]
        counts = _possible_counts(len(cells) - first, left)
        yield counts.index(len(places)), len(counts)
        yield _rank(places), comb(len(block), len(places))
        left -= len(places)


class _Choices:
    def __init__(self, number: int) -> None:
        self.number = number

    def take(self, options: int) -> int:
        self.number, choice = divmod(self.number, options)
        return choice


def _take_level(choices: _Choices) -> Level:
    kind = choices.take(len(_COMMON_LEVELS) + 1)
    if kind < len(_COMMON_LEVELS):
        return _COMMON_LEVELS[kind]
    width, height = choices.take(_SIDES) + 1, choices.take(_SIDES) + 1
    return Level(width, height, choices.take(width * height))


def _take_mines(choices: _Choices, cells: list[Cell], left: int) -> Iterator[Cell]:
    for first in range(0, len(cells), _BLOCK):
        block = cells[first : first + _BLOCK]
        counts = _possible_counts(len(cells) - first, left)
        count = counts[choices.take(len(counts))]
        rank = choices.take(comb(len(block), count))
        yield from (block[place] for place in _unrank(rank, len(block), count))
        left -= count


def _possible_counts(cells_left: int, mines_left: int) -> range:
    """How many mines the next block can hold. The last has no choice, and so costs nothing."""
    size = min(cells_left, _BLOCK)
    return range(max(0, mines_left - (cells_left - size)), min(size, mines_left) + 1)


def _rank(places: list[int]) -> int:
    """The index of rising places among all sets of as many: the combinatorial number system."""
    return sum(comb(place, count) for count, place in enumerate(places, 1))


def _unrank(rank: int, size: int, count: int) -> Iterator[int]:
    sets = comb(size, count)  # of `count` places among those not yet passed
    for place in reversed(range(size)):
        without = sets * (place + 1 - count) // (place + 1)
        if rank < without:
            sets = without
        else:
            yield place
            rank, sets, count = rank - without, sets - without, count - 1


def _spelled(number: int) -> str:
    shifts = range(0, max(number.bit_length(), 1), 5)
    return "".join(_DIGITS[number >> shift & 31] for shift in reversed(shifts))


def _checked_number(code: str) -> int:
    parts = re.fullmatch(rf"{PREFIX}([1-9])(.*)", code.translate(_LOOK_ALIKES))
    if not parts:
        raise FormatError(f"a board code starts with {PREFIX}{VERSION}")
    version, digits = parts.groups()
    if version != VERSION:
        raise FormatError("the board code is mistyped, or was made by a newer Minesweeper")
    if stray := re.search(f"[^{_DIGITS}]", digits):
        raise FormatError(f"the board code is mistyped: no code has {stray[0]!r} in it")
    number, check = divmod(
        int("0" + digits.translate(_AS_PYTHON_DIGITS), 32), 1 << 5 * _CHECK_DIGITS
    )
    if len(digits) <= _CHECK_DIGITS or number % _CHECK_PRIME != check:
        raise FormatError("the board code is mistyped or cut off")
    return number
