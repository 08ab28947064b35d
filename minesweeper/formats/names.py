"""Text from a file, made fit to show."""

import re
import unicodedata
from contextlib import suppress

MAX_NAME_LENGTH = 80
_LOOKED_AT = 16 * MAX_NAME_LENGTH  # enough to fill a name, however long the text

# Control, format (which includes bidirectional overrides), surrogate and private-use characters.
_HIDDEN = {"Cc", "Cf", "Cs", "Co"}

# Old programs write in the player's Windows code page without naming it. Each script leaves a
# pattern of its own in the bytes beyond ASCII, and the first that fits throughout is taken.
_CODE_PAGES = {
    "utf-8": rb".",
    "cp1251": rb"[\xa8\xc0-\xdf][\xb8\xe0-\xff]{2,}+|[\xb8\xe0-\xff]{4,}+|[\xc0-\xdf]\.",
    "cp1252": rb"[\x8a\x8e\x9a\x9e\xc0-\xff](?![\x80-\xff])|(?<=[a-z])[\xe0-\xff]{2}(?=[a-z])",
    "shift_jis": rb"[\x81-\x9f].",
    "gb18030": rb".",
}


def clean(text: str) -> str:
    """One short line of visible characters."""
    composed = unicodedata.normalize("NFC", visible(text[:_LOOKED_AT]))
    return " ".join(composed.split())[:MAX_NAME_LENGTH].rstrip()


def visible(text: str) -> str:
    """The text with a space for any white space, and without hidden characters."""
    if text.isprintable():
        return text
    return "".join(c for c in re.sub(r"\s", " ", text) if unicodedata.category(c) not in _HIDDEN)


def read_name(raw: bytes) -> str:
    """A clean name from bytes in an unknown encoding."""
    for encoding, pattern in _CODE_PAGES.items():
        if re.fullmatch(rb"(?s:[\0-\x7f]|%b)*+" % pattern, raw[:_LOOKED_AT]):
            with suppress(UnicodeDecodeError):
                return clean(raw.decode(encoding))
    return clean(raw.decode("cp1252", "replace"))
