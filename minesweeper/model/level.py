"""The size of a game: columns, rows and mines."""

from typing import NamedTuple

from minesweeper.model.grid import Grid, is_whole


class Level(NamedTuple):
    width: int
    height: int
    mines: int

    @property
    def grid(self) -> Grid:
        return Grid(self.width, self.height)

    @property
    def safe_cells(self) -> int:
        return self.width * self.height - self.mines

    @property
    def name(self) -> str:
        return _NAMES.get(self, "Custom")

    def check(self) -> None:
        self.grid.check()
        most = self.width * self.height - 1
        if most == 0:
            raise ValueError("a 1×1 board has no room for both a mine and a safe cell")
        if not is_whole(self.mines) or not 1 <= self.mines <= most:
            size = f"{self.width}×{self.height}"
            raise ValueError(f"a {size} board takes 1 to {most} mines, not {self.mines!r}")


EASY = Level(9, 9, 10)
SMALL_EASY = Level(8, 8, 10)  # the size on which speed players keep their records
MEDIUM = Level(16, 16, 40)
EXPERT = Level(30, 16, 99)
LEVELS = {"easy": EASY, "medium": MEDIUM, "expert": EXPERT}
_NAMES = {EASY: "Easy", SMALL_EASY: "Easy 8×8", MEDIUM: "Medium", EXPERT: "Expert"}
STANDARD_LEVELS = SMALL_EASY, EASY, MEDIUM, EXPERT
