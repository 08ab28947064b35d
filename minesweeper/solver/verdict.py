"""Whose fault a loss was."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from minesweeper.model.board import Board
from minesweeper.model.grid import Cell
from minesweeper.model.moves import Action
from minesweeper.model.playthrough import promised_start
from minesweeper.model.record import Record
from minesweeper.solver.gamble import (
    Blame,
    Gamble,
    flags_around,
    position_of,
    weigh,
)
from minesweeper.solver.odds import Odds, odds
from minesweeper.solver.proofs.notes import Notes, Proof
from minesweeper.solver.proofs.search import prove, prove_any_safe
from minesweeper.solver.slides import Slide
from minesweeper.solver.wording import losses
from minesweeper.solver.wording.canvas import Canvas, Transcript
from minesweeper.solver.wording.lesson import Lesson
from minesweeper.solver.work import Work

__all__ = ["Blame", "Verdict", "judge"]

Headline = Callable[[Canvas], None]  # shows the verdict's own slide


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
    gamble = yield from weigh(record, loss.board, chances, loss.action, loss.cell)
    kind = gamble.blame(is_fatal_chord=loss.action is Action.CHORD)
    notes = Notes(chances.position)
    yield from notes.start()
    proof = yield from _proof(loss, kind, notes, chances)
    best_risk, best = 0.0, loss.cell
    if gamble.is_coin_toss:
        best_risk = gamble.risk
    elif not gamble.had_safe_cell:
        best_risk, best = yield from _safest(chances)
    ordinary = partial(losses.forced_guess, risk=gamble.risk, best=best, best_risk=best_risk)
    headline = _headline(loss, kind, gamble, notes, proof) or ordinary
    canvas, transcript = Canvas(), Transcript()
    for page in canvas, transcript:
        if page is canvas or kind is not Blame.PROVABLE_MINE:  # in a row, it would say it twice
            headline(page)
        if proof:
            yield from Lesson(page, proof).teach()
    text = transcript.text(losses.fatal_move(loss.exploded))
    return Verdict(kind, gamble.risk, best_risk, tuple(canvas.slides), text)


def _find_loss(record: Record, move_index: int) -> Work[_Loss]:
    if not -len(record.moves) <= move_index < len(record.moves):
        raise ValueError(f"there is no move {move_index} in a game of {len(record.moves)} moves")
    board = Board(record.level, record.layout)
    for move in record.moves[:move_index]:
        yield None
        board.apply(move.action, move.cell)
    _, action, cell = record.moves[move_index]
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
    loss: _Loss, kind: Blame, gamble: Gamble, notes: Notes, proof: Proof | None
) -> Headline | None:
    """None for an ordinary forced guess."""
    if kind is Blame.WRONG_FLAG:
        wrong = [flag for flag in flags_around(loss.board, loss.cell) if flag not in loss.mines]
        return partial(losses.wrong_flag, flags=wrong, risk=gamble.risk, proof=proof)
    if proof and kind is Blame.PROVABLE_MINE:
        return partial(losses.provable_mine, proof=proof)
    if proof:
        return partial(losses.needless_guess, risk=gamble.risk, proof=proof)
    if start := promised_start(loss.record, loss.board):
        return partial(losses.missed_start, risk=gamble.risk, start=start)
    if not loss.board.opened_count:
        return partial(losses.first_click, risk=gamble.risk)
    if gamble.is_coin_toss:
        twos = (clue.unknown for clue in notes.frontier.touching([loss.cell]))
        return partial(losses.coin_toss, twins=next((two for two in twos if len(two) == 2), ()))
    return None
