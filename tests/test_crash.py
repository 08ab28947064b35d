import tempfile
import threading

import pytest

from minesweeper import cli, crash
from minesweeper.app import App
from minesweeper.version import VERSION


def fail(*_):
    raise KeyError("the unforeseen")


@pytest.fixture
def logs(tmp_path, monkeypatch):
    monkeypatch.setattr("minesweeper.storage.folders.log_folder", lambda: tmp_path / "logs")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)  # the game replaces it
    return tmp_path / "logs"


@pytest.fixture
def boxes(monkeypatch):
    texts = []
    monkeypatch.setattr(crash, "show_box", lambda text, is_error: texts.append(text))
    return texts


def test_a_crash_in_the_window_is_logged_and_shown(logs, boxes, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(App, "draw", fail)
    assert cli.main(["--data-dir", str(tmp_path)]) == 1
    (log,) = logs.iterdir()
    assert all(part in log.read_text("utf-8") for part in (VERSION, "in fail", "the unforeseen"))
    assert str(log) in capsys.readouterr().err
    assert str(log) in boxes[0]


def test_a_crash_in_a_command_waits_for_no_click(logs, boxes, monkeypatch, capsys):
    monkeypatch.setattr("minesweeper.cli.files.read", fail)
    assert cli.main(["game.evf", "--report"]) == 1
    assert str(logs) in capsys.readouterr().err
    assert boxes == []


def test_a_crash_in_a_thread_is_logged(logs, tmp_path, monkeypatch):
    def run(app):
        (thread := threading.Thread(target=fail)).start()
        thread.join()
        app.close()

    monkeypatch.setattr(App, "run", run)
    cli.main(["--data-dir", str(tmp_path)])
    (log,) = logs.iterdir()
    assert "the unforeseen" in log.read_text("utf-8")


def test_the_temporary_folder_stands_in_for_the_log_folder(logs, tmp_path, capsys):
    logs.touch()
    crash.report(KeyError("the unforeseen"))
    (log,) = (tmp_path / "temporary").iterdir()
    assert str(log) in capsys.readouterr().err


def test_with_nowhere_to_write_the_player_gets_the_details(logs, tmp_path, capsys):
    logs.touch()
    (tmp_path / "temporary").touch()
    crash.report(KeyError("the unforeseen"))
    assert "the unforeseen" in capsys.readouterr().err
