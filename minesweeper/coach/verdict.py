"""Whose fault a loss was."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from minesweeper.coach.slides import Slide
from minesweeper.coach.wording import losses
from minesweeper.coach.wording.explanation import Explanation
from minesweeper.coach.wording.storyboard import Storyboard, Transcript
from minesweeper.model.board import Board
from minesweeper.model.grid import Cell
from minesweeper.model.moves import Action
from minesweeper.model.playthrough import promised_start
from minesweeper.model.record import Record
from minesweeper.solver.move_risk import (
    Blame,
    MoveRisk,
    flags_around,
    position_of,
    weigh,
)
from minesweeper.solver.odds import Odds, odds
from minesweeper.solver.proofs.notes import Notes, Proof
from minesweeper.solver.proofs.search import prove, prove_any_safe
from minesweeper.solver.work import Work

__all__ = ["Blame", "Verdict", "judge"]

Headline = Callable[[Storyboard], None]  # shows the verdict's own slide


class Verdict(NamedTuple):
    kind: Blame
    risk: float  # of the fatal move
    best_risk: float  # the lowest on the board; for a true 50/50, that same half
    slides: tuple[Slide, ...]  # the verdict, and then its proof if it has one
    text: str


class _Loss(NamedTuple):
    record: Record
    board: Board  # just before the fatal move
    action: Action
    cell: Cell
    exploded: list[Cell]
    mines: frozenset[Cell]


def judge(record: Record, move_index: int = -1) -> Work[Verdict]:
    """Judge a move that hit a mine by what the board showed just before it.

    Raises ValueError for any other move, and OverBudget if the odds are out of reach.
    """
    loss = yield from _find_loss(record, move_index)
    chances = yield from odds(position_of(loss.board))
    move_risk = yield from weigh(record, loss.board, chances, loss.action, loss.cell)
    kind = move_risk.blame(is_fatal_chord=loss.action is Action.CHORD)
    notes = Notes(chances.position)
    yield from notes.start()
    proof = yield from _proof(loss, kind, notes, chances)
    best_risk, best = 0.0, loss.cell
    if move_risk.is_fifty_fifty:
        best_risk = move_risk.risk
    elif not move_risk.had_safe_cell:
        best_risk, best = yield from _safest(chances)
    ordinary = partial(losses.forced_guess, risk=move_risk.risk, best=best, best_risk=best_risk)
    headline = _headline(loss, kind, move_risk, notes, proof) or ordinary
    storyboard, transcript = Storyboard(), Transcript()
    for page in storyboard, transcript:
        if page is storyboard or kind is not Blame.PROVABLE_MINE:  # in a row, it would say it twice
            headline(page)
        if proof:
            yield from Explanation(page, proof).teach()
    text = transcript.text(losses.fatal_move(loss.exploded))
    return Verdict(kind, move_risk.risk, best_risk, tuple(storyboard.slides), text)


def _find_loss(record: Record, move_index: int) -> Work[_Loss]:
    if not -len(record.moves) <= move_index < len(record.moves):
        raise ValueError(f"there is no move {move_index} in a game of {len(record.moves)} moves")
    board = Board(record.level, record.layout)
    for move in record.moves[:move_index]:
        yield None
        board.apply(move.action, move.cell)
    _, action, cell, _ = record.moves[move_index]
    if cell and record.layout and not board.is_over:
        mines = record.layout.mines
        if exploded := [target for target in board.targets(action, cell) if target in mines]:
            return _Loss(record, board, action, cell, exploded, mines)
    raise ValueError(f"move {move_index} hit no mine, so there is no loss to judge")


def _safest(chances: Odds) -> Work[tuple[float, Cell]]:
    best = 1.0, (0, 0)
    for cell, risk in chances.items():
        best = min(best, (risk, cell))
        yield None
    return best


def _proof(loss: _Loss, kind: Blame, notes: Notes, chances: Odds) -> Work[Proof | None]:
    """What the player could have worked out, if anything."""
    if kind is Blame.PROVABLE_MINE:
        return (yield from prove(notes, loss.cell, is_mine=True))
    if kind is Blame.NEEDLESS_GUESS and chances.safe:
        return (yield from prove_any_safe(notes, chances, loss.cell))
    if kind is Blame.WRONG_FLAG:
        for flag in flags_around(loss.board, loss.cell):
            if flag in chances.safe:
                return (yield from prove(notes, flag, is_mine=False))
        for mine in loss.exploded:
            if mine in chances.mined:
                return (yield from prove(notes, mine, is_mine=True))
    return None


def _headline(
    loss: _Loss, kind: Blame, move_risk: MoveRisk, notes: Notes, proof: Proof | None
) -> Headline | None:
    """None for an ordinary forced guess."""
    if kind is Blame.WRONG_FLAG:
        wrong = [flag for flag in flags_around(loss.board, loss.cell) if flag not in loss.mines]
        return partial(losses.wrong_flag, flags=wrong, risk=move_risk.risk, proof=proof)
    if proof and kind is Blame.PROVABLE_MINE:
        return partial(losses.provable_mine, proof=proof)
    if proof:
        return partial(losses.needless_guess, risk=move_risk.risk, proof=proof)
    if start := promised_start(loss.record, loss.board):
        return partial(losses.missed_start, risk=move_risk.risk, start=start)
    if not loss.board.opened_count:
        return partial(losses.first_click, risk=move_risk.risk)
    if move_risk.is_fifty_fifty:
        twos = (clue.unknown for clue in notes.frontier.touching([loss.cell]))
        return partial(losses.fifty_fifty, twins=next((two for two in twos if len(two) == 2), ()))
    return None
