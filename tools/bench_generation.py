"""Time no-guess generation beside Simon Tatham's Mines (`sgt-mines`, in Debian's sgt-puzzles).

Both sides count CPU time for each board, so neither pays for starting its process, and both
start from a random cell. Exits with 1 if a target is missed.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from random import Random
from statistics import mean, median, quantiles

from minesweeper.model.level import EASY, EXPERT, MEDIUM, Level
from minesweeper.model.rules import NO_GUESS
from minesweeper.solver.dealing import deal
from minesweeper.solver.work import finish

BOARDS = {
    EASY: 2000,
    MEDIUM: 1000,
    EXPERT: 1000,
    Level(30, 16, 170): 100,
    Level(100, 100, 2000): 30,
}
EXPERT_TARGET = 0.6  # of the peer's mean time; on other sizes it is enough to be faster


def our_times(level: Level, boards: int) -> list[float]:
    rng = Random(0)
    times = []
    for _ in range(boards):
        start = rng.randrange(level.width), rng.randrange(level.height)
        began = time.process_time()
        finish(deal(level, NO_GUESS, start, rng))
        times.append(time.process_time() - began)
    return times


def peer_times(program: str, level: Level, boards: int) -> list[float]:
    size = f"{level.width}x{level.height}n{level.mines}"
    command = [program, "--generate", str(boards), "--time-generation", f"{size}#0"]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return [float(line.split()[-1]) for line in output.splitlines()]


def summary(times: list[float]) -> str:
    figures = mean(times), median(times), quantiles(times, n=100, method="inclusive")[-1]
    return " / ".join(f"{seconds * 1000:.2f}" for seconds in figures)


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    program = shutil.which("sgt-mines", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if not program:
        sys.exit("sgt-mines was not found: install the sgt-puzzles package")
    print("Milliseconds a board: mean / median / 99th percentile\n")
    print("| Board | Ours | sgt-mines | Ratio of means | Target |\n|---|---|---|---|---|")
    missed = False
    for level, boards in BOARDS.items():
        ours, theirs = our_times(level, boards), peer_times(program, level, boards)
        ratio, target = mean(ours) / mean(theirs), EXPERT_TARGET if level == EXPERT else 1
        missed |= ratio > target
        print(
            f"| {level.width}×{level.height}, {level.mines} | {summary(ours)} | {summary(theirs)}"
            f" | {ratio:.2f} | {target} {'missed' if ratio > target else 'met'} |"
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
