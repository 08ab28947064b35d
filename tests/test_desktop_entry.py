import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from minesweeper import cli
from minesweeper.cli.desktop_entry import entry_text

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")


def fields(text):
    return dict(line.split("=", 1) for line in text.splitlines()[1:])


@linux_only
@pytest.mark.slow
def test_the_entry_starts_this_copy_and_finds_its_icon(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert cli.main(["--add-to-menu"]) == 0
    (file,) = tmp_path.glob("applications/*.desktop")
    entry = fields(file.read_text("utf-8"))
    assert entry["StartupWMClass"] == file.stem
    assert (tmp_path / f"icons/hicolor/scalable/apps/{entry['Icon']}.svg").is_file()
    command = [*shlex.split(entry["Exec"]), "--version"]
    assert subprocess.check_output(command, cwd=entry["Path"]).startswith(b"minesweeper")


@linux_only
def test_a_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "applications").touch()
    assert cli.main(["--add-to-menu"]) == 1
    assert str(tmp_path / "applications") in capsys.readouterr().err


def test_reserved_characters_are_quoted_and_then_escaped():
    entry = fields(entry_text(['/my "$5" 100%/game', "-m"], Path()))
    assert entry["Exec"] == r'"/my \\"\\$5\\" 100%%/game" -m'
