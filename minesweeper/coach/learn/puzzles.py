"""Puzzles without end: small games are played until one stops at the idea that is wanted."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from minesweeper.coach.learn.orientation import ORIENTATIONS, Orientation
from minesweeper.coach.learn.themes import PuzzleTheme, answer_for
from minesweeper.model.board import COVERED, FLAG
from minesweeper.model.field import Field
from minesweeper.model.grid import Cell, Grid
from minesweeper.solver.counting.simplify import places_in
from minesweeper.solver.generation.bit_player import BitPlayer
from minesweeper.solver.generation.bits import BitGrid, Bits, scatter
from minesweeper.solver.position import Position
from minesweeper.solver.work import Work, finish

GRID = Grid(7, 7)  # square, so that nothing on the screen shifts from one puzzle to the next
MINES = range(8, 13)
MOST_SAFE = 6
COVERED_CELLS = range(8, 29)  # apart from the flags
COVERED_FOR_TOTAL = range(4, 11)  # few enough to count in one's head
LEFT_FOR_TOTAL = range(1, 5)
SINGLE_SHARE = 0.2  # of a game's positions, so that not every puzzle is its first opening
WALL_MINES = {PuzzleTheme.ONE_TWO_ONE: ".*.*.", PuzzleTheme.ONE_TWO_TWO_ONE: "..**.."}

_BITS = BitGrid(GRID)


@dataclass(frozen=True)
class Puzzle:
    rows: list[str]  # its flags are on mines that single numbers prove
    mines: int  # the total, flags included
    safe: frozenset[Cell]  # the answer: every covered cell that is certainly safe

    def turned(self, orientation: Orientation) -> "Puzzle":
        safe = frozenset(orientation.cell(cell, GRID) for cell in self.safe)
        return Puzzle(orientation.rows(self.rows), self.mines, safe)


def theme_named(name: object) -> PuzzleTheme:
    if name not in list(PuzzleTheme):
        raise ValueError(f"a puzzle's theme is one of {', '.join(PuzzleTheme)}, not {name!r}")
    return PuzzleTheme(str(name))


def make_puzzle(theme: PuzzleTheme, rng: Random) -> Work[Puzzle]:
    is_beyond_pairs = theme in (PuzzleTheme.GROUP, PuzzleTheme.TOTAL)
    pauses = _rounds if theme is PuzzleTheme.SINGLE else _stalls
    while True:
        mines, start = _deal(WALL_MINES.get(theme), rng)
        player = BitPlayer(_BITS, mines, start, uses_pairs=is_beyond_pairs)
        for _ in pauses(player, rng):
            if _is_good_size(theme, player):
                position = _position(player)
                if 0 < len(safe := answer_for(theme, position)) <= MOST_SAFE:
                    puzzle = Puzzle(list(position.rows), position.mines, safe)
                    return puzzle.turned(rng.choice(ORIENTATIONS))
            if theme in WALL_MINES:
                break  # a wall seldom outlasts the first stall
        yield None


def _deal(wall: str | None, rng: Random) -> tuple[Bits, Cell]:
    """The mines and the first click. Chance seldom builds a wall, so one is laid beside it."""
    start = rng.randrange(GRID.width), rng.randrange(GRID.height)
    planted = clear = 0
    if wall:
        left, top = rng.randint(-1, GRID.width + 1 - len(wall)), rng.randint(0, GRID.height - 4)
        start = left + 2, top + 2
        planted = _BITS.of((left + x, top) for x, face in enumerate(wall) if face == "*")
        clear = _BITS.of((left + x, top + y) for x in range(len(wall)) for y in range(3))
    free = _BITS.everywhere & ~(clear | _BITS.around(_BITS.of([start])))
    return planted | scatter(rng.choice(MINES) - planted.bit_count(), free, rng), start


def _rounds(player: BitPlayer, rng: Random) -> Iterator[None]:
    """Play by single numbers, pausing now and then where no blank has yet to spread."""
    for _ in player.advance():
        blanks = player.numbers & ~_BITS.around(player.mines)
        if not blanks and rng.random() < SINGLE_SHARE:
            yield


def _stalls(player: BitPlayer, rng: Random) -> Iterator[None]:
    """Play, pausing wherever the player's logic stalls, and then going on by a lucky cell."""
    while True:
        finish(player.advance())
        if not (lucky := _BITS.around(player.numbers) & player.hidden & ~player.mines):
            return
        yield
        player.hidden ^= scatter(1, lucky, rng)


def _is_good_size(theme: PuzzleTheme, player: BitPlayer) -> bool:
    covered, left = player.hidden.bit_count(), (player.hidden & player.mines).bit_count()
    if theme is PuzzleTheme.TOTAL:
        return covered in COVERED_FOR_TOTAL and left in LEFT_FOR_TOTAL
    return covered in COVERED_CELLS


def _position(player: BitPlayer) -> Position:
    faces = Field(GRID, frozenset(_cells(_BITS.mask(player.mines)))).faces
    for cells, face in (player.mines, FLAG), (player.hidden, COVERED):
        for place in places_in(_BITS.mask(cells)):
            faces[place] = ord(face)
    return Position(faces.decode().split(), player.mines.bit_count())


def _cells(mask: bytes) -> list[Cell]:
    return [GRID.cell(place) for place in places_in(mask)]
