"""Small pieces of English."""

from collections.abc import Sequence

Words = tuple[str, str]  # a title and a text

_SPELLED = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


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


def spelled(count: int) -> str:
    return _SPELLED[count] if count < len(_SPELLED) else str(count)


def form(count: int, singular: str, plural: str) -> str:
    return singular if count == 1 else plural


def some(count: int, noun: str) -> str:
    """Such as "one mine" and "two mines"."""
    return f"{spelled(count)} {form(count, noun, noun + 's')}"


def a(figure: int | str) -> str:
    """Such as "a 3", "an 8" and "an 11%"."""
    starts_with_vowel = str(figure).startswith(("8", "11%", "18%"))
    return f"{'an' if starts_with_vowel else 'a'} {figure}"


def listed(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else items[0]


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]
