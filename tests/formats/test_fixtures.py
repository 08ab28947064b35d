"""Files and codes from earlier versions must always open. Add to them; never write them anew."""

import json
from pathlib import Path

import pytest

from minesweeper.formats.files import load
from minesweeper.formats.text import read_text
from minesweeper.model.record import board_record
from minesweeper.model.rules import CLASSIC, NO_GUESS
from tests.formats.test_sweep import full_record
from tests.pictures import layout_of

FIXTURES = Path(__file__).parent.parent / "fixtures"


def test_a_saved_game_of_version_1():
    assert load(FIXTURES / "version_1.sweep") == full_record()


@pytest.mark.parametrize("board", json.loads((FIXTURES / "board_codes.json").read_bytes()))
def test_board_codes(board):
    layout, start = layout_of(" ".join(board["rows"])), board["start"] and tuple(board["start"])
    assert read_text(board["code"]) == board_record(
        layout, start, NO_GUESS if board["no_guess"] else CLASSIC
    )
