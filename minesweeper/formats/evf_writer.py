"""Writing EVF 3. The file holds no cell changes, so each move becomes a classic mouse click."""

from collections.abc import Iterable, Iterator
from heapq import merge
from operator import attrgetter

from minesweeper.formats.errors import FormatError
from minesweeper.formats.evf import END, EVENT, FAIR, HEADER, NO_FLAGS, WON, Header
from minesweeper.formats.limits import MAX_EVENTS
from minesweeper.formats.mines import laid_layout
from minesweeper.formats.reenact import Mode, Mouse, MouseEvent
from minesweeper.model.board import FLAG, QUESTION, Board, Status
from minesweeper.model.grid import Cell, Grid
from minesweeper.model.layout import Layout
from minesweeper.model.moves import Action, Move
from minesweeper.model.record import Aid, Record
from minesweeper.model.trail import TRAIL_UNITS, TrailPoint
from minesweeper.version import VERSION

_LONGEST_MS = 0xFFFFFF
_NO_QUESTION_MARKS = 0x80  # a bit of the settings
_CELL_SIZE = TRAIL_UNITS  # so the trail is written as it is
_CLICKS = {
    Action.OPEN: (Mouse.LEFT_DOWN, Mouse.LEFT_UP),
    Action.FLAG: (Mouse.RIGHT_DOWN, Mouse.RIGHT_UP),
    Action.CHORD: (Mouse.MIDDLE_DOWN, Mouse.MIDDLE_UP),
}


def encode(record: Record) -> bytes:
    layout = laid_layout(record)
    if any(move.action is Action.UNDO for move in record.moves):
        raise FormatError("EVF cannot hold a game with an undo, but .sweep can")
    if record.clock_ms > _LONGEST_MS:
        raise FormatError("EVF cannot hold a game of over 4 h 39 min, but .sweep can")
    board = Board(record.level, layout)
    clicks = list(_classic_moves(record.moves, board))
    if not clicks:
        raise FormatError("EVF cannot hold a board with no cell opened, but .mbf and .sweep can")
    events = _events(board.grid, clicks, _thinned_trail(record, MAX_EVENTS - 2 * len(clicks)))
    return b"".join(
        [
            HEADER.pack(*_header(record, layout, board.status is Status.WON)),
            record.clock_ms.to_bytes(3),
            *(text.replace("\0", "").encode(errors="replace") + b"\0" for text in _texts(record)),
            _bitmap(layout),
            *(bytes([code]) + EVENT.pack(ms.to_bytes(3), x, y) for code, ms, x, y in events),
            bytes([END]),
        ]
    )


def _header(record: Record, layout: Layout, won: bool) -> Header:
    actions = {move.action for move in record.moves}
    fair = won and record.aids <= {Aid.KNOWN_BOARD}  # which the mode declares
    flagless = actions.isdisjoint([Action.FLAG, Action.CYCLE])
    mode = Mode.NO_GUESS if record.rules.is_no_guess else Mode.STANDARD
    return Header(
        version=3,
        summary=WON * won | FAIR * fair | NO_FLAGS * flagless,
        settings=0 if Action.CYCLE in actions else _NO_QUESTION_MARKS,
        rows=layout.height,
        columns=layout.width,
        mines=len(layout.mines),
        cell_size=_CELL_SIZE,
        mode=Mode.KNOWN_BOARD if Aid.KNOWN_BOARD in record.aids else mode,
        bbbv=layout.bbbv,
    )


def _texts(record: Record) -> list[str]:
    start, end = (str(1000 * ms) for ms in (record.started_at, record.started_at + record.clock_ms))
    token = namesake = device = ""
    return [f"Minesweeper {VERSION}", record.player, token, namesake, start, end, "XX", device]


def _bitmap(layout: Layout) -> bytes:
    bitmap = bytearray((layout.width * layout.height + 7) // 8)
    for x, y in layout.mines:
        byte, bit = divmod(y * layout.width + x, 8)
        bitmap[byte] |= 0x80 >> bit
    return bytes(bitmap)


def _classic_moves(moves: list[Move], board: Board) -> Iterator[Move]:
    """Play the moves, and yield ones that do the same for a reader without question marks."""
    for ms, action, cell, _ in moves:
        waiting = board.status is Status.READY
        questioned = cell is not None and board.face(cell) == QUESTION
        board.apply(action, cell)
        if waiting:
            if board.status is Status.READY:
                continue
            yield from (
                Move(ms, Action.FLAG, c) for c in board.grid.cells() if board.face(c) == FLAG
            )
        if action is Action.CYCLE:
            # To that reader a question mark is a blank already, so clearing it must miss the board.
            yield Move(ms, Action.FLAG, None if questioned else cell)
        elif cell or action is not Action.CHORD:  # a middle click off the board crashes readers
            yield Move(ms, action, cell)


def _thinned_trail(record: Record, room: int) -> list[TrailPoint]:
    if room <= 0:
        raise FormatError(f"the game has too many clicks for the limit of {MAX_EVENTS:,} events")
    trail = [point for point in record.trail if point.ms <= record.clock_ms]
    return trail[:: len(trail) // room + 1]


def _events(grid: Grid, clicks: list[Move], trail: list[TrailPoint]) -> Iterator[MouseEvent]:
    nowhere = grid.width * _CELL_SIZE, grid.height * _CELL_SIZE  # stands for all that is off it
    pointer = nowhere
    timeline: Iterable[TrailPoint | Move] = merge(trail, clicks, key=attrgetter("ms"))
    for item in timeline:
        if isinstance(item, TrailPoint):
            pointer = item[1:] if grid.holds(_cell_at(*item[1:])) else nowhere
            yield Mouse.MOVE, item.ms, *pointer
            continue
        if item.cell != _cell_at(*pointer):
            pointer = _centre(item.cell) if item.cell else nowhere
        for code in _CLICKS[item.action]:
            yield code, item.ms, *pointer


def _cell_at(x: int, y: int) -> Cell:
    return x // _CELL_SIZE, y // _CELL_SIZE


def _centre(cell: Cell) -> tuple[int, int]:
    return cell[0] * _CELL_SIZE + _CELL_SIZE // 2, cell[1] * _CELL_SIZE + _CELL_SIZE // 2
