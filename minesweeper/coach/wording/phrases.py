"""What goes into the blanks of sentences: chances, times, counts and lists."""

from collections.abc import Sequence

from minesweeper.language import say

Words = tuple[str, str]  # a title and a text

DASH = "–"  # in place of a figure that there is none of
_SPELLED = "No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"


def percent(chance: float) -> str:
    """A chance such as "17%". Only a certainty is "0%" or "100%"."""
    if not 0 <= chance <= 1:
        raise ValueError(f"a chance lies between 0 and 1, not {chance!r}")
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.999 < chance < 1:
        return ">99.9%"
    if chance < 0.01 or chance > 0.99:
        return f"{chance:.1%}".replace(".0", "")
    return f"{chance:.0%}"


def seconds(ms: float) -> str:
    return say("{seconds:.2f} s", seconds=ms / 1000)


def spelled(count: int) -> str:
    """A count that begins a sentence: a word if it is small."""
    return _SPELLED[count] if count < len(_SPELLED) else str(count)


def listed(items: Sequence[str]) -> str:
    *first, last = items
    return say("{first} and {last}", first=", ".join(first), last=last) if first else last


def sentences(*parts: str) -> str:
    """Whole sentences in a row. Empty ones are left out."""
    return " ".join(filter(None, parts))
