"""The one error that reading and writing raise."""

from collections.abc import Iterator
from contextlib import contextmanager


class FormatError(ValueError):
    """Something cannot be read or written. The message is one sentence that names the cause."""


@contextmanager
def inconsistent(subject: str) -> Iterator[None]:
    """Report what the model finds wrong with a value as a fault of the data it came from."""
    try:
        yield
    except FormatError:
        raise
    except ValueError as fault:
        raise FormatError(f"{subject} is inconsistent: {fault}") from None
