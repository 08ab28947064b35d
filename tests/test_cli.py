import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from minesweeper import cli, console
from minesweeper.version import VERSION

ROOT = Path(__file__).parent.parent
GAME = str(ROOT / "tests" / "fixtures" / "version_1.sweep")


def run(*words, env=None, **options):
    command = [sys.executable, "-m", "minesweeper", *words]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run(command, cwd=ROOT, env=env, text=True, **options)


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("--level hard", 2, "hard"),
        ("--size 9 --mines 3", 2, "COLUMNSxROWS"),
        ("--size 9x9", 2, "go together"),
        ("--size 9x9 --mines 81", 2, "mines"),
        ("--size 256x9 --mines 1", 2, "255"),
        ("--level easy --mines 3", 2, "--level goes without"),
        ("--seed 1", 2, "--seed needs"),
        ("--no-guess", 2, "--no-guess needs"),
        ("--report", 2, "needs a file"),
        ("--export out.mbf", 2, "needs a file"),
        ("a.evf --json", 2, "--json needs"),
        ("a.evf b.evf", 2, "one file"),
        ("--colour", 2, "--colour"),
        ("missing.evf", 1, "missing.evf"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause(words, status, cause, capsys):
    assert cli.main(words.split()) == status
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_version_and_help():
    assert run("--version").stdout == f"minesweeper {VERSION}\n"
    assert "--no-guess" in run("--help").stdout


def test_an_export_keeps_the_board(tmp_path, capsys):
    board = str(tmp_path / "board.mbf")
    reports = []
    for words in [GAME, "--export", board], [board]:
        assert cli.main([*words, "--report", "--json"]) == 0
        reports.append(json.loads(capsys.readouterr().out))
    played, exported = reports
    assert (exported["bbbv"], exported["status"]) == (played["bbbv"], "ready")


def test_no_display_is_one_line(tmp_path):
    done = run("--data-dir", tmp_path, env=os.environ | {"SDL_VIDEODRIVER": "absent"})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


def test_a_closed_pipe_is_no_crash():
    reader, writer = os.pipe()
    os.close(reader)
    done = run("--version", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "cannot print" in done.stderr


@pytest.mark.parametrize(("word", "is_error"), [("--version", False), ("missing.evf", True)])
def test_without_a_console_windows_gets_a_box(word, is_error, monkeypatch):
    boxes = []
    with monkeypatch.context() as patch:
        patch.setattr(console, "show_box", lambda text, is_error: boxes.append(is_error))
        patch.setattr(console, "sys", SimpleNamespace(platform="win32", stdout=None, stderr=None))
        cli.main([word])
    assert boxes == [is_error]
