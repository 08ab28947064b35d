"""Imports point up the list of packages, never down, and no modules import each other."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import minesweeper
from minesweeper.app import PRELOADED, SCENES
from minesweeper.scenes.common.routes import Route

ROOT = Path(minesweeper.__file__).parent
LAYERS = ["model", "solver", "coach", "formats", "storage", "live", "engine", "ui", "scenes"]
LEAVES = {"version", "licences", "language"}  # these import nothing of ours
WINDOWLESS, PURE = LAYERS[:6], LAYERS[:3]
IMPURE = {"time", "os", "pathlib", "io", "sqlite3"}


def name_of(file):
    return ".".join(file.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__")


FILES = {name_of(file): file for file in ROOT.rglob("*.py")}


def imports_in(file):
    """Every module that it names, in a function or for typing too."""
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{file} has a relative import"
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in FILES else node.module


IMPORTS = {module: set(imports_in(file)) for module, file in FILES.items()}


def imports_of(layer):
    modules = (module for module in IMPORTS if module.split(".")[1:2] == [layer])
    return [name.split(".") for module in modules for name in IMPORTS[module]]


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_above_it(layer):
    used = {name[1] for name in imports_of(layer) if name[0] == "minesweeper"}
    allowed = ["engine"] if layer == "engine" else LAYERS[: LAYERS.index(layer) + 1]
    assert used - LEAVES <= set(allowed)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_keeps_to_its_libraries(layer):
    barred = {"numpy", "socket", "urllib", "http"}
    barred |= {"pygame"} if layer in WINDOWLESS else set()
    barred |= IMPURE if layer in PURE else set()
    assert not barred & {name[0] for name in imports_of(layer)}


def test_there_is_no_import_cycle():
    assert set(FILES) <= set(TopologicalSorter(IMPORTS).static_order())


def test_no_scene_imports_another():
    scenes = {f"minesweeper.scenes.{path.rpartition('.')[0]}" for path in SCENES.values()}
    assert not {(module, other) for module in IMPORTS for other in IMPORTS[module] & scenes}


def test_every_route_has_its_scene():
    assert set(SCENES) == set(Route)
    for path in SCENES.values():
        module, _, name = f"minesweeper.scenes.{path}".rpartition(".")
        assert f"\nclass {name}(" in FILES[module].read_text(encoding="utf-8")
    assert {f"minesweeper.{module}" for module in PRELOADED} <= set(FILES)


@pytest.mark.slow
@pytest.mark.parametrize(
    "script",
    ["from minesweeper import *", "import pytest; assert not pytest.main(['-n0', 'tests/live'])"],
    ids=["the public API", "whole games, saved and resumed"],
)
def test_no_pygame_is_loaded_for(script):
    script += "; import sys; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT.parent).returncode == 0
