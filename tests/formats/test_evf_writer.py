from dataclasses import replace

import pytest

from minesweeper.formats.errors import FormatError
from minesweeper.formats.files import load
from minesweeper.formats.replays import evf, evf_writer
from minesweeper.model.board import Board
from minesweeper.model.field import field_of, mask_of
from minesweeper.model.level import EASY
from minesweeper.model.moves import Action, Move
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Aid, Record
from minesweeper.model.rules import FAIR, NO_GUESS, Rules
from minesweeper.model.trail import Trail, TrailPoint
from minesweeper.version import VERSION
from tests.corpus import FOLDER, corpus_json, needs_corpus
from tests.formats.games import random_game
from tests.formats.oracle import needs_oracle, readings
from tests.pictures import played

PICTURE = """
    ..*.
    ....
    ...*
"""
WIN = ("open", (0, 2)), ("open", (3, 0)), ("open", (3, 1))


def outcome(play):
    figures = play.figures()
    return {
        "won": play.board.status == "won",
        "time_ms": figures.time_ms,
        "bbbv": figures.bbbv,
        "solved_bbbv": figures.solved_bbbv,
    }


def started_games(count):
    return [play for play in map(random_game, range(count)) if play.board.status != "ready"]


def ms_toollib_may_overcount(record):
    """It can count an opening that a move leaves unfinished, unless a flag stops a plain click."""
    board = Board(record.level, record.layout)
    grid, faces = board.grid, field_of(board.grid, record.layout.mines).faces
    for _, action, cell, _ in record.moves:
        targets = board.targets(action, cell) if cell else []
        board.apply(action, cell)
        for target in targets:
            runs = grid.take_region(mask_of(faces, b"0"), grid.place(target))
            left = {board.face(grid.cell(place)) for run in runs for place in range(*run)} - {"0"}
            if left and (action is Action.CHORD or "F" not in left):
                return True
    return False


def check_with_oracle(plays, folder):
    files = [evf_writer.encode(play.record) for play in plays]
    for play, reading in zip(plays, readings(files, folder), strict=True):
        expected = outcome(play) | {"opening_ms": 0}
        if play.board.is_over:
            expected["last_ms"] = play.record.clock_ms
        if reading["solved_bbbv"] > expected["solved_bbbv"]:
            assert ms_toollib_may_overcount(play.record), (
                "it counts more, and not by its known fault"
            )
            del expected["solved_bbbv"]
        assert {key: reading[key] for key in expected} == expected


def test_random_games_survive():
    plays = started_games(200)
    assert {play.board.status for play in plays} == {"won", "lost", "playing"}
    for play in plays:
        copy = Playthrough(evf.decode(evf_writer.encode(play.record)))
        assert outcome(copy) == outcome(play)
        assert copy.board.rows() == [row.replace("?", ".") for row in play.board.rows()]
        assert copy.record.layout == play.record.layout
        assert copy.record.started_at == play.record.started_at


@pytest.mark.slow
@needs_oracle
def test_ms_toollib_agrees_on_random_games(tmp_path):
    check_with_oracle(started_games(300), tmp_path)


@pytest.mark.slow
@needs_oracle
@needs_corpus
def test_ms_toollib_agrees_on_real_games(tmp_path):
    expected = corpus_json("replays/expected.json")
    plays = [Playthrough(load(FOLDER / "replays" / name)) for name in expected]
    files = [evf_writer.encode(play.record) for play in plays]
    for play, reading in zip(plays, readings(files, tmp_path), strict=True):
        timing = {"opening_ms": 0, "last_ms": play.record.clock_ms}
        figures = play.figures()
        assert reading == outcome(play) | timing | {
            "clicks": [figures.left, figures.right, figures.chords]
        }


def test_the_file_names_this_program_and_no_device():
    record = replace(played(PICTURE, *WIN).record, player="Zoë", started_at=1_700_000_000_000)
    texts = evf_writer.encode(record)[15:].split(b"\0")[:8]
    times = "1700000000000000", "1700000001000000"
    assert [t.decode() for t in texts] == [
        f"Minesweeper {VERSION}",
        "Zoë",
        "",
        "",
        *times,
        "XX",
        "",
    ]


@pytest.mark.parametrize(
    ("moves", "changes", "summary", "settings", "mode"),
    [
        (WIN, {}, 0xB0, 0x80, 0),
        (WIN, {"rules": NO_GUESS}, 0xB0, 0x80, 5),
        (WIN, {"aids": {Aid.HINT}}, 0x90, 0x80, 0),
        (WIN, {"aids": {Aid.KNOWN_BOARD}, "rules": NO_GUESS}, 0xB0, 0x80, 1),
        (WIN, {"paused": True}, 0x90, 0x80, 0),
        (WIN, {"rules": Rules(opening=True)}, 0xB0, 0x80, 4),
        (WIN, {"rules": FAIR._replace(opening=True)}, 0xB0, 0x80, 7),
        (WIN, {"aids": {Aid.KNOWN_BOARD}, "rules": FAIR}, 0x90, 0x80, 7),
        ([("flag", (0, 0)), ("flag", (0, 0)), *WIN], {}, 0xB0, 0x80, 0),
        ([WIN[0], ("cycle", (2, 0))], {}, 0, 0, 0),
    ],
)
def test_the_header_is_honest(moves, changes, summary, settings, mode):
    data = evf_writer.encode(replace(played(PICTURE, *moves).record, **changes))
    assert evf.HEADER.unpack_from(data) == (3, summary, settings, 3, 4, 2, 32, mode, 3)


@pytest.mark.parametrize("rules", [Rules(), Rules(opening=True), NO_GUESS, FAIR])
def test_the_rules_are_read_back(rules):
    record = replace(played(PICTURE, *WIN).record, rules=rules)
    assert evf.decode(evf_writer.encode(record)).rules == rules


@pytest.mark.parametrize("both_buttons", [False, True])
def test_a_chord_is_written_as_it_was_played(both_buttons):
    play = played(PICTURE, WIN[0], ("flag", (2, 0)))
    play.make(Move(900, Action.CHORD, (2, 1), both_buttons))
    assert evf.decode(evf_writer.encode(play.record)).moves == play.record.moves


def test_clicks_land_where_the_pointer_was():
    record = played(PICTURE, *WIN).record
    record.trail = Trail([TrailPoint(0, 3, 70), TrailPoint(200, -5, 9), TrailPoint(480, 99, 1)])
    trail = evf.decode(evf_writer.encode(record)).trail
    assert trail == Trail([(0, 3, 70), (480, 99, 1), (1000, 112, 48)])


def test_a_long_trail_is_thinned_to_the_limit(monkeypatch):
    record = played(PICTURE, *WIN).record
    bare = len(evf_writer.encode(record))
    record.trail = Trail([TrailPoint(ms, ms % 100, 5) for ms in range(1000)])
    monkeypatch.setattr(evf_writer, "MAX_EVENTS", 100)
    assert 50 < (len(evf_writer.encode(record)) - bare) // 8 <= 100 - 2 * len(WIN)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (Record(EASY), "no mines"),
        (played(PICTURE, ("flag", (0, 0))).record, "no cell opened"),
        (played(PICTURE, ("open", (2, 0)), ("undo", None)).record, "undo"),
        (replace(played(PICTURE, *WIN).record, position=("0...",) * 3), "from a position"),
        (played(PICTURE, *WIN, pace_ms=9_000_000).record, "4 h 39 min"),
    ],
)
def test_what_evf_cannot_hold_is_refused(record, cause):
    with pytest.raises(FormatError, match=cause):
        evf_writer.encode(record)
