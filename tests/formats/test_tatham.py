import pytest

from minesweeper.formats.errors import FormatError
from minesweeper.formats.text import looks_like_board, read_text
from minesweeper.model.record import board_record
from tests.formats.builders import LAYOUT

MASKED = "9x9:5,4,mb93c85efbfd92f332eaf8"


def test_a_plain_id_gives_the_mines_and_the_start():
    assert read_text("4x3:0,2,u201") == board_record(LAYOUT, (0, 2))
    assert read_text("4x3n2:u201") == board_record(LAYOUT)


@pytest.mark.parametrize(
    "text",
    [
        MASKED,
        MASKED.upper(),
        MASKED.replace("9x9", "9x9n10"),
        f"Try `{MASKED}`, a bad one",
        f"{MASKED[:20]}\n{MASKED[20:]} and be careful",
        "https://example.org/mines.html#" + MASKED.replace(":", "%3A").replace(",", "%2C"),
    ],
)
def test_a_masked_id_gives_the_same_board_as_a_plain_one(text):
    assert read_text(text) == read_text("9x9:5,4,u1000052600000a0040400")
    assert looks_like_board(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("9x9n10#12345", "holds no mines"),
        ("9x9:r10,u,3132", "holds no mines"),
        (MASKED[:-1], "cut off"),
        (MASKED + "0", "mistyped"),
        ("4x3n3:0,2,u201", "total is 3, but it has 2"),
        ("4x3:2,0,u201", "start cell is a mine"),
        ("4x3:4,0,u201", "off the 4×3 board"),
        ("999x3:0,0,u201", "1 to 255 columns"),
    ],
)
def test_a_faulty_id_is_recognised_and_refused(text, cause):
    assert looks_like_board(text)
    with pytest.raises(FormatError, match=cause):
        read_text(text)
