"""What has been proven about a position so far, and the proof of any cell in it."""

from collections.abc import Iterable
from typing import NamedTuple

from minesweeper.model.grid import Cell
from minesweeper.solver.position import Position
from minesweeper.solver.proofs.clues import Cells, Clue, Frontier, distance
from minesweeper.solver.proofs.rules import pairs, single
from minesweeper.solver.proofs.steps import Single, Step, length, uses_count
from minesweeper.solver.proofs.survey import Survey, impossible
from minesweeper.solver.work import Work


class Difficulty(NamedTuple):
    """In the order that ranks hints. Only the first counts the proofs of flagged mines."""

    uses_count: bool
    most_clues: int  # in one step
    length: int


class Proof(NamedTuple):
    """Why a cell is safe or a mine."""

    cell: Cell
    shown: list[Step]  # in order; the proofs of mines that the player has flagged are left out
    clues: Cells  # of the whole proof, those included
    difficulty: Difficulty
    notes: "Notes"

    @property
    def is_wrong_flag(self) -> bool:
        return self.notes.survey.is_flagged(self.cell) and not self.shown[-1].are_mines

    @property
    def shown_clues(self) -> list[Clue]:
        return list({clue.cell: clue for step in self.shown for clue in step.clues}.values())


class Notes:
    """Settled cells with the step that settled each.

    A hint ends at the first safe cell, so safe cells are at first only noted, and may still find
    an easier proof. After `build_on_safe_cells` they serve as premises, as mines always do.
    """

    def __init__(self, position: Position) -> None:
        self.survey = Survey(position)
        self.frontier = Frontier()
        self.mines: dict[Cell, Step] = {}  # apart from the plain ones
        self.safe: dict[Cell, Step] = {}
        self._builds_on_safe = False
        self._difficulties: dict[Step, Difficulty] = {}

    def start(self) -> Work[None]:
        """Find all that single numbers and pairs can."""
        yield from self.survey.take()
        for clue in self.survey.live_clues():
            self.frontier.add(clue)
            yield None
        yield from self._deduce(list(self.frontier.clues))

    def build_on_safe_cells(self) -> Work[None]:
        self._builds_on_safe = True
        changed = []
        for cell in self.safe:
            changed += self.frontier.settle(frozenset([cell]), are_mines=False)
            yield None
        yield from self._deduce(changed)

    def learn(self, step: Step) -> Work[None]:
        yield from self._deduce((yield from self._note([step])))

    def is_mine(self, cell: Cell) -> bool:
        return cell in self.mines or self.survey.is_plain(cell)

    def is_flagged_mine(self, cell: Cell) -> bool:
        return self.survey.is_flagged(cell) and self.is_mine(cell)

    def knows(self, cell: Cell) -> bool:
        return cell in self.safe or self.is_mine(cell)

    def easiest(self, cells: Iterable[Cell], near: Cell) -> Work[Proof]:
        """The easiest proof of any of some safe cells; among equals, the nearest cell's."""
        ranks = []
        for cell in cells:
            difficulty = yield from self._difficulty(self.safe[cell])
            ranks.append((difficulty, distance(cell, near), cell))
        return (yield from self.proof(min(ranks)[-1]))

    def proof(self, cell: Cell) -> Work[Proof]:
        step = self.safe.get(cell) or self._step_for(cell, frozenset())
        return (yield from self._proof_by(step, cell))

    def _deduce(self, changed: list[Cell]) -> Work[None]:
        """Apply the rules in rounds, so that each cell is reached by a shortest chain."""
        while changed:
            steps: list[Step] = []
            for cell in dict.fromkeys(changed):
                clue = self.frontier.clues[cell]
                alone = single(clue)
                for step in [alone] if alone else pairs(self.frontier, clue):
                    if step.excess:
                        raise impossible(cell)
                    steps.append(step)
                yield None
            changed = yield from self._note(steps)

    def _note(self, steps: list[Step]) -> Work[list[Cell]]:
        """Keep each cell's easiest step, and return the clues that the news changes."""
        news: dict[Cell, bool] = {}
        for step in steps:
            known, opposite = (self.mines, self.safe) if step.are_mines else (self.safe, self.mines)
            for cell in step.cells:
                if cell in opposite:
                    raise impossible(cell)
                if cell not in known or (yield from self._is_easier(step, known[cell])):
                    known[cell] = step
                if step.are_mines or self._builds_on_safe:
                    news[cell] = step.are_mines
                yield None
        changed = []
        for cell, is_mine in news.items():
            changed += self.frontier.settle(frozenset([cell]), is_mine)
            yield None
        return changed

    def _is_easier(self, step: Step, other: Step) -> Work[bool]:
        return (yield from self._difficulty(step)) < (yield from self._difficulty(other))

    def _difficulty(self, step: Step) -> Work[Difficulty]:
        if step not in self._difficulties:
            proof = yield from self._proof_by(step, min(step.cells))
            self._difficulties[step] = proof.difficulty
        yield None
        return self._difficulties[step]

    def _proof_by(self, last: Step, cell: Cell) -> Work[Proof]:
        settled: set[Cell] = set()
        shown = yield from self._behind(last, settled, skip_flags=True)
        shown.append(last)
        clues: set[Cell] = set()
        counts, most_clues, steps = False, 0, 0
        for step in shown:
            most_clues, steps = max(most_clues, len(step.clues)), steps + length(step)
            for needed in step, *(yield from self._behind(step, settled, skip_flags=False)):
                clues.update(clue.cell for clue in needed.clues)
                counts |= uses_count(needed)
                yield None
        return Proof(cell, shown, Cells(clues), Difficulty(counts, most_clues, steps), self)

    def _behind(self, last: Step, settled: set[Cell], skip_flags: bool) -> Work[list[Step]]:
        """The steps for a step's premises and for theirs, earliest first, that are not settled."""
        steps: list[Step] = []
        stack = [(last, iter(last.premises))]
        while stack:
            step, premises = stack[-1]
            cell = next(premises, None)
            if cell is None:
                stack.pop()
                if stack:
                    steps.append(step)
                    settled |= step.cells
            elif cell not in settled and not (skip_flags and self.is_flagged_mine(cell)):
                earlier = self.safe.get(cell) or self._step_for(cell, step.premises)
                stack.append((earlier, iter(earlier.premises)))
            yield None
        return steps

    def _step_for(self, mine: Cell, wanted: Cells) -> Step:
        """For a plain mine, the smallest of the numbers that prove the most wanted cells."""
        if mine in self.mines:
            return self.mines[mine]
        clues = self.survey.full_clues(mine)
        best = min(clues, key=lambda clue: (-len(clue.unknown & wanted), clue.number))
        return Single(best, are_mines=True)
