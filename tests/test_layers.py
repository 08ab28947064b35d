"""Imports point up the list of packages, never down."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import minesweeper

ROOT = Path(minesweeper.__file__).parent
LAYERS = ["model", "solver", "coach", "formats", "storage", "live", "engine", "ui", "scenes"]
IMPURE = {"time", "os", "pathlib", "io", "sqlite3"}


def imports_of(layer):
    for file in (ROOT / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_above_it(layer):
    used = {name[1] for name in imports_of(layer) if name[0] == "minesweeper"}
    allowed = ["engine"] if layer == "engine" else LAYERS[: LAYERS.index(layer) + 1]
    assert used - {"version", "licences", "language"} <= set(allowed)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_keeps_to_its_libraries(layer):
    barred = {"numpy", "socket", "urllib", "http"}
    barred |= {"pygame"} if layer in LAYERS[:6] else set()
    barred |= IMPURE if layer in LAYERS[:3] else set()
    assert not barred & {name[0] for name in imports_of(layer)}


def test_the_public_api_loads_no_pygame():
    script = "import sys; from minesweeper import *; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT.parent).returncode == 0
