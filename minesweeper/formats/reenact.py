"""From another program's mouse events to a record, through the gestures of live play."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from minesweeper.formats.errors import FormatError
from minesweeper.formats.limits import MAX_EVENTS, MAX_MS, MAX_REACH
from minesweeper.model.board import FLAG, Status
from minesweeper.model.gestures import Gestures, MouseButton, MouseOptions
from minesweeper.model.grid import Cell
from minesweeper.model.layout import Layout, level_of
from minesweeper.model.moves import Action, Intent, Move
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Aid, Origin, Record
from minesweeper.model.rules import CLASSIC, NO_GUESS
from minesweeper.model.trail import TRAIL_UNITS, Trail, TrailPoint

MouseEvent = tuple[int, int, int, int]  # a Mouse code, ms, and x and y in pixels from the top left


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

_BUTTONS: dict[int, MouseButton] = {
    **dict.fromkeys([Mouse.LEFT_DOWN, Mouse.LEFT_UP, Mouse.LEFT_TOGGLE], MouseButton.LEFT),
    **dict.fromkeys([Mouse.RIGHT_DOWN, Mouse.RIGHT_UP, Mouse.RIGHT_TOGGLE], MouseButton.RIGHT),
    **dict.fromkeys([Mouse.MIDDLE_DOWN, Mouse.MIDDLE_UP, Mouse.MIDDLE_TOGGLE], MouseButton.MIDDLE),
}
_RELEASES = Mouse.LEFT_UP, Mouse.RIGHT_UP, Mouse.MIDDLE_UP
_TOGGLES = Mouse.LEFT_TOGGLE, Mouse.RIGHT_TOGGLE, Mouse.MIDDLE_TOGGLE


@dataclass
class MouseLog:
    """What a replay file says, whatever its format."""

    layout: Layout
    cell_size: int
    events: list[MouseEvent]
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


def reenact(log: MouseLog) -> Record:
    """The game that the events play, or a ValueError if they contradict the rest of the file."""
    if not log.cell_size:
        raise ValueError("its cells are 0 pixels wide")
    play = Playthrough(_unplayed(log))
    for cell in dict.fromkeys(log.early_flags):
        play.make(Move(0, Action.FLAG, play.board.grid.checked_cell(cell)))
    clocked = _play_events(log, play)
    record, status = play.record, play.board.status
    if status is Status.READY:
        raise FormatError("the replay ends before any cell is opened")
    if log.won and status is not Status.WON:
        raise ValueError("it says that the game was won, but its clicks do not win")
    if status is Status.PLAYING:
        stopped = clocked[-1][1] if log.time_ms is None else log.time_ms
        record.clock_ms = max(record.clock_ms, stopped)
    record.trail = Trail(_trail(log, clocked, record.clock_ms))
    return record


def _unplayed(log: MouseLog) -> Record:
    if log.mode > _LAST_CLASSIC_MODE:
        rules = _OTHER_RULES.get(log.mode, f"unknown rules (mode {log.mode})")
        raise FormatError(f"the game was played with {rules}, which are not supported")
    aids = {Aid.KNOWN_BOARD} if log.mode == Mode.KNOWN_BOARD else set()
    if log.aided or log.mode == Mode.CHEAT:
        aids.add(Aid.HINT)  # no format says which aid it was
    return Record(
        level_of(log.layout),
        log.layout,
        rules=NO_GUESS if log.mode in _NO_GUESS_MODES else CLASSIC,
        aids=aids,
        started_at=log.started_at if 0 <= log.started_at <= MAX_MS else 0,
        origin=Origin.IMPORTED,
        player=log.player,
        program=log.program,
    )


def _play_events(log: MouseLog, play: Playthrough) -> list[MouseEvent]:
    """Make the moves, and return the events from the opening to the end, on the game's clock."""
    board, size, motion = play.board, log.cell_size, Mouse.MOVE
    gestures = Gestures(board, MouseOptions(question_marks=log.question_marks))
    clocked: list[MouseEvent] = []
    zero, latest = None, 0
    for code, ms, x, y in log.events:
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
        return Intent(Action.FLAG, cell) if cell and gestures.board.face(cell) != FLAG else None
    if code == Mouse.SHIFT_LEFT_DOWN:
        return gestures.press(MouseButton.LEFT, cell, shift=True)
    if code == Mouse.BOTH_DOWN:
        for button in MouseButton.LEFT, MouseButton.RIGHT:  # in this order, neither makes a move
            if button not in gestures.held:
                gestures.press(button, cell)
        return None
    button = _BUTTONS[code]
    if code in _RELEASES or (code in _TOGGLES and button in gestures.held):
        return gestures.release(button, cell)
    return gestures.press(button, cell)


def _trail(log: MouseLog, events: Iterable[MouseEvent], end_ms: int) -> Iterator[TrailPoint]:
    size = log.cell_size
    nowhere = log.layout.width * size, log.layout.height * size  # EVF's "off the board"
    reach = MAX_REACH // TRAIL_UNITS
    last = nowhere
    for _, ms, x, y in events:
        if last != (x, y) != nowhere and ms <= end_ms and abs(x) + abs(y) <= reach:
            last = x, y
            yield TrailPoint(ms, x * TRAIL_UNITS // size, y * TRAIL_UNITS // size)
