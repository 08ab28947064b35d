import csv
import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

import minesweeper as ms
from minesweeper import cli, console
from minesweeper.model.rules import CLASSIC, FAIR, NO_GUESS, Grade
from minesweeper.version import VERSION
from tests.pictures import played

EVIL = NO_GUESS._replace(grade=Grade.EVIL)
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
        ("--logic evil", 2, "--logic needs"),
        ("--level easy --logic wicked", 2, "wicked"),
        ("--fair", 2, "--fair needs"),
        ("--level easy --fair --no-guess", 2, "--fair goes without"),
        ("--level easy --history out.csv", 2, "go without"),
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


@pytest.mark.slow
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


def test_an_export_onto_its_own_input_is_refused(tmp_path, capsys):
    file = tmp_path / "game.sweep"
    file.write_bytes(Path(GAME).read_bytes())
    assert cli.main([str(file), "--export", str(tmp_path / "." / "game.sweep")]) == 1
    assert "being converted" in capsys.readouterr().err
    assert file.read_bytes() == Path(GAME).read_bytes()


@pytest.mark.parametrize(
    ("text", "cause"),
    [("3x2x1\n1..\n..\n", "row 2"), ("3x1x2\n.1.\n", "mine total"), ("1.\n..\n", "position")],
)
def test_a_position_that_cannot_be_reported_on_says_why(tmp_path, capsys, text, cause):
    (tmp_path / "asked.mine").write_text(text)
    assert cli.main([str(tmp_path / "asked.mine"), "--report"]) == 1
    assert cause in capsys.readouterr().err


def test_an_import_counts_its_files_and_the_history_lists_each_game_once(tmp_path, capsys):
    replays, table = tmp_path / "replays", tmp_path / "history.csv"
    replays.mkdir()
    (replays / "empty.avf").touch()
    words = ["--data-dir", str(tmp_path / "data"), "--import", str(replays)]
    assert cli.main(words) == 1
    assert "empty.avf" in capsys.readouterr().out
    ms.save(played("... ... ..*", ("open", (0, 0))).record, replays / "won.evf")
    for counts in "1 added, 0 already known, 1 refused", "0 added, 1 already known, 1 refused":
        assert cli.main([*words, "--history", str(table)]) == 0
        assert counts in capsys.readouterr().out
    (row,) = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    assert (row["width"], row["outcome"], row["clicks"]) == ("3", "won", "1")


@pytest.mark.parametrize(
    ("words", "rules"),
    [("", CLASSIC), ("--no-guess", NO_GUESS), ("--fair", FAIR), ("--logic Evil", EVIL)],
)
def test_the_rules_of_a_new_board(words, rules, tmp_path, monkeypatch):
    app = Mock()
    monkeypatch.setattr("minesweeper.app.App", app)
    monkeypatch.setattr("gc.disable", lambda: None)
    monkeypatch.setattr("threading.excepthook", None)
    assert cli.main(["--data-dir", str(tmp_path), "--level", "easy", *words.split()]) == 0
    assert app.call_args.args[2].rules == rules


@pytest.mark.slow
def test_no_display_is_one_line(tmp_path):
    done = run("--data-dir", tmp_path, env=os.environ | {"SDL_VIDEODRIVER": "absent"})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


@pytest.mark.slow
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
