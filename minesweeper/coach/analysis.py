"""The moments of a game that are worth a second look."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from minesweeper.coach.wording import moments
from minesweeper.model.board import Board
from minesweeper.model.grid import Cell
from minesweeper.model.moves import Action, Move
from minesweeper.model.playthrough import promised_start
from minesweeper.model.record import Aid, Record
from minesweeper.solver.move_risk import Blame, MoveRisk, position_of, weigh
from minesweeper.solver.odds import odds
from minesweeper.solver.proofs.notes import Notes
from minesweeper.solver.work import OverBudget, Work

SHORTEST_HESITATION_MS = 5000
HESITATION_PACES = 12  # times the player's usual gap between moves


class MomentKind(StrEnum):
    FORCED_GUESS = "forced guess"
    NEEDLESS_GUESS = "needless guess"
    MISTAKE = "mistake"
    HESITATION = "hesitation"


class Moment(NamedTuple):
    move_index: int
    ms: int
    cell: Cell
    kind: MomentKind
    risk: float  # 0 for a hesitation, which precedes any other moment of its move
    title: str
    text: str


class Analysis:
    """Fills in while `run` is worked through."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.moments: list[Moment] = []
        self.survival = 1.0  # of all the guesses so far; opening a provable mine is no guess
        self.unjudged: list[int] = []  # the indices of moves whose odds were over budget
        self.done = False
        # What is proven once stays proven as more cells open.
        self._safe: set[Cell] = set()
        self._mines: set[Cell] = set()

    def run(self) -> Work[None]:
        self.moments, self.survival, self.unjudged, self.done = [], 1.0, [], False
        self._safe, self._mines = set(), set()
        moves = self.record.moves[:]
        board = Board(self.record.level, self.record.layout)
        yield None
        long_ms = max(SHORTEST_HESITATION_MS, HESITATION_PACES * _usual_gap(moves))
        still_since = 0
        for index, (ms, action, cell, _) in enumerate(moves):
            yield index / len(moves)
            move_risk = None
            if cell and not board.is_over:
                try:
                    move_risk = yield from self._risk_of(board, action, cell)
                except OverBudget:
                    self.unjudged.append(index)
            if not (change := board.apply(action, cell)):
                continue
            if cell and ms - still_since >= long_ms:
                words = moments.hesitation(ms - still_since)
                self.moments.append(Moment(index, ms, cell, MomentKind.HESITATION, 0.0, *words))
            still_since = ms
            if cell and move_risk and move_risk.risk:
                kind, words = _describe(move_risk, action is Action.CHORD, bool(change.exploded))
                self.moments.append(Moment(index, ms, cell, kind, move_risk.risk, *words))
                self.survival *= 1 - move_risk.risk if move_risk.risk < 1 else 1
        self.done = True

    def _risk_of(self, board: Board, action: Action, cell: Cell) -> Work[MoveRisk | None]:
        """The move's stakes, or None as soon as ever dearer means show that it has none."""
        targets = [c for c in board.targets(action, cell) if not self._is_plainly_safe(board, c)]
        if not targets or self._is_free_start(board, cell):
            return None
        position = position_of(board)
        notes = Notes(position)
        yield from notes.start()
        yield from notes.build_on_safe_cells()
        self._safe.update(notes.safe)
        self._mines.update(notes.mines)
        if self._safe.issuperset(targets):
            return None
        chances = yield from odds(position)
        self._safe |= chances.safe
        self._mines |= chances.mined
        return (yield from weigh(self.record, board, chances, action, cell))

    def _is_free_start(self, board: Board, cell: Cell) -> bool:
        """The first click is safe on a dealt board, and on the start of a no-guess one."""
        record = self.record
        if board.opened_count or (record.layout and cell in record.layout.mines):
            return False
        return Aid.KNOWN_BOARD not in record.aids or cell == promised_start(record, board)

    def _is_plainly_safe(self, board: Board, cell: Cell) -> bool:
        """Whether a number beside the cell has all its mines. Most moves need no more than this."""
        if cell in self._safe:
            return True
        for number, value in _numbers(board, cell):
            others = [other for other in _covered(board, number) if other != cell]
            if sum(self._is_plain_mine(board, other) for other in others) == value:
                return True
        return False

    def _is_plain_mine(self, board: Board, cell: Cell) -> bool:
        if cell not in self._mines and any(
            len(_covered(board, number)) == value for number, value in _numbers(board, cell)
        ):
            self._mines.add(cell)
        return cell in self._mines


def _covered(board: Board, cell: Cell) -> list[Cell]:
    return [other for other in board.grid.block(cell) if not board.is_open(other)]


def _numbers(board: Board, cell: Cell) -> list[tuple[Cell, int]]:
    return [(c, int(board.face(c))) for c in board.grid.block(cell) if board.is_open(c)]


def _usual_gap(moves: Sequence[Move]) -> int:
    """The median, over a sample of a long game."""
    places = range(1, len(moves), 1 + len(moves) // 1000)
    gaps = sorted(moves[place].ms - moves[place - 1].ms for place in places)
    return gaps[(len(gaps) - 1) // 2] if gaps else 0


def _describe(move_risk: MoveRisk, is_chord: bool, hit: bool) -> tuple[MomentKind, tuple[str, str]]:
    blame = move_risk.blame(is_fatal_chord=is_chord and hit)
    if blame is Blame.WRONG_FLAG:
        return MomentKind.MISTAKE, moments.wrong_flag(was_provable=move_risk.risk == 1)
    if blame is Blame.PROVABLE_MINE:
        return MomentKind.MISTAKE, moments.provable_mine()
    is_needless = blame is Blame.NEEDLESS_GUESS
    words = moments.guess(move_risk.risk, is_chord, is_needless, move_risk.is_fifty_fifty, hit)
    return MomentKind.NEEDLESS_GUESS if is_needless else MomentKind.FORCED_GUESS, words
