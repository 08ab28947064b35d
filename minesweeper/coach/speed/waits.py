"""The wait before each move of a game, and what it was spent on."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import pairwise
from math import dist, log2
from typing import NamedTuple

from minesweeper.coach.allowance import Allowance
from minesweeper.model.board import EXPLODED, FLAG, Board
from minesweeper.model.grid import Cell
from minesweeper.model.moves import Action, Move
from minesweeper.model.record import Record
from minesweeper.model.replay import Turn, replay
from minesweeper.model.trail import TRAIL_UNITS, Trail
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.simplify import Simplified, simplify
from minesweeper.solver.move_risk import position_of
from minesweeper.solver.odds import STEPS
from minesweeper.solver.proofs.ideas import Idea, Need, idea_for
from minesweeper.solver.work import OverBudget, Work

COUNTING_SLICES, PROOF_SLICES = 3000, 50_000  # proofs yield far more often
GLANCE_MS = 50  # the pointer's speed is taken over this long, since it moves in whole pixels
LEAST_SPEED = 4  # cells a second; anything slower is a drift
POINTS_A_SLICE = 2000
NEAR = 2  # cells


class Use(Enum):
    """What time goes on."""

    MOVING = auto()
    PLAIN = auto()  # a move that single numbers prove
    PATTERN = auto()
    GUESS = auto()
    IDLE_CLICKS = auto()  # those that did nothing
    UNJUDGED = auto()


class Wait(NamedTuple):
    """The time from one change of the board to the next."""

    move_index: int
    cell: Cell
    origin: Cell  # of the move before
    opened: Sequence[Cell]  # directly, before any blank spread
    chord_left: Sequence[Cell]  # what else a chord would have opened, in place of this click
    use: Use
    need: Need | None  # of a pattern
    at_hand: Sequence[Cell]  # near the origin, and safe by single numbers
    ms: int
    moving_ms: float
    idle_clicks: int
    idle_ms: float

    @property
    def thinking_ms(self) -> float:
        """The rest of the wait, which goes to the move's use."""
        return self.ms - self.moving_ms - self.idle_ms

    @property
    def distance(self) -> float:
        return dist(self.origin, self.cell)


def waits_of(record: Record) -> Work[list[Wait]]:
    reasoner, quick_ms = _Reasoner(record), _quick_click_ms(record.moves)
    waits: list[Wait] = []
    origin, since_ms, last_ms, idle_clicks, idle_ms = None, 0, 0, 0, 0.0
    for turn in replay(record):
        yield turn.number / len(record.moves)
        ms, action, cell, _ = turn.move
        gap_ms, last_ms = ms - last_ms, ms
        if not turn.change:
            # A player who clicks idly while thinking would not have been faster without it.
            idle_clicks, idle_ms = idle_clicks + 1, idle_ms + min(gap_ms, quick_ms)
        elif cell:
            if origin and turn.before.opened_count:
                opened = turn.before.targets(action, cell)
                move = turn.number, cell, origin, opened, _chord_left(turn, cell)
                reading = yield from reasoner.read(turn, opened or [cell], origin)
                motion_ms = yield from _motion_ms(record.trail, since_ms, ms)
                moving_ms = min(motion_ms, ms - since_ms - idle_ms)
                waits.append(Wait(*move, *reading, ms - since_ms, moving_ms, idle_clicks, idle_ms))
            origin, since_ms, idle_clicks, idle_ms = cell, ms, 0, 0
    return (yield from _without_wandering(waits))


def usual_wait_ms(waits: Iterable[Wait]) -> float:
    return quantile((wait.ms for wait in waits), 0.5)


def quantile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[int(share * (len(ordered) - 1))] if ordered else 0


def _quick_click_ms(moves: Sequence[Move]) -> float:
    return quantile((later.ms - move.ms for move, later in pairwise(moves)), 0.25)


def _chord_left(turn: Turn, cell: Cell) -> list[Cell]:
    board = turn.before
    if turn.move.action is not Action.OPEN:
        return []
    chords = (board.targets(Action.CHORD, number) for number in board.grid.neighbours(cell))
    return [other for other in max(chords, key=len, default=[]) if other != cell]


def _motion_ms(trail: Trail, start_ms: int, stop_ms: int) -> Work[int]:
    """For how long in a span of time the pointer was in motion."""
    first, stop = (bisect_right(trail, ms, key=lambda p: p.ms) for ms in (start_ms, stop_ms))
    places: dict[int, tuple[int, int]] = {}  # the last in each glance that had any motion
    for at in range(max(first - 1, 0), stop, POINTS_A_SLICE):
        points = trail[at : min(at + POINTS_A_SLICE, stop)]
        places |= {max((ms - start_ms - 1) // GLANCE_MS, -1): (x, y) for ms, x, y in points}
        yield None
    least = LEAST_SPEED * TRAIL_UNITS * GLANCE_MS / 1000
    return sum(
        min(GLANCE_MS, stop_ms - start_ms - glance * GLANCE_MS)
        for (_, before), (glance, after) in pairwise(places.items())
        if dist(before, after) >= least
    )


def _without_wandering(waits: list[Wait]) -> Work[list[Wait]]:
    """A pointer follows a searching eye, so motion counts only as far as the way explains it.

    By Fitts's law a hand's time grows with the logarithm of the distance.
    """
    pace = quantile((w.moving_ms / log2(1 + w.distance) for w in waits if w.distance), 0.5)
    for index, wait in enumerate(waits):
        waits[index] = wait._replace(moving_ms=min(wait.moving_ms, pace * log2(1 + wait.distance)))
        yield None
    return waits


class _Reasoner:
    """Follows the player, for whom a flag that was proven once needs no second proof."""

    def __init__(self, record: Record) -> None:
        self._mines = record.layout.mines if record.layout else frozenset()
        self._known: set[Cell] = set()
        self._counting, self._proving = Allowance(COUNTING_SLICES), Allowance(PROOF_SLICES)

    def read(
        self, turn: Turn, cells: list[Cell], origin: Cell
    ) -> Work[tuple[Use, Need | None, list[Cell]]]:
        try:
            return (yield from self._read(turn, cells, origin))
        except OverBudget:
            return Use.UNJUDGED, None, []

    def _read(
        self, turn: Turn, cells: list[Cell], origin: Cell
    ) -> Work[tuple[Use, Need | None, list[Cell]]]:
        board, grid = turn.before, turn.before.grid
        plain = yield from self._counting.pay_for(self._by_single_numbers(board))
        at_hand = [cell for cell in _around(board, origin) if plain.safe[grid.place(cell)]]
        flags = [cell for cell in turn.change.marked if turn.after.face(cell) == FLAG]
        if turn.change.marked and not flags:
            return Use.PLAIN, None, at_hand
        need = None
        if doubtful := [cell for cell in cells if plain.unsettled[grid.place(cell)]]:
            position = position_of(board)
            needs = []
            for cell in doubtful:
                needs.append((yield from self._proving.pay_for(idea_for(position, cell))))
            if None in needs:
                return Use.GUESS, None, at_hand
            need = max(filter(None, needs), key=lambda need: list(Idea).index(need.idea))
        self._known |= self._mines.intersection(flags)
        return Use.PATTERN if need else Use.PLAIN, need, at_hand

    def _by_single_numbers(self, board: Board) -> Work[Simplified]:
        faces = board.grid.flattened(board.known_rows())
        for mine in self._known:
            faces[board.grid.place(mine)] = ord(EXPLODED)
        return (yield from simplify(board.grid, bytes(faces), Budget(STEPS)))


def _around(board: Board, cell: Cell) -> list[Cell]:
    x, y = cell
    steps = range(-NEAR, NEAR + 1)
    return [other for j in steps for i in steps if board.grid.holds(other := (x + i, y + j))]
