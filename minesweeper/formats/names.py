"""Text from a file, made fit to show."""

import unicodedata

MAX_NAME_LENGTH = 80

# Control, format (which includes bidirectional overrides), surrogate and private-use characters.
_HIDDEN = {"Cc", "Cf", "Cs", "Co"}


def clean(text: str) -> str:
    """One short line of visible characters."""
    spaced = " ".join(text[: 16 * MAX_NAME_LENGTH].split())
    visible = "".join(c for c in spaced if unicodedata.category(c) not in _HIDDEN)
    return " ".join(visible.split())[:MAX_NAME_LENGTH].rstrip()
