"""Time `load` beside ms-toollib on real Expert replays, and on the heaviest legal files.

MINESWEEPER_CORPUS=FOLDER python -m tools.bench_load
"""

import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import ms_toollib

from minesweeper.formats import limits, sweep
from minesweeper.formats.files import load
from minesweeper.model.field import field_of
from minesweeper.model.layout import Layout, level_of
from minesweeper.model.moves import Action, Move
from minesweeper.model.record import Aid, Record
from minesweeper.model.trail import Trail
from tools.timing import percentile

PEER_READERS = {".avf": "AvfVideo", ".evf": "EvfVideo", ".mvf": "MvfVideo", ".rmv": "RmvVideo"}
REPEATS = 5


def cpu_ms(call: Callable[[], object]) -> float:
    field_of.cache_clear()  # or only the first load would work out the board's numbers
    start = time.process_time()
    call()
    return 1000 * (time.process_time() - start)


def peer_load(file: Path) -> None:
    video = getattr(ms_toollib, PEER_READERS[file.suffix])(str(file))
    video.parse()
    video.analyse()


def load_with_path(file: Path) -> None:
    len(load(file).trail)


def compare(corpus: Path) -> None:
    timed = defaultdict(list)
    for file in sorted(corpus.glob("*/*30x16*")):
        if file.suffix in PEER_READERS:
            calls = [partial(call, file) for call in (load, peer_load, load_with_path)]
            runs = [[cpu_ms(call) for call in calls] for _ in range(REPEATS)]
            timed[file.suffix].append([percentile(times, 50) for times in zip(*runs, strict=True)])
    print(f"Real Expert replays: CPU ms, each file's median of {REPEATS} loads")
    print("format  files  load  ms-toollib  median ratio  worst ratio  load with the path")
    for suffix, rows in timed.items():
        ours, peers, with_path = (percentile(times, 50) for times in zip(*rows, strict=True))
        ratios = [row[0] / row[1] for row in rows]
        print(
            f"{suffix:6}{len(rows):7}{ours:6.1f}{peers:12.1f}"
            f"{percentile(ratios, 50):14.2f}{max(ratios):13.2f}{with_path:20.1f}"
        )


def heavy_games() -> Iterator[tuple[str, Record]]:
    layout = Layout(255, 255, [(0, 0), (254, 254)])
    opening = [Move(0, Action.OPEN, (1, 1)), Move(0, Action.FLAG, (0, 1))]
    game = partial(Record, level_of(layout), layout, aids={Aid.UNDO})
    undone = [Move(0, Action.CHORD, (1, 1)), Move(0, Action.UNDO, None)]
    yield "200 undone chords that open the board", game(moves=opening + 200 * undone)
    flags = [Move(0, Action.FLAG, (9, 9))] * (limits.MAX_MOVES - len(opening))
    yield "the most moves", game(moves=opening + flags)
    trail = Trail((ms, ms % 97, ms % 89) for ms in range(limits.MAX_TRAIL_POINTS))
    yield "the longest path", game(moves=opening, trail=trail, clock_ms=len(trail))


def main() -> None:
    if corpus := os.environ.get("MINESWEEPER_CORPUS"):
        compare(Path(corpus))
    else:
        print("MINESWEEPER_CORPUS is not set, so real replays are skipped.")
    print("\n.sweep files on 255×255: CPU ms of one load")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "heavy.sweep")
        for name, record in heavy_games():
            size = file.write_bytes(sweep.encode(record))
            print(f"{name:40}{size / 1000:9,.0f} kB{cpu_ms(partial(load, file)):8,.0f} ms")


if __name__ == "__main__":
    main()
