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
from minesweeper.solver.proofs.supposing import MOST_SPLITS, by_supposition
from minesweeper.solver.proofs.total import Stock, counts
from minesweeper.solver.work import OverBudget, Work

AIMS = 60  # the nearest cells that are tried
LISTED = 300  # the nearest unknown cells that a count settles by name


def prove_any_safe(notes: Notes, odds: Odds, near: Cell) -> Work[Proof]:
    """The easiest proof of a safe cell, given that the odds have one."""
    while not notes.safe:
        aims = yield from nearest(odds.safe, near, 1)
        aims += yield from nearest(odds.safe.intersection(notes.frontier.cells), near, AIMS)
        step = yield from _next_step(notes, list(dict.fromkeys(aims)), are_mines=False)
        yield from notes.learn(step)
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
    if len(clues) <= REACH:
        # Each split costs far more than the one before, so fewer cells are tried with it.
        for splits, cells in (0, aims[:15]), (1, aims[:2]), (MOST_SPLITS, aims[:1]):
            proofs = []
            for cell in cells:
                with suppress(OverBudget):
                    work = by_supposition(Frontier(clues), stock, cell, are_mines, splits)
                    proofs.append((yield from work))
            if proofs:
                return min(proofs, key=length)
    return Trial(Cells(aims[:1]), are_mines, clues, stock.mines | stock.safe, uses_count=True)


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
