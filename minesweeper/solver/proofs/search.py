"""Finding proofs, by the easiest means that work. The exact odds say which cells to aim at."""

from collections.abc import Iterable
from contextlib import suppress
from heapq import nsmallest
from itertools import islice

from minesweeper.model.grid import Cell
from minesweeper.solver.odds import Odds
from minesweeper.solver.proofs.clues import Cells, Frontier, distance
from minesweeper.solver.proofs.groups import REACH, smallest_group
from minesweeper.solver.proofs.notes import Notes, Proof
from minesweeper.solver.proofs.steps import Step, Trial, length
from minesweeper.solver.proofs.supposing import by_supposition
from minesweeper.solver.proofs.total import Stock, counts
from minesweeper.solver.work import OverBudget, Work

AIMS = 30  # the nearest cells that are tried for a small group
COUNTED_AIMS = 3  # and those tried by supposition against the mine total, which costs far more
LISTED = 300  # the nearest unknown cells that a count settles by name


def prove_any_safe(notes: Notes, odds: Odds, near: Cell) -> Work[Proof]:
    """The easiest proof of a safe cell, given that the odds have one."""
    aims = yield from nearest(odds.safe, near, AIMS)
    while not notes.safe:
        yield from notes.learn((yield from _next_step(notes, aims, are_mines=False)))
    return (yield from notes.easiest(notes.safe, near))


def prove(notes: Notes, cell: Cell, is_mine: bool) -> Work[Proof]:
    """The proof of a cell that is known to be provable."""
    if not notes.knows(cell):
        yield from notes.build_on_safe_cells()
    while not notes.knows(cell):
        yield from notes.learn((yield from _next_step(notes, [cell], is_mine)))
    return (yield from notes.proof(cell))


def credit_flags(notes: Notes, flags: Iterable[Cell]) -> Work[None]:
    """Prove flagged mines that take a group, so that hints can build on them as the player does."""
    for flag in flags:
        if not notes.knows(flag) and (step := (yield from _by_group(notes, [flag], True))):
            yield from notes.learn(step)


def nearest(cells: Iterable[Cell], near: Cell, count: int) -> Work[list[Cell]]:
    best: list[tuple[int, Cell]] = []
    rest = iter(cells)
    while batch := [(distance(cell, near), cell) for cell in islice(rest, 300)]:
        best = nsmallest(count, best + batch)
        yield None
    return [cell for _, cell in best]


def _next_step(notes: Notes, aims: list[Cell], are_mines: bool) -> Work[Step]:
    """A step that settles one of the aims, or at least something new."""
    return (yield from _by_group(notes, aims, are_mines)) or (
        yield from _by_total(notes, aims, are_mines)
    )


def _by_group(notes: Notes, aims: list[Cell], are_mines: bool) -> Work[Step | None]:
    best, most = None, REACH
    for cell in aims:
        with suppress(OverBudget):
            if group := (yield from smallest_group(notes.frontier, cell, are_mines, most)):
                best, most = (cell, group), len(group) - 1
    if not best:
        return None
    cell, group = best
    with suppress(OverBudget):
        return (yield from by_supposition(Frontier(group), None, cell, are_mines))
    premises = Cells().union(*(clue.mines | clue.safe for clue in group))
    return Trial(Cells([cell]), are_mines, tuple(group), premises, uses_count=False)


def _by_total(notes: Notes, aims: list[Cell], are_mines: bool) -> Work[Step]:
    frontier, stock = notes.frontier, (yield from _stock(notes, aims))
    for count in (yield from counts(frontier, stock)):
        if count.cells and not count.excess:
            return count
    clues = tuple(clue for clue in frontier.clues.values() if clue.unknown)
    proofs: list[Step] = []
    for cell in aims[:COUNTED_AIMS] if len(clues) <= REACH else ():
        with suppress(OverBudget):
            proofs.append((yield from by_supposition(Frontier(clues), stock, cell, are_mines)))
    trial = Trial(Cells(aims[:1]), are_mines, clues, stock.mines | stock.safe, uses_count=True)
    return min(proofs, key=length, default=trial)


def _stock(notes: Notes, aims: list[Cell]) -> Work[Stock]:
    survey = notes.survey
    mines = set(notes.mines)
    for mine in survey.plain_mines():
        mines.add(mine)
        yield None
    unknown = set(aims)
    for clue in notes.frontier.clues.values():
        unknown |= clue.unknown
        yield None
    unknown.update((yield from nearest(survey.unknown_cells(), aims[0], LISTED)))
    unknown -= notes.mines.keys() | notes.safe.keys()
    unlisted = survey.unknown_count - len(notes.mines) - len(notes.safe) - len(unknown)
    return Stock(survey.position.mines, Cells(mines), Cells(notes.safe), Cells(unknown), unlisted)
