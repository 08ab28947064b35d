"""Have ms-toollib, an independent solver, clear generated Expert boards without a guess.

It opens only cells to which it gives a chance of 0. Exits with 1 if it gets stuck on any board.
"""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from random import Random
from tempfile import TemporaryDirectory

from minesweeper.api.game import Game
from minesweeper.model.grid import Cell
from minesweeper.model.layout import Layout
from minesweeper.model.level import EXPERT
from minesweeper.model.rules import NO_GUESS
from minesweeper.solver.dealing import deal
from minesweeper.solver.work import finish

COVERED = 10  # as ms-toollib writes it


def oracle_clears(layout: Layout, start: Cell) -> bool:
    import ms_toollib  # only in the child process

    game = Game(layout)
    safe = [start]
    while safe:
        for cell in safe:
            game.open(cell)
        if game.status != "playing":
            break
        grid = [[int(face) if face.isdigit() else COVERED for face in row] for row in game.rows()]
        chances, (_, total, _) = ms_toollib.cal_probability_onboard(grid, len(layout.mines))
        if total != len(layout.mines):  # it bends a total that it finds impossible
            return False
        cells = ((x, y) for y in range(layout.height) for x in range(layout.width))
        safe = [(x, y) for x, y in cells if grid[y][x] == COVERED and chances[y][x] == 0]
    return game.status == "won"


def generated(seed: int) -> tuple[Layout, Cell]:
    rng = Random(seed)
    start = rng.randrange(EXPERT.width), rng.randrange(EXPERT.height)
    return finish(deal(EXPERT, NO_GUESS._replace(opening=seed % 2 == 0), start, rng)), start


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", type=int, nargs="?", default=1000)
    boards = parser.parse_args().boards
    stuck = 0
    # When ms-toollib fails, it aborts its process and leaves a log in the current folder.
    with (
        TemporaryDirectory() as scratch,
        ProcessPoolExecutor(1, initializer=os.chdir, initargs=(scratch,)) as child,
    ):
        for seed in range(boards):
            if not child.submit(oracle_clears, *generated(seed)).result():
                stuck += 1
                print(f"stuck on the board of seed {seed}")
    print(f"ms-toollib cleared {boards - stuck} of {boards} Expert boards")
    return int(stuck > 0)


if __name__ == "__main__":
    sys.exit(main())
