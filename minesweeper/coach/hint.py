"""The next cell to open, with a proof that it is safe or else the risk of guessing it."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from minesweeper.coach.slides import Slide
from minesweeper.coach.wording.hints import tell_guess, tell_proof
from minesweeper.model.board import EXPLODED
from minesweeper.model.grid import Cell
from minesweeper.solver.guess import best_guess
from minesweeper.solver.odds import Odds, odds
from minesweeper.solver.position import Position
from minesweeper.solver.proofs.notes import Notes, Proof
from minesweeper.solver.proofs.search import AIMS, credit_flags, nearest, prove, prove_any_safe
from minesweeper.solver.work import OverBudget, Work

LONG_FRONTIER = 300  # numbers; beyond it, an easy hint does not wait for the exact odds


class Advice(NamedTuple):
    cell: Cell
    risk: float  # 0 if the cell is proven safe
    clues: frozenset[Cell]  # the numbers that prove it, by themselves unless `uses_count`
    uses_count: bool
    text: str
    slides: tuple[Slide, ...]
    safe: frozenset[Cell] = frozenset()  # all that this one proof settles
    mines: frozenset[Cell] = frozenset()


def find_hint(
    position: Position, near: Cell | None = None, mines_hit: Collection[Cell] = ()
) -> Work[Advice]:
    """A provably wrong flag, or else the easiest deduction, or else the best guess.

    Among equals it takes the cell nearest to `near`, or to the middle of the board. A guess allows
    for the mines that the player has hit and taken back. Raises ValueError if the game is over or
    impossible, and OverBudget if nothing easy is certain and the odds are out of reach.
    """
    grid = position.grid
    near = (grid.width // 2, grid.height // 2) if near is None else grid.checked_cell(near)
    if any(EXPLODED in row for row in position.rows):
        raise ValueError("there is no hint to give: a mine has exploded, so the game is lost")
    notes = Notes(position)
    yield from notes.start()
    chances = None
    if not notes.safe:
        chances = yield from odds(position)
        if len(chances.mined) == len(chances):
            raise ValueError(
                "there is no hint to give: every safe cell is open, so the game is won"
            )
        if not chances.safe:
            if mines_hit := [mine for mine in mines_hit if mine not in chances.mined]:
                chances = yield from odds(position.with_mines(mines_hit))
            cell = yield from best_guess(chances.position, chances)
            slides, text = tell_guess(cell, chances[cell], notes.survey.is_flagged(cell), mines_hit)
            return Advice(cell, chances[cell], frozenset(), False, text, slides)
    elif len(notes.frontier.clues) <= LONG_FRONTIER:
        with suppress(OverBudget):
            chances = yield from odds(position)
    proof = yield from _best_proof(notes, chances, near)
    return (yield from _advice(proof))


def explain_cell(position: Position, cell: Cell) -> Work[Advice]:
    """The proof that a covered cell is safe or a mine, or else its chance."""
    chances = yield from odds(position)
    if cell not in chances:
        raise ValueError(f"cell {cell} is open already")
    if 0 < (risk := chances[cell]) < 1:
        slides, text = tell_guess(cell, risk, False, ())
        return Advice(cell, risk, frozenset(), False, text, slides)
    notes = Notes(position)
    yield from notes.start()
    return (yield from _advice((yield from prove(notes, cell, is_mine=bool(risk)))))


def _advice(proof: Proof) -> Work[Advice]:
    slides, text = yield from tell_proof(proof)
    safe, mines = (
        frozenset(cell for step in proof.shown if step.are_mines == kind for cell in step.cells)
        for kind in (False, True)
    )
    risk, uses_count = float(proof.cell in mines), proof.difficulty.uses_count
    return Advice(proof.cell, risk, proof.clues, uses_count, text, slides, safe, mines)


def _best_proof(notes: Notes, chances: Odds | None, near: Cell) -> Work[Proof]:
    """A wrong flag comes first, since it spoils the player's own reasoning."""
    if wrong := [cell for cell in notes.safe if notes.survey.is_flagged(cell)]:
        return (yield from notes.easiest(wrong, near))
    if chances is None:
        return (yield from notes.easiest(notes.safe, near))
    flags = notes.survey.doubtful_flags
    for flag in (yield from nearest(filter(chances.safe.__contains__, flags()), near, 1)):
        return (yield from prove(notes, flag, is_mine=False))
    right = (flag for flag in flags() if flag in chances.mined and not notes.knows(flag))
    yield from credit_flags(notes, (yield from nearest(right, near, AIMS)))
    return (yield from prove_any_safe(notes, chances, near))
