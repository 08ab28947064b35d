"""A replay's mouse events, as columns of numbers.

Nineteen in twenty only move the pointer. Columns are cut from a file by slicing, so no such
event costs a step of Python until the pointer's path is wanted.
"""

import re
import sys
from array import array
from collections.abc import Collection, Sequence
from enum import IntEnum
from typing import NamedTuple

from minesweeper.formats.errors import within
from minesweeper.formats.limits import MAX_EVENTS, TOO_MANY_EVENTS
from minesweeper.language import say


class Mouse(IntEnum):
    """Numbered as in EVF, which has all but the last two."""

    MOVE = 1
    LEFT_DOWN = 2
    LEFT_UP = 3
    RIGHT_DOWN = 4
    RIGHT_UP = 5
    MIDDLE_DOWN = 6
    MIDDLE_UP = 7
    EARLY_FLAG = 8  # the cell was flagged before the start
    BOTH_DOWN = 9
    LEFT_TOGGLE = 10
    RIGHT_TOGGLE = 11
    MIDDLE_TOGGLE = 12
    SHIFT_LEFT_DOWN = 13
    TOGGLE_QUESTION_MARKS = 14


# A search for one byte is far quicker than a search for all but one.
_BUTTONS_AS_B = b"".join(b"." if code == Mouse.MOVE else b"B" for code in range(256))

ButtonEvent = tuple[int, int]  # an index into the columns, and a Mouse code other than MOVE


class MouseEvents(NamedTuple):
    times: Sequence[int]  # in ms, from any zero
    xs: Sequence[int]  # in pixels
    ys: Sequence[int]
    buttons: list[ButtonEvent]


def buttons_in(codes: bytes | bytearray) -> list[ButtonEvent]:
    places = map(re.Match.start, re.finditer(b"B", codes.translate(_BUTTONS_AS_B)))
    return [(at, codes[at]) for at in places]


def with_first_press(buttons: list[ButtonEvent]) -> list[ButtonEvent]:
    """Some programs start recording at the release that opens the first cell."""
    if buttons and buttons[0][1] == Mouse.LEFT_UP:
        return [(buttons[0][0], Mouse.LEFT_DOWN), *buttons]
    return buttons


def byte_columns(records: bytes | bytearray, size: int) -> list[bytes]:
    """The first byte of every record, then the second, and so on."""
    return [bytes(records[offset::size]) for offset in range(size)]


def column(kind: str, *parts: bytes | bytearray) -> "array[int]":
    """Numbers of an `array` type code from their bytes, the most significant part first."""
    numbers = array(kind)
    size = numbers.itemsize
    packed = bytearray(size * len(parts[0]))
    for offset, part in enumerate(parts, start=size - len(parts)):
        packed[offset::size] = part
    numbers.frombytes(packed)
    if sys.byteorder == "little":
        numbers.byteswap()
    return numbers


def milliseconds(seconds: "array[int]", hundredths: "array[int]") -> "array[int]":
    """Both columns have the type code "I". They are added as the digits of two big integers."""
    order = sys.byteorder
    total = 1000 * int.from_bytes(seconds, order) + 10 * int.from_bytes(hundredths, order)
    return array("I", total.to_bytes(seconds.itemsize * len(seconds), order))


def check_count(count: int) -> None:
    within(count, MAX_EVENTS, TOO_MANY_EVENTS)


def check_codes(codes: bytes, known: Collection[int]) -> None:
    if unknown := codes.translate(None, bytes(known)):
        raise unknown_event(unknown[0])


def unknown_event(kind: object) -> ValueError:
    return ValueError(say("it has an event of unknown kind {kind}", kind=kind))
