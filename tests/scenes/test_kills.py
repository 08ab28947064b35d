"""The whole process is killed at random moments, and loses a second at the most."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from minesweeper.model.level import EASY
from minesweeper.storage.statistics import Category
from minesweeper.storage.store import Store

PLAYERS, KILLS_EACH = 7, 3
pytestmark = pytest.mark.slow


def play_until_killed(folder, rng, root):
    """What had happened in each game a second before the kill, by its start."""
    command = [sys.executable, "-m", "tests.scenes.busy_player", folder, str(rng.random())]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=root) as process:
        first = process.stdout.readline()
        time.sleep(rng.uniform(0.8, 2.2))
        assert process.poll() is None
        process.kill()
        killed_at = time.time()
        lines = [json.loads(line) for line in [first, *process.stdout] if line.endswith("\n")]
    return {start: state for at, start, *state in lines if at < killed_at - 1}


def kill_and_check(folder, root):
    rng, owed = Random(folder.name), {}
    for _ in range(KILLS_EACH):
        owed |= play_until_killed(folder, rng, root)
        with closing(Store(folder)) as store:
            ended = [store.game(entry.id) for entry in store.history(Category(EASY), 0, 99)]
            kept = {record.started_at: record for record in [store.resume(), *ended] if record}
            assert store.take_notice() is None
        for start, (move_count, clock_ms, was_over) in owed.items():
            assert len(kept[start].moves) >= move_count
            assert kept[start].clock_ms >= clock_ms
            assert not was_over or kept[start] in ended
    return len(owed)


def test_a_killed_game_loses_at_most_its_last_second(tmp_path, pytestconfig):
    folders = [tmp_path / f"player {number}" for number in range(PLAYERS)]
    with ThreadPoolExecutor(PLAYERS) as pool:
        checked = pool.map(kill_and_check, folders, [pytestconfig.rootpath] * PLAYERS)
    assert sum(checked) >= PLAYERS
