"""Play Expert games under fair rules without a needless guess, and time the referee.

The bot opens every proven cell, and otherwise any cell at random that may be safe. So it must win
every game, and the tool exits with 1 if it does not.
"""

import argparse
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from minesweeper.model.board import Board, Status
from minesweeper.model.layout import random_layout
from minesweeper.model.level import EXPERT, Level
from minesweeper.model.moves import Action
from minesweeper.solver.fair import Referee
from minesweeper.solver.move_risk import position_of
from minesweeper.solver.odds import odds
from minesweeper.solver.work import finish
from tools.timing import percentile


@dataclass
class Result:
    is_won: bool = False
    redeals: int = 0
    safe_ms: list[float] = field(default_factory=list)  # CPU time to rule on each safe move
    guess_ms: list[float] = field(default_factory=list)  # and on each guess, with any new mines


def play(level: Level, seed: int) -> Result:
    rng, result = Random(seed), Result()
    start = rng.randrange(level.width), rng.randrange(level.height)
    board, referee = Board(level, random_layout(level, start, False, rng)), Referee(rng)
    board.apply(Action.OPEN, start)
    while not board.is_over:
        chances = finish(odds(position_of(board)))
        times = result.safe_ms if chances.safe else result.guess_ms
        for cell in sorted(chances.safe) or [rng.choice(sorted(chances.keys() - chances.mined))]:
            if board.is_open(cell):
                continue
            began = time.process_time()
            if layout := finish(referee.rule(board, Action.OPEN, cell)).layout:
                board.lay(layout)
                result.redeals += 1
            times.append(1000 * (time.process_time() - began))
            board.apply(Action.OPEN, cell)
    result.is_won = board.status is Status.WON
    return result


def report(results: Sequence[Result]) -> None:
    wins, redeals = sum(r.is_won for r in results), sum(r.redeals for r in results)
    print(f"Won {wins} of {len(results)} fair Expert games, in which mines moved {redeals} times.")
    print("\n| Ruling on | Moves | Median ms | 99th percentile | Slowest |\n|---|---|---|---|---|")
    for name, times in (
        ("a safe move", [ms for result in results for ms in result.safe_ms]),
        ("a guess", [ms for result in results for ms in result.guess_ms]),
    ):
        if times:
            figures = " | ".join(f"{percentile(times, share):.2f}" for share in (50, 99, 100))
            print(f"| {name} | {len(times)} | {figures} |")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=1000)
    results = [play(EXPERT, seed) for seed in range(parser.parse_args().games)]
    report(results)
    return int(not all(result.is_won for result in results))


if __name__ == "__main__":
    sys.exit(main())
