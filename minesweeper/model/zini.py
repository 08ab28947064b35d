"""Greedy ZiNi: about the fewest clicks that clear a board, for a player who knows its mines.

A number's premium is the clicks that a chord on it would save. Take the best while it saves or
breaks even, and otherwise click the first cell that is still needed.
"""

from collections.abc import Sequence

from minesweeper.model.field import MINE, Field, mask_of
from minesweeper.model.grid import Grid, Run
from minesweeper.model.layout import Layout

# Premiums are bytes, so that `find` picks the best. Cells that are no number stay far below even.
_EVEN = 64
_WORTHWHILE = range(_EVEN + 7, _EVEN - 1, -1)
_BASE = bytes(_EVEN - 1 - int(chr(b)) if chr(b) in "12345678" else _EVEN // 2 for b in range(256))


def zini(layout: Layout, position: Sequence[str] = ()) -> int:
    """The clicks from a covered board, or from a position on it."""
    # Ties go to the first cell in column order, which is the first byte once rows are columns.
    grid = Grid(layout.height, layout.width)
    player = _GreedyPlayer(Field(grid, frozenset((y, x) for x, y in layout.mines)))
    if position:
        player.start_from(grid.flattened(["".join(c) for c in zip(*position, strict=True)]))
    return player.clear()


class _GreedyPlayer:
    def __init__(self, field: Field) -> None:
        grid = field.grid
        rows = -grid.stride, 0, grid.stride
        self._around = [row + step for row in rows for step in (-1, 0, 1) if row + step]
        self._faces = field.faces
        self._lone = field.lone_numbers
        self._covered = mask_of(field.faces, b"012345678")
        self._unflagged = mask_of(field.faces, b"*")
        self._needed = bytearray(self._lone)  # the covered lone numbers and blanks
        self._openings: dict[int, tuple[list[Run], set[int]]] = {}  # each blank's, with its rim
        # A lone number counts itself, which makes up for the click that every covered one costs.
        sums = int.from_bytes(field.faces.translate(_BASE)) - int.from_bytes(self._covered)
        sums += int.from_bytes(grid.spread(self._lone))
        self._premiums = bytearray(sums.to_bytes(grid.length))
        for runs in field.openings:
            blanks = {place for run in runs for place in range(*run)}
            block = {p for a, b in runs for row in rows for p in range(a + row - 1, b + row + 1)}
            rim = block - blanks
            self._openings.update(dict.fromkeys(blanks, (runs, rim)))
            for start, stop in runs:
                self._needed[start:stop] = b"\1" * (stop - start)
            for place in rim:
                self._premiums[place] += 1

    def start_from(self, shown: bytearray) -> None:
        for place, face in enumerate(shown):
            if face == ord("F"):
                self._flag(place)
            elif face in b"012345678":
                self._open(place)

    def clear(self) -> int:
        clicks = first = 0
        while (first := self._needed.find(1, first)) >= 0:
            for premium in _WORTHWHILE:
                if (number := self._premiums.find(premium)) >= 0:
                    clicks += self._chord(number)
                    break
            else:
                clicks += self._open(first)
        return clicks

    def _chord(self, number: int) -> int:
        clicks = self._open(number) + 1
        for step in self._around:
            if self._faces[number + step] == MINE:
                clicks += self._flag(number + step)
            else:
                self._open(number + step)
        return clicks

    def _flag(self, place: int) -> bool:
        if not self._unflagged[place]:
            return False
        self._unflagged[place] = 0
        for step in self._around:
            self._premiums[place + step] += 1
        return True

    def _open(self, place: int) -> bool:
        covered, premiums = self._covered, self._premiums
        if not covered[place]:
            return False
        covered[place] = self._needed[place] = 0
        if self._lone[place]:
            for step in self._around:
                premiums[place + step] -= 1
        elif place in self._openings:
            runs, rim = self._openings[place]
            for start, stop in runs:
                covered[start:stop] = self._needed[start:stop] = bytes(stop - start)
            for number in rim:
                premiums[number] += covered[number] - 1
                covered[number] = 0
        else:
            premiums[place] += 1
        return True
