"""Whatever happens to a file, reading it gives a sound record or one clear sentence."""

from random import Random

import pytest

from minesweeper.formats import code, mbf, sweep
from minesweeper.formats.detect import decode
from minesweeper.formats.errors import FormatError
from tests.formats.builders import WIN, avf, evf3, evf4, mvf, old_evf, rawvf, rmv

GAME = decode(evf3(WIN))
FILES = {
    "3.evf": evf3(WIN, summary=0xA0, end=bytes(33)),
    "4.evf": evf4(WIN, summary=0x08),
    "1.rmv": rmv(WIN, version=1, ending=16),
    "2.rmv": rmv([*WIN[:2], b"\x1c\x05\x7f", *WIN[2:]], flags=[(3, 2)], marks=True),
    "game.avf": avf(WIN).rpartition(b"\r")[0] + b"\r",
    "0.evf": old_evf(WIN, version=0),
    "game.mvf": mvf(WIN),
    "game.rawvf": rawvf(WIN, header="Time: 1.3").strip(),
    "board.mbf": mbf.encode(GAME),
    "game.sweep": sweep.encode(GAME).strip(),
    "code.txt": code.encode(GAME).encode(),
    "hex.txt": mbf.encode(GAME).hex(" ").encode(),
}


def mutated(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 2, 5])):
        at = rng.randrange(len(data) + 1)
        new = rng.choice([rng.randbytes(1), b"\0", b"\xff", b"", bytes([rng.choice(b'019-[]",')])])
        data[at : at + rng.choice([0, 1, 1, 1, 3])] = new
    return bytes(data)


def check_read_or_refused(data, extension):
    try:
        record = decode(data, extension)
    except FormatError as fault:
        assert str(fault).isprintable()
        assert 10 < len(str(fault)) < 200
    else:
        assert sweep.decode(sweep.encode(record)) == record


@pytest.mark.parametrize("name", FILES)
def test_every_truncation_is_refused(name):
    data, extension = FILES[name], name[name.index(".") :]
    assert decode(data, extension).layout == GAME.layout
    for length in range(len(data)):
        cause = "cut off|two hex digits" if length > len(data) / 2 else None
        with pytest.raises(FormatError, match=cause):
            decode(data[:length], extension)


@pytest.mark.parametrize("name", FILES)
def test_mutations_are_read_or_refused(name):
    rng = Random(name)
    for _ in range(300):
        check_read_or_refused(mutated(FILES[name], rng), rng.choice(["", name[name.index(".") :]]))
