"""The one error that reading and writing raise."""

from collections.abc import Iterator
from contextlib import contextmanager

from minesweeper.language import say


class FormatError(ValueError):
    """Something cannot be read or written. The message is one sentence that names the cause."""


def refusal(template: str, /, **blanks: object) -> FormatError:
    return FormatError(say(template, **blanks))


def within(amount: int, limit: int, fault: str) -> None:
    if amount > limit:
        raise refusal(fault, limit=limit)


def require(condition: object, fault: str, /, **blanks: object) -> None:
    """Check data within `inconsistent`, which says whose fault this is."""
    if not condition:
        raise ValueError(say(fault, **blanks))


@contextmanager
def inconsistent(subject: str) -> Iterator[None]:
    """Report what the model finds wrong with a value as a fault of the data it came from."""
    try:
        yield
    except FormatError:
        raise
    except ValueError as fault:
        raise refusal("{subject} is inconsistent: {fault}", subject=subject, fault=fault) from None
