"""Real players' games, which live outside the project: MINESWEEPER_CORPUS names their folder."""

import json
import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ["MINESWEEPER_CORPUS"]) if os.environ.get("MINESWEEPER_CORPUS") else None

needs_corpus = pytest.mark.skipif(FOLDER is None, reason="MINESWEEPER_CORPUS is not set")


def corpus_json(name):
    """A file's contents, or nothing to test without the corpus."""
    return json.loads((FOLDER / name).read_text(encoding="utf-8")) if FOLDER else []
