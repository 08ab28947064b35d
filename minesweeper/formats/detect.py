"""Telling formats apart by their content. An extension only picks the complaint."""

from typing import Protocol

from minesweeper.formats import avf, evf, mbf, rmv, text
from minesweeper.formats.errors import FormatError
from minesweeper.formats.position import WrittenPosition
from minesweeper.model.record import Record


class Reader(Protocol):
    def resembles(self, data: bytes) -> bool: ...
    def decode(self, data: bytes) -> Record | WrittenPosition: ...


_READERS: list[Reader] = [rmv, avf, text, mbf, evf]  # the surest signs first
_BY_EXTENSION: dict[str, Reader] = {".rmv": rmv, ".avf": avf, ".evf": evf, ".mbf": mbf, ".abf": mbf}
_OTHER_EVF_VERSIONS = 0, 1, 2, 5, 6, 7
_MVF_SIGNATURE = b"\x11\x4d"


def decode(data: bytes, extension: str = "") -> Record | WrittenPosition:
    if not data:
        raise FormatError("the file is empty")
    # Most formats have no signature, so a file can resemble several.
    faults: dict[Reader, FormatError] = {}
    for reader in _READERS:
        if reader.resembles(data):
            try:
                return reader.decode(data)
            except FormatError as fault:
                faults[reader] = fault
    raise _complaint(data, extension.lower(), faults)


def _complaint(data: bytes, extension: str, faults: dict[Reader, FormatError]) -> FormatError:
    named = _BY_EXTENSION.get(extension)
    if named in faults:
        return faults[named]
    if extension == ".mvf" or (data.startswith(_MVF_SIGNATURE) and not faults):
        return FormatError("MVF replays (Minesweeper Clone) are not supported")
    if extension == ".rawvf":
        return FormatError("RAWVF replays are not supported")
    if named is evf and not faults and data[0] in _OTHER_EVF_VERSIONS:
        return evf.unsupported(data[0])
    if named and faults.keys() <= {mbf, evf}:  # their signs are too weak to overrule a name
        kind = extension[1:].upper()
        return FormatError(f"the file is cut off or damaged, or is not in {kind} format")
    unknown = FormatError("the file is not a Minesweeper board or replay")
    return next(iter(faults.values()), unknown)
