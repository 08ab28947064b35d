"""The rules: what each move does to the cells."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import repeat
from typing import Self

from minesweeper.model.field import MINE, Field, both, field_of, mask_of
from minesweeper.model.grid import Cell
from minesweeper.model.layout import Layout
from minesweeper.model.level import Level
from minesweeper.model.moves import Action, Change

COVERED, FLAG, QUESTION, EXPLODED = ".", "F", "?", "*"
NUMBERS = "012345678"
SHOWN_MINE, WRONG_FLAG = "M", "X"  # only once a game is lost

_OPENABLE = re.compile(rb"[.?]+")  # a question mark protects nothing
_NEXT_MARK = {
    Action.FLAG: {COVERED: FLAG, QUESTION: FLAG, FLAG: COVERED},
    Action.CYCLE: {COVERED: FLAG, FLAG: QUESTION, QUESTION: COVERED},
}


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


# The top bit of a face tells that a mine lies under it, so that one table discloses a whole board.
_MINED = 0x80
_MINED_FACES = bytes(face | _MINED for face in b".?F*")
_DISCLOSED = {
    Status.WON: bytes.maketrans(_MINED_FACES, b"FFF*"),
    Status.LOST: bytes.maketrans(_MINED_FACES + b"F", b"MMF*X"),
}


class Board:
    """The cells as the player sees them. Flags can be set before the mines are laid."""

    def __init__(
        self, level: Level, layout: Layout | None = None, position: Sequence[str] = ()
    ) -> None:
        """A `position` holds the numbers and flags that are there before the first move."""
        self.level = level
        self.grid = level.grid
        self.layout: Layout | None = None
        self.opened_count = 0
        self.flag_count = 0
        self.exploded: tuple[Cell, ...] = ()
        self.mines_hit: frozenset[Cell] = frozenset()  # and covered again by an undo
        self._glimpsed: dict[Cell, str] = {}  # all that fatal moves showed before their undo
        self._faces = self.grid.filled(COVERED.encode(), b" ")
        if position:
            self._faces = self.grid.flattened(position)
            self.opened_count = mask_of(self._faces, NUMBERS.encode()).count(1)
            self.flag_count = self._faces.count(ord(FLAG))
        self._field: Field | None = None
        self._blanks = bytearray()  # the blanks that an opening can still spread through
        self._before_death: dict[Cell, int] = {}  # the faces that the fatal move changed
        if layout:
            self.lay(layout)

    def lay(self, layout: Layout) -> None:
        """Lay the mines, or lay them again in a way that fits `seen_rows`."""
        self.layout = layout
        self._field = field_of(self.grid, layout.mines)
        self._blanks = both(mask_of(self._field.faces, b"0"), mask_of(self._faces, b".?"))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _faces=self._faces.copy(), _blanks=self._blanks.copy())
        return twin

    @property
    def status(self) -> Status:
        if self.exploded:
            return Status.LOST
        if self.opened_count == self.level.safe_cells:
            return Status.WON
        return Status.PLAYING if self.opened_count else Status.READY

    @property
    def is_over(self) -> bool:
        return self.status in (Status.WON, Status.LOST)

    @property
    def mines_left(self) -> int:
        return 0 if self.status is Status.WON else self.level.mines - self.flag_count

    @property
    def solved_bbbv(self) -> int:
        if not self._field:
            return 0
        return self._field.solved_bbbv(mask_of(self._faces, NUMBERS.encode()))

    def face(self, cell: Cell) -> str:
        """A cell's character in a position. Flags are the player's own, even after a win."""
        return chr(self._faces[self.grid.place(cell)])

    def is_open(self, cell: Cell) -> bool:
        return self.face(cell) in NUMBERS

    def rows(self) -> list[str]:
        """The position, one string a row."""
        return self._faces.decode().split()

    def known_rows(self) -> list[str]:
        """The position that a player reasons from: a mine that was hit and undone shows as such."""
        return self._rows_with(dict.fromkeys(self.mines_hit, EXPLODED))

    def seen_rows(self) -> list[str]:
        """All that was ever shown, even the numbers that a fatal chord opened before its undo."""
        return self._rows_with(self._glimpsed)

    def _rows_with(self, faces: dict[Cell, str]) -> list[str]:
        flat = self._faces.copy()
        for cell, face in faces.items():
            flat[self.grid.place(cell)] = ord(face)
        return flat.decode().split()

    def shown_rows(self) -> list[str]:
        """The position, with the mines given away once the game is over."""
        if not (self.is_over and self._field):
            return self.rows()
        mines = int.from_bytes(mask_of(self._field.faces, b"*")) * _MINED
        tagged = (int.from_bytes(self._faces) | mines).to_bytes(self.grid.length)
        return tagged.translate(_DISCLOSED[self.status]).decode().split()

    def apply(self, action: Action, cell: Cell | None) -> Change:
        if action is Action.UNDO:
            return self._undo()
        if cell is None or self.is_over:
            return Change()
        if action in _NEXT_MARK:
            return self._mark(cell, _NEXT_MARK[action])
        return self._open(self.targets(action, cell))

    def targets(self, action: Action, cell: Cell) -> list[Cell]:
        """The cells that a move would open directly, before any blank spreads."""
        cells: Iterable[Cell] = ()
        if action is Action.OPEN:
            cells = [cell]
        elif action is Action.CHORD and self.is_open(cell):
            around = self.grid.neighbours(cell)
            if sum(self.face(other) == FLAG for other in around) == int(self.face(cell)):
                cells = around
        return [target for target in cells if self.face(target) in (COVERED, QUESTION)]

    def _mark(self, cell: Cell, next_mark: dict[str, str]) -> Change:
        old = self.face(cell)
        if old not in next_mark:
            return Change()
        new = next_mark[old]
        self._cover(cell, new)
        self.flag_count += (new == FLAG) - (old == FLAG)
        return Change(marked=[cell])

    def _cover(self, cell: Cell, face: str) -> None:
        place = self.grid.place(cell)
        self._faces[place] = ord(face)
        if self._field:
            self._blanks[place] = face != FLAG and self._field.faces[place] == ord("0")

    def _open(self, cells: list[Cell]) -> Change:
        if not cells:
            return Change()
        field = self._field
        assert field, "the mines are laid before a cell opens"
        self.exploded = tuple(c for c in cells if field.faces[self.grid.place(c)] == MINE)
        before = bytes(self._faces) if self.exploded else b""
        opened: list[Cell] = []
        for place in map(self.grid.place, cells):
            opened += self._reveal(field, place, place + 1)
            for start, stop in self.grid.take_region(self._blanks, place):
                for step in (-self.grid.stride, 0, self.grid.stride):
                    opened += self._reveal(field, start + step - 1, stop + step + 1)
        if self.exploded:
            self._before_death = {cell: before[self.grid.place(cell)] for cell in opened}
            opened = [cell for cell in opened if cell not in self.exploded]
        self.opened_count += len(opened)
        return Change(opened=opened, exploded=self.exploded)

    def _reveal(self, field: Field, start: int, stop: int) -> list[Cell]:
        """Open the unflagged cells of part of a row."""
        cells: list[Cell] = []
        for first, last in [run.span() for run in _OPENABLE.finditer(self._faces, start, stop)]:
            self._faces[first:last] = field.faces[first:last]
            x, y = self.grid.cell(first)
            cells += zip(range(x, x + last - first), repeat(y))
        return cells

    def _undo(self) -> Change:
        if not self.exploded:
            return Change()
        self._glimpsed = self._glimpsed | {cell: self.face(cell) for cell in self._before_death}
        for cell, face in self._before_death.items():
            self._cover(cell, chr(face))
        self.opened_count -= len(self._before_death) - len(self.exploded)
        self.mines_hit, self.exploded = self.mines_hit.union(self.exploded), ()
        return Change(covered=list(self._before_death))
