"""Time hints on positions from play: python -m tools.bench_hints [--games N]

All times are CPU time. A stretch is the work between two yields, which a frame has to wait for.
"""

import argparse
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from time import process_time
from typing import NamedTuple

from minesweeper.coach.hint import Advice, find_hint
from minesweeper.coach.slides import Shade
from minesweeper.model.board import Board
from minesweeper.model.grid import Cell
from minesweeper.model.layout import Layout, random_layout
from minesweeper.model.level import EXPERT, Level
from minesweeper.model.moves import Action
from minesweeper.solver.move_risk import position_of
from minesweeper.solver.odds import odds
from minesweeper.solver.proofs.notes import Notes
from minesweeper.solver.work import finish
from tools.timing import percentile

HUGE = Level(255, 255, 13_000)
START = (3, 3)
ROUNDS_BETWEEN_HUGE_HINTS = 25


class Timing(NamedTuple):
    ms: float
    longest_stretch_ms: float
    words: int
    is_hard: bool  # single numbers and pairs were not enough
    supposes: bool


def time_hint(board: Board, near: Cell) -> tuple[Advice, Timing]:
    work = find_hint(position_of(board), near)
    moments = [process_time()]
    try:
        while True:
            next(work)
            moments.append(process_time())
    except StopIteration as end:
        moments.append(process_time())
        advice: Advice = end.value
    longest = max(later - earlier for earlier, later in pairwise(moments))
    supposes = any(slide.is_what_if for slide in advice.slides)
    shades = {group.shade for slide in advice.slides for group in slide.groups}
    is_hard = advice.uses_count or supposes or Shade.RINGS in shades
    ms, words = 1000 * (moments[-1] - moments[0]), len(advice.text.split())
    return advice, Timing(ms, 1000 * longest, words, is_hard, supposes)


def opened(level: Level, rng: Random) -> tuple[Board, Layout]:
    layout = random_layout(level, START, True, rng)
    board = Board(level, layout)
    board.apply(Action.OPEN, START)
    return board, layout


def expert_game(rng: Random, flags: bool) -> Iterator[Timing]:
    """Follow the hints to a win or a loss, flagging the mines that they prove or not."""
    board, _ = opened(EXPERT, rng)
    cell = START
    while not board.is_over:
        advice, timing = time_hint(board, cell)
        yield timing
        cell = advice.cell
        for mine in advice.mines:
            if flags and board.face(mine) == ".":
                board.apply(Action.FLAG, mine)
        for safe in {cell, *advice.safe}:
            board.apply(Action.OPEN, safe)


def huge_game(rng: Random) -> Iterator[Timing]:
    """Clear the board in rounds, never dying. Ask now and then, and when nothing easy is left."""
    board, layout = opened(HUGE, rng)
    rounds = 0
    while not board.is_over:
        notes = Notes(position_of(board))
        finish(notes.start())
        cells = list(notes.safe)
        if not cells or rounds % ROUNDS_BETWEEN_HUGE_HINTS == 0:
            yield time_hint(board, START)[1]
        if not cells:
            chances = finish(odds(position_of(board)))
            cells = [cell for cell in chances if cell not in layout.mines]
            cells = sorted(cells, key=chances.__getitem__)[: 20 + len(chances.safe)]
        for cell in cells:
            board.apply(Action.OPEN, cell)
        rounds += 1


def report(name: str, timings: list[Timing]) -> None:
    times = [timing.ms for timing in timings]
    stretch = max(timing.longest_stretch_ms for timing in timings)
    print(
        f"{name}: {len(times)} hints, median {percentile(times, 50):.1f} ms, "
        f"99th percentile {percentile(times, 99):.1f} ms, slowest {max(times):.0f} ms, "
        f"longest stretch {stretch:.1f} ms"
    )
    if hard := [timing for timing in timings if timing.is_hard]:
        words = percentile([timing.words for timing in hard], 50)
        supposing = sum(timing.supposes for timing in hard)
        print(
            f"  beyond pairs: {len(hard)}, of which {supposing} suppose; median {words:.0f} words"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="Expert games of each kind")
    games = parser.parse_args().games
    for name, flags in ("Expert, no flags", False), ("Expert, flags", True):
        report(name, [t for seed in range(games) for t in expert_game(Random(seed), flags)])
    report("255x255, 13,000 mines", list(huge_game(Random(0))))


if __name__ == "__main__":
    main()
