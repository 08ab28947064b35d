"""Slow work keeps the window alive, behind a message."""

import shutil
import threading
from pathlib import Path

import pygame
import pytest

from minesweeper.formats import files
from minesweeper.storage.store import Store
from minesweeper.ui.widgets.basic import Text
from tests.pictures import played
from tests.scenes.boards import scene_name
from tools.driver import Driver

RELEASED = Path(__file__).parent.parent / "fixtures" / "version-1.db"


def words(game):
    return " ".join(widget.text for widget in game.scene.widgets() if isinstance(widget, Text))


@pytest.mark.parametrize(("keys", "scene"), [([], "Review"), (["escape"], "Play")])
def test_a_slow_file_opens_behind_a_message_that_can_be_cancelled(game, monkeypatch, keys, scene):
    is_read = threading.Event()
    record = played("... ... ..*", ("open", (0, 0))).record
    monkeypatch.setattr(files, "read_file", lambda path: is_read.wait() and record)
    game.send(pygame.DROPFILE, file="slow.evf")
    game.key("f1")
    assert (scene_name(game), "Opening the file" in words(game)) == ("Waiting", True)
    for key in keys:
        game.key(key)
    is_read.set()
    game.settle()
    assert scene_name(game) == scene


def test_a_released_database_is_upgraded_behind_a_notice_and_its_game_resumes(
    tmp_path, monkeypatch
):
    shutil.copy(RELEASED, tmp_path / "minesweeper.db")
    may_end, finish_upgrade = threading.Event(), Store.finish_upgrade
    monkeypatch.setattr(Store, "finish_upgrade", lambda s: may_end.wait() and finish_upgrade(s))
    with monkeypatch.context() as patch:
        patch.setattr(Driver, "settle", lambda game: game.app.loop.run_once())
        game = Driver(tmp_path)
    game.key("escape")
    assert "Upgrading" in words(game)
    may_end.set()
    game.settle()
    assert (game.message.title, game.context.settings.details) == ("Paused.", True)
    game.app.close()
