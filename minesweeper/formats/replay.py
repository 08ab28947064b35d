"""From another program's mouse events to a record, through the gestures of live play."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from minesweeper.formats.errors import FormatError
from minesweeper.formats.limits import MAX_EVENTS, MAX_MS, MAX_REACH
from minesweeper.model.board import FLAG, Status
from minesweeper.model.gestures import Button, Gestures, Habits, Intent
from minesweeper.model.grid import Cell
from minesweeper.model.layout import Layout, level_of
from minesweeper.model.moves import Action, Move
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import TRAIL_UNITS, Aid, Origin, Record, TrailPoint

Event = tuple[int, int, int, int]  # a Mouse code, ms, and x and y in pixels from the top left


class Mouse(IntEnum):
    """Numbered as in EVF, which has all but the last."""

    MOVE = 1
    LEFT_DOWN = 2
    LEFT_UP = 3
    RIGHT_DOWN = 4
    RIGHT_UP = 5
    MIDDLE_DOWN = 6
    MIDDLE_UP = 7
    EARLY_FLAG = 8  # the cell was flagged before the start
    BOTH_DOWN = 9
    LEFT_TOGGLE = 10
    RIGHT_TOGGLE = 11
    MIDDLE_TOGGLE = 12
    SHIFT_LEFT_DOWN = 13


class Mode(IntEnum):
    """Those of EVF's and RMV's modes that a record has a word for."""

    STANDARD = 0
    KNOWN_BOARD = 1
    CHEAT = 2
    NO_GUESS = 5
    STRICT_NO_GUESS = 6
    LENIENT_NO_GUESS = 9


_NO_GUESS_MODES = Mode.NO_GUESS, Mode.STRICT_NO_GUESS, Mode.LENIENT_NO_GUESS
_LAST_CLASSIC_MODE = 10  # up to here mines may move, but the file holds where they ended
_OTHER_RULES = {11: "recursive chords", 12: "recursive flags", 13: "recursive chords and flags"}

_BUTTONS: dict[int, Button] = {
    **dict.fromkeys([Mouse.LEFT_DOWN, Mouse.LEFT_UP, Mouse.LEFT_TOGGLE], Button.LEFT),
    **dict.fromkeys([Mouse.RIGHT_DOWN, Mouse.RIGHT_UP, Mouse.RIGHT_TOGGLE], Button.RIGHT),
    **dict.fromkeys([Mouse.MIDDLE_DOWN, Mouse.MIDDLE_UP, Mouse.MIDDLE_TOGGLE], Button.MIDDLE),
}
_RELEASES = Mouse.LEFT_UP, Mouse.RIGHT_UP, Mouse.MIDDLE_UP
_TOGGLES = Mouse.LEFT_TOGGLE, Mouse.RIGHT_TOGGLE, Mouse.MIDDLE_TOGGLE


@dataclass
class Replay:
    """What a replay file says, whatever its format."""

    layout: Layout
    cell_size: int
    events: list[Event]
    early_flags: list[Cell] = field(default_factory=list)
    question_marks: bool = False
    mode: int = Mode.STANDARD
    won: bool = False
    aided: bool = False
    time_ms: int | None = None  # believed only of a game that no click ends
    started_at: int = 0
    player: str = ""
    program: str = ""


def within_event_limit() -> Iterator[None]:
    """Drives a loop that reads one event a turn, and stops it with an error at the limit."""
    for _ in range(MAX_EVENTS + 1):  # the last turn is for the end mark
        yield
    raise FormatError(f"the replay has more than the limit of {MAX_EVENTS:,} events")


def reenact(replay: Replay) -> Record:
    """The game that the events play, or a ValueError if they contradict the rest of the file."""
    if not replay.cell_size:
        raise ValueError("its cells are 0 pixels wide")
    play = Playthrough(_unplayed(replay))
    for cell in dict.fromkeys(replay.early_flags):
        play.make(Move(0, Action.FLAG, play.board.grid.checked_cell(cell)))
    clocked = _play_events(replay, play)
    record, status = play.record, play.board.status
    if status is Status.READY:
        raise FormatError("the replay ends before any cell is opened")
    if replay.won and status is not Status.WON:
        raise ValueError("it says that the game was won, but its clicks do not win")
    if status is Status.PLAYING:
        stopped = clocked[-1][1] if replay.time_ms is None else replay.time_ms
        record.clock_ms = max(record.clock_ms, stopped)
    record.trail = list(_trail(replay, clocked, record.clock_ms))
    return record


def _unplayed(replay: Replay) -> Record:
    if replay.mode > _LAST_CLASSIC_MODE:
        rules = _OTHER_RULES.get(replay.mode, f"unknown rules (mode {replay.mode})")
        raise FormatError(f"the game was played with {rules}, which are not supported")
    aids = {Aid.KNOWN_BOARD} if replay.mode == Mode.KNOWN_BOARD else set()
    if replay.aided or replay.mode == Mode.CHEAT:
        aids.add(Aid.HINT)  # no format says which aid it was
    return Record(
        level_of(replay.layout),
        replay.layout,
        no_guess=replay.mode in _NO_GUESS_MODES,
        aids=aids,
        started_at=replay.started_at if 0 <= replay.started_at <= MAX_MS else 0,
        origin=Origin.IMPORTED,
        player=replay.player,
        program=replay.program,
    )


def _play_events(replay: Replay, play: Playthrough) -> list[Event]:
    """Make the moves, and return the events from the opening to the end, on the game's clock."""
    board, size, motion = play.board, replay.cell_size, Mouse.MOVE
    gestures = Gestures(board, Habits(question_marks=replay.question_marks))
    clocked: list[Event] = []
    zero, latest = None, 0
    for code, ms, x, y in replay.events:
        if ms < latest:
            raise ValueError("its clock runs backwards")
        latest = ms
        if code != motion:
            cell = x // size, y // size
            if intent := _intent(gestures, code, cell if board.grid.holds(cell) else None):
                play.make(Move(0 if zero is None else ms - zero, *intent))
            if zero is None and board.status is not Status.READY:
                zero = ms
        if zero is not None:
            clocked.append((code, ms - zero, x, y))
            if code != motion and board.is_over:
                break
    return clocked


def _intent(gestures: Gestures, code: int, cell: Cell | None) -> Intent | None:
    if code == Mouse.EARLY_FLAG:
        return (Action.FLAG, cell) if cell and gestures.board.face(cell) != FLAG else None
    if code == Mouse.SHIFT_LEFT_DOWN:
        return gestures.press(Button.LEFT, cell, shift=True)
    if code == Mouse.BOTH_DOWN:
        for button in Button.LEFT, Button.RIGHT:  # in this order, neither makes a move
            if button not in gestures.held:
                gestures.press(button, cell)
        return None
    button = _BUTTONS[code]
    if code in _RELEASES or (code in _TOGGLES and button in gestures.held):
        return gestures.release(button, cell)
    return gestures.press(button, cell)


def _trail(replay: Replay, events: Iterable[Event], end_ms: int) -> Iterator[TrailPoint]:
    size = replay.cell_size
    nowhere = replay.layout.width * size, replay.layout.height * size  # EVF's "off the board"
    reach = MAX_REACH // TRAIL_UNITS
    last = nowhere
    for _, ms, x, y in events:
        if last != (x, y) != nowhere and ms <= end_ms and abs(x) + abs(y) <= reach:
            last = x, y
            yield TrailPoint(ms, x * TRAIL_UNITS // size, y * TRAIL_UNITS // size)
