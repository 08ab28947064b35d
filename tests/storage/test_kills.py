import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from minesweeper.model.level import EASY
from minesweeper.storage.database import FILE_NAME
from minesweeper.storage.statistics import Category, Outcome
from tests.storage.player import script
from tests.storage.probes import notices, sql

KILLS = int(os.environ.get("MINESWEEPER_KILLS", 24))
CATEGORY = Category(EASY)
pytestmark = pytest.mark.slow


def play_and_kill(folder, first_number, seconds):
    """The moves of each game that the process knew to be stored."""
    command = [sys.executable, "-m", "tests.storage.player", folder, str(first_number)]
    root = Path(__file__).parents[2]
    with subprocess.Popen(command, cwd=root, stdout=subprocess.PIPE, text=True) as player:
        try:
            assert player.stdout.readline() == "ready\n"
            time.sleep(seconds)
            assert player.poll() is None
        finally:
            player.kill()
        return dict(map(int, line.split()) for line in player.stdout if line.endswith("\n"))


def test_a_kill_at_any_moment_loses_nothing_that_was_stored(start, tmp_path):
    rng, games_checked = Random(1), 0
    for kill in range(KILLS):
        if kill % 4 == 0:  # so that some kills fall on the making of a database
            folder, promised = tmp_path / str(kill), {}
        promised |= play_and_kill(folder, 1 + kill * 1000, rng.uniform(0, 0.4) ** 2)
        with closing(start(folder)) as store:
            resumed = store.resume()
            entries = store.history(CATEGORY, 0, 10_000)
            records = [store.game(entry.id) for entry in entries] + [resumed] * bool(resumed)
            assert store.summary(CATEGORY).games == len(entries)
        assert not notices(store)
        stored = {record.started_at: record for record in records}
        assert len(stored) == len(records)
        assert all(len(stored[number].moves) >= moves for number, moves in promised.items())
        outcomes = {entry.played_at: entry.outcome for entry in entries}
        for number, record in stored.items():
            play = next(play for play in script(number) if play.record == record)
            outcome = play.board.status if play.board.is_over else Outcome.ABANDONED
            assert record is resumed or outcomes[number] == outcome
        if stored:
            assert sql(folder / FILE_NAME, "PRAGMA integrity_check") == [("ok",)]
        games_checked += len(stored)
    assert games_checked
