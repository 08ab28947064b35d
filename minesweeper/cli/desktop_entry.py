"""Puts the game in a Linux desktop's menu, by the freedesktop.org specifications."""

import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from minesweeper.identity import APP_ID, NAME
from minesweeper.ui.assets import asset_folder


def install() -> list[Path]:
    """Write an entry that starts this very copy of the game, and its icon. Returns both."""
    share = platformdirs.user_data_path()
    entry = share / "applications" / f"{APP_ID}.desktop"
    icon = share / "icons" / "hicolor" / "scalable" / "apps" / f"{APP_ID}.svg"
    for path in entry, icon:
        path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(asset_folder("sprites") / "icon.svg", icon)
    if getattr(sys, "frozen", False):
        text = entry_text([sys.executable], Path(sys.executable).parent)
    else:  # started beside the package, Python finds it even in a checkout
        text = entry_text([sys.executable, "-m", "minesweeper"], Path(__file__).parents[2])
    entry.write_text(text, encoding="utf-8", errors="surrogateescape")
    return [entry, icon]


def entry_text(command: Sequence[str], folder: Path) -> str:
    fields = {
        "Type": "Application",
        "Name": NAME,
        "Comment": "Clear the board without opening a mine",
        "Exec": " ".join(map(_quoted, command)),
        "Path": str(folder),
        "Icon": APP_ID,
        "StartupWMClass": APP_ID,
        "Terminal": "false",
        "Categories": "Game;LogicGame;",
        "Keywords": "mines;puzzle;",
    }
    lines = (f"{key}={_escaped(value)}\n" for key, value in fields.items())
    return "[Desktop Entry]\n" + "".join(lines)


def _quoted(argument: str) -> str:
    if re.fullmatch(r"[\w/.-]+", argument):
        return argument
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")
