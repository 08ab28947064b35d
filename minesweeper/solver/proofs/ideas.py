"""Which idea a cell's proof needs."""

from enum import StrEnum
from typing import NamedTuple

from minesweeper.model.grid import Cell
from minesweeper.solver.odds import odds
from minesweeper.solver.position import Position
from minesweeper.solver.proofs.notes import Notes, Proof
from minesweeper.solver.proofs.patterns import short_pattern, wall_pattern
from minesweeper.solver.proofs.search import prove
from minesweeper.solver.proofs.steps import Step, Sum, uses_count
from minesweeper.solver.work import Work


class Idea(StrEnum):
    """From the easiest up."""

    SINGLE = "single"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    PAIR = "pair"  # any other two numbers
    GROUP = "group"  # three or more
    TOTAL = "total"


class Need(NamedTuple):
    idea: Idea
    is_reduced: bool = False  # a pair that shows only once known mines are taken off its numbers


def idea_for(position: Position, cell: Cell) -> Work[Need | None]:
    """The hardest idea in a cell's easiest proof, or None if the cell is not certain."""
    notes = Notes(position)
    yield from notes.start()
    if not notes.knows(cell):
        yield from notes.build_on_safe_cells()
    if notes.knows(cell):
        return need_of((yield from notes.proof(cell)))
    chances = yield from odds(position)
    return None if 0 < chances[cell] < 1 else need_of((yield from prove(notes, chances, cell)))


def need_of(proof: Proof) -> Need:
    needs = (_need(step, proof.notes) for step in proof.shown)
    return max(needs, key=lambda need: (list(Idea).index(need.idea), need.is_reduced))


def _need(step: Step, notes: Notes) -> Need:
    if uses_count(step):
        return Need(Idea.TOTAL)
    if not isinstance(step, Sum) or len(step.clues) > 2:
        return Need(Idea.GROUP)
    if len(step.clues) == 1:
        return Need(Idea.SINGLE)
    if pattern := wall_pattern(step, notes) or short_pattern(step):
        return Need(Idea(pattern.name), pattern.is_reduced)
    return Need(Idea.PAIR, any(clue.mines for clue in step.clues))
