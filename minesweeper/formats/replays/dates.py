"""When a game was played. Replays name no time zone, so the local one is assumed."""

import re
from datetime import datetime

_CLOCK = rb"(?P<hour>\d\d?):(?P<minute>\d\d?):(?P<second>\d\d?)"
_SPELLINGS = (
    rb"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})[. ]" + _CLOCK,
    rb"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)[T ]" + _CLOCK,
)


def local_ms(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int:
    """Unix milliseconds, or 0 for a malformed date, which real files have."""
    try:
        return 1000 * int(datetime(year, month, day, hour, minute, second).timestamp())
    except (ValueError, OverflowError, OSError):
        return 0


def date_in(text: bytes) -> int:
    """The first date in a short text, or Unix seconds that stand alone, or else 0."""
    for spelling in _SPELLINGS:
        if date := re.search(spelling, text):
            return local_ms(**{name: int(part) for name, part in date.groupdict().items()})
    return 1000 * int(text) if re.fullmatch(rb"\d{9,10}", text) else 0
