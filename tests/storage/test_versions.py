import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from minesweeper.model.level import Level
from minesweeper.model.record import Aid
from minesweeper.storage import schema
from minesweeper.storage.settings import Settings
from tests.storage.games import FLAGGING, SMALL, begun, go_on, lost, outcomes, won
from tests.storage.probes import flush, log_of, notices, sql

FIXTURE = Path(__file__).parents[1] / "fixtures" / "version-1.db"
STORED = ["won", "lost", "abandoned", "won"]


@pytest.fixture(autouse=True)
def first_version(path):
    shutil.copyfile(FIXTURE, path)


def add_migration(monkeypatch, *statements):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, statements])


def test_a_database_of_the_first_version_opens(store):
    assert store.settings == Settings(theme="light", custom=Level(5, 2, 2), window_size=(800, 600))
    assert store.resume() == go_on(begun(started_at=6000), FLAGGING).record
    assert outcomes(store) == STORED
    assert store.game(4) == won(700, started_at=4000, aids={Aid.HINT}).record
    assert store.summary(SMALL)[:3] == (4, 2, 1)
    assert (store.best_ms(SMALL), store.summary(SMALL).bad_luck) == (900, 1)
    assert store.daily(date(2026, 3, 1)) == (True, "won", 800, 1)
    store.finish(lost())
    assert outcomes(store) == [*STORED, "abandoned", "lost"]
    assert not notices(store)


def test_migrations_run_once_and_in_order(start, path, monkeypatch):
    add_migration(monkeypatch, "ALTER TABLE games ADD COLUMN stars INTEGER DEFAULT 1")
    add_migration(monkeypatch, "UPDATE games SET stars = stars + 1")
    for _ in range(2):
        assert outcomes(start()) == STORED
    assert sql(path, "SELECT DISTINCT stars FROM games") == [(2,)]
    assert sql(path, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_a_failed_migration_changes_nothing(start, path, monkeypatch):
    add_migration(monkeypatch, "DELETE FROM games", "UPDATE categories SET tally = NULL")
    start().close()
    assert path.read_bytes() == FIXTURE.read_bytes()


def play_and_close(store):
    store.save_settings(Settings(sound=False))
    store.finish(won())
    store.clear_history()
    assert outcomes(store) == []
    store.close()
    [notice] = notices(store)
    assert "newer" in notice


@pytest.mark.parametrize("journal_mode", ["WAL", "DELETE"])
def test_a_newer_database_is_left_untouched(start, path, journal_mode):
    sql(path, f"PRAGMA journal_mode = {journal_mode}")
    sql(path, "PRAGMA user_version = 999")
    before = path.read_bytes()
    play_and_close(start())
    assert path.read_bytes() == before


def test_so_is_one_whose_version_is_still_in_its_log(start, path, tmp_path):
    copy = tmp_path / "killed" / path.name
    copy.parent.mkdir()
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 999")
        before = path.read_bytes(), log_of(path).read_bytes()
    copy.write_bytes(before[0])
    log_of(copy).write_bytes(before[1])
    play_and_close(start(copy.parent))
    assert (copy.read_bytes(), log_of(copy).read_bytes()) == before


def test_so_is_one_that_a_newer_copy_takes_over_meanwhile(store, path):
    store.finish(won())
    flush(store)
    sql(path, "PRAGMA user_version = 999")
    before = path.read_bytes(), log_of(path).read_bytes()
    play_and_close(store)
    assert (path.read_bytes(), log_of(path).read_bytes()) == before
