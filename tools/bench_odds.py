"""Time `odds` beside ms-toollib on the corpus positions, and check that the two agree.

Each side gets one call for each position, as a player does, and the two take turns in one process.

MINESWEEPER_CORPUS=FOLDER python -m tools.bench_odds
"""

import argparse
import json
import multiprocessing
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from minesweeper.solver.odds import odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import finish
from tools.timing import percentile

T = TypeVar("T")

PEER_COVERED = 10
PEER_PATIENCE_S = 5


class Timed(NamedTuple):
    ms: float
    chances: list[list[float]]  # by row and column; an open cell's entry means nothing


def timed(call: Callable[[], T]) -> tuple[float, T]:
    """The CPU time of one call in milliseconds, and its result."""
    start = time.process_time()
    result = call()
    return 1000 * (time.process_time() - start), result


def time_ours(rows: list[str], mines: int) -> Timed:
    ms, found = timed(lambda: finish(odds(Position(rows, mines))))
    return Timed(
        ms, [[found.get((x, y), 0) for x in range(len(row))] for y, row in enumerate(rows)]
    )


def time_peer(rows: list[str], mines: int) -> Timed:
    import ms_toollib  # type: ignore[import-untyped,unused-ignore]

    grid = [[int(face) if face.isdigit() else PEER_COVERED for face in row] for row in rows]
    ms, (chances, _) = timed(lambda: ms_toollib.cal_probability_onboard(grid, mines))
    return Timed(ms, chances)


def compare(entries: list[dict[str, Any]]) -> list[tuple[Timed, Timed | None]]:
    """Our result and the peer's for each position. The peer has none where it takes too long.

    Both run in a child process in a scratch folder: the peer can abort and leave a crash log.
    """
    results: list[tuple[Timed, Timed | None]] = []
    context = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as scratch:
        while len(results) < len(entries):
            with context.Pool(1, os.chdir, [scratch]) as child:
                for entry in entries[len(results) :]:
                    task = entry["rows"], entry["mines"]
                    ours = child.apply(time_ours, task)
                    try:
                        peer = child.apply_async(time_peer, task).get(PEER_PATIENCE_S)
                    except multiprocessing.TimeoutError:
                        results.append((ours, None))
                        break
                    results.append((ours, peer))
    return results


def difference(rows: list[str], ours: Timed, peer: Timed) -> float:
    return max(
        abs(ours.chances[y][x] - peer.chances[y][x])
        for y, row in enumerate(rows)
        for x, face in enumerate(row)
        if not face.isdigit()
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the odds beside ms-toollib's.")
    parser.parse_args()
    if not os.environ.get("MINESWEEPER_CORPUS"):
        parser.error("set MINESWEEPER_CORPUS to the corpus folder")
    entries = json.loads(Path(os.environ["MINESWEEPER_CORPUS"], "positions.json").read_bytes())
    results = list(zip(entries, compare(entries), strict=True))

    print("kind     positions  median ms: ours  ms-toollib  ratio  greatest difference")
    for kind in [*sorted({entry["kind"] for entry in entries}), "all"]:
        chosen = [(e["rows"], *pair) for e, pair in results if kind in (e["kind"], "all")]
        answered = [(rows, ours, peer) for rows, ours, peer in chosen if peer]
        ours_ms = percentile((ours.ms for _, ours, _ in answered or chosen), 50)
        line = f"{kind:8} {len(answered or chosen):9} {ours_ms:16.2f}"
        if answered:
            peer_ms = percentile((peer.ms for _, _, peer in answered), 50)
            worst = max(difference(*result) for result in answered)
            print(f"{line} {peer_ms:11.2f} {ours_ms / peer_ms:6.2f} {worst:20.1e}")
        else:
            print(f"{line}  no answer in {PEER_PATIENCE_S} s")


if __name__ == "__main__":
    main()
