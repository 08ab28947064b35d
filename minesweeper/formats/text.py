"""What is pasted, typed or kept in a text file: a board code, MBF hex or a saved game."""

import codecs
import re
import unicodedata

from minesweeper.formats import code, mbf, sweep
from minesweeper.formats.errors import FormatError
from minesweeper.formats.limits import MAX_BOARD_TEXT, MAX_FILE_BYTES
from minesweeper.formats.names import visible
from minesweeper.model.record import Record

# Quotes of every nation, and what chats, mail and sentences put around and inside a long word.
_PACKAGING = re.compile("[\"'`\u2018-\u201f«»\u2039\u203a「」<>()*,;\\-\u2010-\u2015]")
_BEFORE_JSON = re.compile(r'(?:[^\w{]|json){0,99}+(?=\{\s*+["}])')  # ```json opens a chat's block
_HEX = re.compile(r"[0-9A-F]+")
_CODE = re.compile(rf"{code.PREFIX}[0-9IL][^./\\]*")  # a path has a dot or a slash
_CODE_WITHOUT_PREFIX = re.compile(r"(?=.*\d)[0-9A-Z]{18,}")
_FEWEST_PAIRS, _FEWEST_HEX_DIGITS = 3, 12

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_text(text: str) -> Record:
    if len(text) > MAX_FILE_BYTES:
        raise FormatError(f"the text is longer than the limit of {MAX_FILE_BYTES:,} characters")
    if game := _json(text):
        return sweep.decode(game)
    if re.match(r"\W*+RawVF_Version", text, re.IGNORECASE):
        raise FormatError("RAWVF replays are not supported")
    if len(text) > MAX_BOARD_TEXT:
        raise FormatError("the text is too long to be a board")
    words = _words(text)
    if not words:
        raise FormatError("the text is empty")
    if _is_hex(words):
        return mbf.decode(_unhexed(words))
    if _is_code(words):
        return code.decode("".join(words))
    raise FormatError("the text is not a board code, an MBF board in hex or a saved game")


def looks_like_board(text: str) -> bool:
    """Whether the text was meant for `read_text`, mistyped or not, rather than as a file's name."""
    words = _words(text[:MAX_BOARD_TEXT])
    return bool(_json(text)) or _is_hex(words) or _is_code(words)


def resembles(data: bytes) -> bool:
    """Text has no control characters but white space, though zeros may pad its end."""
    return bool(re.fullmatch(r"[^\0-\x08\x0e-\x19]+\0*", _as_text(data[:1024])))


def decode(data: bytes) -> Record:
    return read_text(_as_text(data))


def _as_text(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Without a mark, UTF-16 shows by the zeros that pad its ASCII on one side only.
    even, odd = data[0:16:2].count(0), data[1:16:2].count(0)
    if max(even, odd) > 4 and min(even, odd) == 0:
        return data.decode("utf-16-be" if even else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _json(text: str) -> str:
    """The JSON object in the text, without what surrounds it; empty if the text is not one."""
    text = text.lstrip()
    start = _BEFORE_JSON.match(text)
    if not start:
        return ""
    body, brace, rest = text[start.end() :].rpartition("}")
    return body + brace + (rest if re.search(r"\w", rest) else "")


def _words(text: str) -> list[str]:
    plain = visible(unicodedata.normalize("NFKC", text)).upper()
    return [word.removeprefix("0X") for word in _PACKAGING.sub(" ", plain).rstrip(" .!?").split()]


def _is_hex(words: list[str]) -> bool:
    """True also of pairs with a slip among them, which deserve better than "not a board"."""
    digits = "".join(words)
    pairs = sum(len(word) == 2 and bool(_HEX.fullmatch(word)) for word in words)
    mostly_pairs = pairs > max(_FEWEST_PAIRS, 0.7 * len(words))
    return mostly_pairs or (len(digits) >= _FEWEST_HEX_DIGITS and bool(_HEX.fullmatch(digits)))


def _is_code(words: list[str]) -> bool:
    if len(words) == 1 and _CODE_WITHOUT_PREFIX.fullmatch(words[0]):
        return True
    return bool(_CODE.fullmatch("".join(words)))


def _unhexed(words: list[str]) -> bytes:
    for word in words:
        if len(word) % 2 or not _HEX.fullmatch(word):
            raise FormatError(f"the MBF board has {word[:12]!r} in place of two hex digits")
    return bytes.fromhex("".join(words))
