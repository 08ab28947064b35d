from datetime import datetime

import pytest

from minesweeper.formats import reenact
from minesweeper.formats.detect import decode
from minesweeper.formats.errors import FormatError
from minesweeper.formats.files import load
from minesweeper.model.layout import Layout
from minesweeper.model.moves import Action, Move
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Aid, Origin
from minesweeper.model.trail import Trail, TrailPoint
from tests.corpus import FOLDER, corpus_json, needs_corpus
from tests.formats.builders import FINISH, FLAGGING, LAYOUT, OPENING, WIN, at, avf, evf3, evf4, rmv

WINNING_MOVES = [
    Move(0, Action.OPEN, (0, 2)),
    Move(420, Action.FLAG, (2, 0)),
    Move(870, Action.OPEN, (3, 0)),
    Move(1250, Action.OPEN, (3, 1)),
]


def rmv1(events, **options):
    return rmv(events, version=1, **options)


every_format = pytest.mark.parametrize("build", [evf3, evf4, rmv1, rmv, avf])


def actions(data):
    return [(move.action, move.cell) for move in decode(data).moves]


@needs_corpus
@pytest.mark.parametrize("name", corpus_json("replays/expected.json"))
def test_real_replays_give_the_known_figures(name):
    play = Playthrough(load(FOLDER / "replays" / name))
    figures = play.figures()
    found = play.record.level._asdict() | {
        "won": play.board.status == "won",
        "time_ms": figures.time_ms,
        "bbbv": figures.bbbv,
        "clicks": figures.clicks,
    }
    expected = corpus_json("replays/expected.json")[name]
    assert found == {key: expected[key] for key in found}
    assert play.board.is_over


@every_format
def test_a_game_is_reenacted(build):
    record = decode(build(WIN))
    assert (record.layout, record.start, record.moves) == (LAYOUT, (0, 2), WINNING_MOVES)
    assert (record.origin, record.player, record.program) == (Origin.IMPORTED, "Ann", "Demo 1.0")
    assert (record.clock_ms, record.aids, record.rules.is_no_guess) == (1250, set(), False)
    assert record.trail == Trail([(0, 16, 80), (420, 80, 16), (870, 112, 16), (1250, 112, 48)])


@pytest.mark.parametrize("build", [evf3, evf4, rmv1, rmv])
def test_the_start_is_dated(build):
    assert decode(build(WIN)).started_at == 1_700_000_000_000


def test_an_avf_date_is_local_and_may_be_malformed():
    assert decode(avf(WIN)).started_at == datetime(2023, 11, 14, 22, 13, 20).timestamp() * 1000
    assert decode(avf(WIN, date=b"41.13.2023.22:13:20")).started_at == 0
    assert decode(avf(WIN, date=b"?")).started_at == 0


@pytest.mark.parametrize("build", [evf3, evf4])
def test_the_clock_starts_at_the_opening_release(build):
    late = [(name, ms + 70_000, x, y) for name, ms, x, y in WIN[1:]]
    record = decode(build(at("rc rr", 0, (3, 2)) + at("lc", 500, (1, 1)) + late))
    assert record.moves == [Move(0, Action.FLAG, (3, 2)), *WINNING_MOVES]


@every_format
def test_events_after_the_end_are_ignored(build):
    assert decode(build(WIN + at("mv rc rr lc lr", 2000, (3, 2)))) == decode(build(WIN))


@every_format
def test_a_click_off_the_board_counts_but_opens_nothing(build):
    data = build(OPENING + at("lc", 10, (3, 0)) + at("lr", 20, (4, 3)))
    assert actions(data)[1:] == [(Action.OPEN, None)]


@pytest.mark.parametrize("build", [rmv1, rmv, avf])
def test_the_trail_leaves_the_board(build):
    assert decode(build(OPENING + at("mv lc lr", 20, (-2, -1)))).trail[-1] == (20, -48, -16)


@pytest.mark.parametrize(
    "chord", ["mc mr", "lc rc lr rr", "rc cc rr lr", "lc cc lr rr", "cc lr rr", "m m", "l r l r"]
)
def test_every_way_to_chord(chord):
    data = evf3(OPENING + FLAGGING + at(chord, 500, (1, 1)))
    assert actions(data)[2:] == [(Action.CHORD, (1, 1))]


def test_shift_with_left_chords():
    assert actions(avf(OPENING + at("shift lr", 500, (1, 1))))[1:] == [(Action.CHORD, (1, 1))]


def test_avf_has_second_codes_for_releases():
    presses = at("lc", 10, (3, 0)) + at("rc", 20, (2, 0)) + at("mc", 30, (1, 1))
    events = [e for p, up in zip(presses, [21, 145, 193], strict=True) for e in (p, (up, *p[1:]))]
    assert [a for a, _ in actions(avf(OPENING + events))] == ["open", "open", "flag", "chord"]


@pytest.mark.parametrize("column", [0, 16, 31, 32, 59])
def test_the_first_avf_event_is_found_on_a_wide_board(column):
    data = avf(at("lc lr", 0, (column, 0)), layout=Layout(60, 2, [(5, 1)]))
    assert actions(data) == [(Action.OPEN, (column, 0))]


@pytest.mark.parametrize(
    "data", [evf3(at("pf pf", 0, (2, 0)) + OPENING), rmv(OPENING, flags=[(2, 0)])], ids=len
)
def test_flags_from_before_the_start(data):
    assert decode(data).moves == [Move(0, Action.FLAG, (2, 0)), Move(0, Action.OPEN, (0, 2))]


@pytest.mark.parametrize("build", [rmv1, rmv, avf])
@pytest.mark.parametrize(("marks", "face"), [(True, "?"), (False, ".")])
def test_question_marks(build, marks, face):
    record = decode(build(OPENING + at("rc rr rc rr", 10, (3, 0)), marks=marks))
    assert Playthrough(record).board.face((3, 0)) == face


def test_an_evf_win_that_needs_question_marks():
    data = evf3(OPENING + at("rc rr " * 3, 10, (3, 0)) + FINISH, summary=0xA0)
    assert Playthrough(decode(data)).board.status == "won"


def test_rmv_short_moves_and_skipped_records():
    data = rmv([*OPENING, b"\x12\0\2", b"\0skip", b"\x1c\x05\x7f", b"\x1c\x06\x81"], time_ms=50)
    assert decode(data).trail[1:] == Trail([TrailPoint(5, 30, 78), TrailPoint(11, 14, 80)])


@pytest.mark.parametrize(
    "data",
    [
        evf3(WIN, end=bytes(33)),
        evf3(WIN, time_ms=7),
        evf4(WIN, summary=0xA8),
        evf4(WIN, last=b"\x52\x09"),
        rmv(WIN, ending=16, time_ms=9999),
    ],
    ids=["checksum", "wrong time", "converted", "game state", "wrong final time"],
)
def test_the_clicks_decide_the_figures(data):
    record = decode(data)
    assert (record.moves, record.clock_ms, record.player) == (WINNING_MOVES, 1250, "Ann")


def test_an_unfinished_game_keeps_its_time():
    assert decode(evf3(OPENING + FLAGGING, time_ms=900)).clock_ms == 900
    assert decode(rmv(OPENING + FLAGGING, time_ms=900)).clock_ms == 900
    assert decode(avf(OPENING + at("mv", 900, (1, 1)))).clock_ms == 900


@pytest.mark.parametrize(
    ("options", "aids", "no_guess"),
    [
        ({"mode": 1}, {Aid.KNOWN_BOARD}, False),
        ({"mode": 2}, {Aid.HINT}, False),
        ({"mode": 5}, set(), True),
        ({"mode": 10}, set(), False),
        ({"summary": 0x80}, {Aid.HINT}, False),
        ({"summary": 0xA0}, set(), False),
    ],
)
def test_the_files_word_on_aids_and_guessing(options, aids, no_guess):
    record = decode(evf3(WIN, **options))
    assert (record.aids, record.rules.is_no_guess) == (aids, no_guess)


@every_format
def test_a_name_is_only_text(build):
    assert decode(build(WIN, player="A\x1b\u202enn\n王".encode())).player == "Ann 王"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (evf3(WIN, mode=11), "recursive chords"),
        (evf3(WIN, mode=14), "unknown rules"),
        (evf3(OPENING, summary=0xA0), "its clicks do not win"),
        (rmv(OPENING, ending=16), "its clicks do not win"),
        (rmv(WIN, flags=[(9, 9)]), "off the 4×3 board"),
        (evf3(FLAGGING), "before any cell is opened"),
        (evf3(OPENING + FINISH[:2] + FLAGGING), "clock runs backwards"),
        (evf3(OPENING, end=b"\x63"), "unknown kind 99"),
        (evf4(WIN, last=b"\x64\0\0\0\0\0"), "cell changes"),
        (b"*rmv\0\3" + rmv(WIN)[6:], "RMV version 3"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_reenacted_is_refused(data, cause):
    with pytest.raises(FormatError, match=cause):
        decode(data)


@every_format
def test_the_limit_on_events(build, monkeypatch):
    monkeypatch.setattr(reenact, "MAX_EVENTS", 5)
    assert len(decode(build(OPENING + at("mv mv mv", 0, (0, 0)))).moves) == 1
    with pytest.raises(FormatError, match="limit of 5 events"):
        decode(build(OPENING + at("mv mv mv mv mv", 0, (0, 0))))
