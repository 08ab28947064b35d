import pytest

from minesweeper.storage import database, handle, writer
from minesweeper.storage.database import FILE_NAME
from minesweeper.storage.store import Store


@pytest.fixture
def path(tmp_path):
    return tmp_path / FILE_NAME


@pytest.fixture
def start(tmp_path):
    """Each call starts another copy of the game on the same folder."""
    stores = []

    def start(folder=tmp_path, **options):
        stores.append(Store(folder, **options))
        return stores[-1]

    yield start
    for store in stores:
        store.close()


@pytest.fixture
def store(start):
    return start()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(handle, "BUSY_SECONDS", 0.01)
    monkeypatch.setattr(database, "LOCKED_REST_SECONDS", 0.01)
    monkeypatch.setattr(writer, "LOCKED_ATTEMPTS", 4)
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(writer, "GATHER_SECONDS", 0.01)
