"""What hints have shown in a game. Each mark stays until the player has acted on it."""

from collections.abc import Collection

from minesweeper.coach.slides import Mark, Slide
from minesweeper.coach.wording.to_do import what_to_do
from minesweeper.model.board import FLAG, Board
from minesweeper.model.grid import Cell


class Reminders:
    def __init__(self) -> None:
        self.mines: set[Cell] = set()  # they need no second proof, flagged or not
        self._safe: set[Cell] = set()
        self._guess: tuple[Cell, int] | None = None  # and how many cells were open

    def note(self, slide: Slide, board: Board) -> None:
        for cell, mark in slide.marks.items():
            if mark is Mark.MINE:
                self.mines.add(cell)
            elif mark in (Mark.SAFE, Mark.WRONG_FLAG):
                self._safe.add(cell)
            elif mark is Mark.GUESS:
                self._guess = cell, board.opened_count

    def forget_opened(self, board: Board) -> None:
        self._safe = {cell for cell in self._safe if not board.is_open(cell)}
        if self._guess and self._guess[1] != board.opened_count:
            self._guess = None

    @property
    def has_safe_cell(self) -> bool:
        return bool(self._safe)

    def marks(self, board: Board) -> dict[Cell, Mark]:
        marks = {mine: Mark.MINE for mine in self.mines if board.face(mine) != FLAG}
        for cell in self._safe:
            marks[cell] = Mark.WRONG_FLAG if board.face(cell) == FLAG else Mark.SAFE
        return marks | ({self._guess[0]: Mark.GUESS} if self._guess else {})

    def to_do(self, board: Board, mines: Collection[Cell] = ()) -> Slide | None:
        """Every safe cell, and those of some mines that have no flag yet."""
        marks = self.marks(board).items()
        left = {c: m for c, m in marks if c in self._safe or (m is Mark.MINE and c in mines)}
        return what_to_do(left) if left else None
