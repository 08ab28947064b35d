"""What a move staked, judged by the board as it stood. The verdict and the review share this."""

from enum import StrEnum
from typing import NamedTuple

from minesweeper.model.board import FLAG, Board
from minesweeper.model.grid import Cell
from minesweeper.model.moves import Action
from minesweeper.model.playthrough import promised_start
from minesweeper.model.record import Record
from minesweeper.solver.fifty_fifty import is_unavoidable
from minesweeper.solver.odds import Odds, odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import Work


class Blame(StrEnum):
    PROVABLE_MINE = "provable mine"
    WRONG_FLAG = "wrong flag"
    NEEDLESS_GUESS = "needless guess"
    FORCED_GUESS = "forced guess"


class MoveRisk(NamedTuple):
    risk: float
    is_fifty_fifty: bool  # a 50/50 that nothing could ever have settled
    had_safe_cell: bool

    def blame(self, is_fatal_chord: bool) -> Blame:
        if is_fatal_chord:
            return Blame.WRONG_FLAG
        if self.risk == 1:
            return Blame.PROVABLE_MINE
        is_forced = self.is_fifty_fifty or not self.had_safe_cell
        return Blame.FORCED_GUESS if is_forced else Blame.NEEDLESS_GUESS


def position_of(board: Board) -> Position:
    return Position(board.rows(), board.level.mines)


def flags_around(board: Board, cell: Cell) -> list[Cell]:
    return [other for other in board.grid.neighbours(cell) if board.face(other) == FLAG]


def weigh(
    record: Record, board: Board, chances: Odds, action: Action, cell: Cell
) -> Work[MoveRisk]:
    """The stakes of a click or a chord that is about to open cells."""
    if action is Action.CHORD:
        risk = yield from _chord_risk(chances, flags_around(board, cell))
    else:
        risk = chances[cell]
    doubtful = [target for target in board.targets(action, cell) if 0 < chances[target] < 1]
    is_fifty_fifty = False
    if doubtful and abs(risk - chances[doubtful[0]]) < 1e-9:
        is_fifty_fifty = yield from is_unavoidable(chances.position, chances, doubtful[0])
    return MoveRisk(risk, is_fifty_fifty, bool(chances.safe or promised_start(record, board)))


def _chord_risk(chances: Odds, flags: list[Cell]) -> Work[float]:
    """A chord is safe just when all its flags are right: the first, and each given the earlier."""
    survival = 1.0
    while flags := [flag for flag in flags if chances[flag] < 1]:
        first, *flags = flags
        survival *= chances[first]
        if not survival or all(chances[flag] == 1 for flag in flags):
            break
        chances = yield from odds(chances.position.with_mines([first]))
    return 1 - survival
