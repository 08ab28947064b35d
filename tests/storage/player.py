"""A process that plays until it is killed: python -m tests.storage.player FOLDER FIRST_NUMBER.

It prints the number of each game and its moves, once it knows them to be stored.
"""

import sys
from itertools import count
from pathlib import Path
from random import Random

from minesweeper.model.level import EASY
from minesweeper.storage.statistics import Outcome
from minesweeper.storage.store import Store
from tools.samples import steps


def script(number):
    """The same number always gives the same game, which carries it as its date."""
    for play in steps(EASY, Random(number), list(Outcome)[number % 3]):
        play.record.started_at = number
        yield play


def main(folder, first_number):
    store, rng = Store(folder), Random(first_number)
    print("ready", flush=True)
    for number in count(first_number):
        for play in script(number):
            store.keep(play.record)
            if play.board.is_over:
                store.finish(play)
            if rng.random() < 0.3:
                store.wait()
                print(number, len(play.record.moves), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
