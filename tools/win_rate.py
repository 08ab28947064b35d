"""Play seeded Expert games by the hints, from a safe corner start, and print the share won.

python -m tools.win_rate --games 20000 --seed 1 --processes 2
"""

import argparse
import time
from collections.abc import Collection, Iterator
from functools import lru_cache
from math import sqrt
from multiprocessing import Pool
from random import Random
from typing import NamedTuple

from minesweeper.model.field import Field
from minesweeper.model.grid import Cell
from minesweeper.model.layout import Layout, level_of, random_layout
from minesweeper.model.level import EXPERT
from minesweeper.solver.counting.simplify import CellSets
from minesweeper.solver.guess import best_guess
from minesweeper.solver.odds import odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import finish
from tools.timing import percentile

CORNER = 0, 0
COMMON_OPEN_CELLS = 8  # positions with no more than this recur often enough to be worth caching


class QuickGame:
    """A game that opens by itself every cell that single numbers prove safe.

    It uses the layout only as a short cut: a number that touches no unproven mine is satisfied,
    and one that touches no covered safe cell has only mines left around it.
    """

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._grid = level_of(layout).grid
        self._sets = CellSets(self._grid)
        self._faces = int.from_bytes(Field(self._grid, layout.mines).faces)
        self._all_covered = int.from_bytes(self._grid.filled(b".", b" "))
        self._unproven_mines = self._set_of(layout.mines)
        self._covered_safe = int.from_bytes(self._grid.filled(b"\1", b"\0")) ^ self._unproven_mines
        self._opened = 0
        self.is_lost = False

    @property
    def is_won(self) -> bool:
        return not self._covered_safe

    def open(self, cells: Collection[Cell]) -> None:
        self.is_lost = not self._layout.mines.isdisjoint(cells)
        around = self._sets.around
        safe, mines = self._set_of(cells), 0
        while not self.is_lost and (safe or mines):
            self._opened |= safe
            self._covered_safe ^= safe
            self._unproven_mines ^= mines
            safe = self._covered_safe & around(self._opened & ~around(self._unproven_mines))
            mines = self._unproven_mines & around(self._opened & ~around(self._covered_safe))

    def position(self) -> Position:
        shown = self._opened * 0xFF
        faces = self._sets.mask(self._faces & shown | self._all_covered & ~shown)
        return Position(faces.decode().split(), len(self._layout.mines))

    def _set_of(self, cells: Collection[Cell]) -> int:
        mask = bytearray(self._grid.length)
        for cell in cells:
            mask[self._grid.place(cell)] = 1
        return int.from_bytes(mask)


class Advice(NamedTuple):
    cells: frozenset[Cell]
    guess_ms: float | None  # the CPU time of the odds and the guess, if it is one


def advice_for(position: Position) -> Advice:
    start = time.process_time()
    chances = finish(odds(position))
    if chances.safe:
        return Advice(chances.safe, None)
    cell = finish(best_guess(position, chances))
    return Advice(frozenset([cell]), 1000 * (time.process_time() - start))


remembered_advice_for = lru_cache(maxsize=20_000)(advice_for)


def play(seed: str) -> tuple[bool, list[float]]:
    """Whether the game was won, and the time of each guess after the first click."""
    game = QuickGame(random_layout(EXPERT, CORNER, opening=False, rng=Random(seed)))
    game.open([CORNER])
    times = []
    while not (game.is_won or game.is_lost):
        position = game.position()
        covered = sum(row.count(".") for row in position.rows)
        is_common = EXPERT.width * EXPERT.height - covered <= COMMON_OPEN_CELLS
        advice = (remembered_advice_for if is_common else advice_for)(position)
        game.open(advice.cells)
        if advice.guess_ms is not None:
            times.append(advice.guess_ms)
    return game.is_won, times


def results_of(seeds: list[str], processes: int) -> Iterator[tuple[bool, list[float]]]:
    if processes == 1:
        yield from map(play, seeds)
    else:
        with Pool(processes) as pool:
            yield from pool.imap(play, seeds, chunksize=50)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how many Expert games the hints win.")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--processes", type=int, default=1)
    arguments = parser.parse_args()
    games = arguments.games
    if games < 1 or arguments.processes < 1:
        parser.error("--games and --processes are at least 1")

    wins, times = 0, []
    seeds = [f"{arguments.seed}/{game}" for game in range(games)]
    for is_won, guess_times in results_of(seeds, arguments.processes):
        wins += is_won
        times += guess_times
    rate = wins / games
    error = sqrt(rate * (1 - rate) / games)
    print(f"won {wins} of {games} games: {rate:.2%}, standard error {100 * error:.2f} points")
    if len(times) > 1:
        print(
            f"{len(times)} guesses, CPU ms with the odds: median {percentile(times, 50):.1f},"
            f" 99th percentile {percentile(times, 99):.1f}, slowest {max(times):.1f}"
        )


if __name__ == "__main__":
    main()
