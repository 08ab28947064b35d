"""A proof as a series of slides, one idea to each."""

from collections.abc import Sequence

from minesweeper.coach.slides import Mark
from minesweeper.coach.wording import counts, reasons
from minesweeper.coach.wording.phrases import form, some
from minesweeper.coach.wording.storyboard import Storyboard
from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.clues import Cells
from minesweeper.solver.proofs.notes import Proof
from minesweeper.solver.proofs.patterns import Pattern, short_pattern, wall_pattern
from minesweeper.solver.proofs.steps import Count, Pair, Single, Step, Supposition, Trial
from minesweeper.solver.work import Work

_WALL_RULES = {
    "1-2-1": "each 1 faces a mine and the 2 faces a safe cell",
    "1-2-2-1": "each 2 faces a mine and each 1 faces a safe cell",
}


class Explanation:
    """Walks through a proof on a storyboard."""

    def __init__(self, storyboard: Storyboard, proof: Proof) -> None:
        self._canvas = storyboard
        self._proof = proof
        self._depth = 0  # of suppositions
        self._has_named_pattern = False

    def teach(self) -> Work[None]:
        *earlier, last = self._proof.shown
        yield from self._walk(earlier)
        yield from self._show([last])

    def _walk(self, steps: Sequence[Step]) -> Work[None]:
        """Single numbers of one kind share a slide, as early as their premises allow."""
        batches: list[list[Step]] = []
        settled_in: dict[Cell, int] = {}
        for step in steps:
            first = max((settled_in.get(cell, -1) for cell in step.premises), default=-1) + 1
            fits = (i for i in range(first, len(batches)) if _are_alike(step, batches[i][0]))
            if (place := next(fits, len(batches))) == len(batches):
                batches.append([])
            batches[place].append(step)
            settled_in.update(dict.fromkeys(step.cells, place))
            yield None
        for batch in batches:
            yield from self._show(batch)

    def _show(self, batch: Sequence[Step]) -> Work[None]:
        storyboard, step = self._canvas, batch[0]
        is_flagged = self._proof.notes.survey.is_flagged
        cells: set[Cell] = set()
        for each in batch:
            cells |= each.cells
            storyboard.settle(
                each.premises, Mark.MINE
            )  # any but a flagged mine has its mark already
            if isinstance(each, Single) and each.are_mines:  # these are mines, but no premises
                storyboard.settle(
                    filter(self._proof.notes.is_flagged_mine, each.clue.mines), Mark.MINE
                )
                cells.update(mine for mine in each.clue.mines if mine not in storyboard.settled)
            yield None
        pattern = None
        match step:
            case Single() if len(batch) > 1:
                text = reasons.by_singles(storyboard, [s for s in batch if isinstance(s, Single)])
            case Single():
                flags = sum(map(is_flagged, step.clue.mines | step.cells))
                text = reasons.by_single(storyboard, step, flags)
            case Pair():
                pattern = self._introduce_pattern(step)
                text = reasons.by_pair(storyboard, step)
            case Count():
                text = counts.by_count(storyboard, step)
            case Supposition():
                text = yield from self._suppose(step)
            case Trial():
                text = self._by_trial(step)
        yield None
        storyboard.settle(cells, self._mark(step.are_mines))
        yield None
        news = {cell for cell in cells if not (step.are_mines and is_flagged(cell))}
        title = self._outcome(step, news or cells)
        storyboard.show(f"{pattern}: {title}" if pattern else title, text)
        yield None

    def _outcome(self, step: Step, cells: set[Cell]) -> str:
        storyboard, count, proof = self._canvas, len(cells), self._proof
        if self._depth and isinstance(step, Supposition):
            return f"so {storyboard.cells(cells, Mark.RING)} would be {_state(step.are_mines)}."
        if self._depth:
            state = form(count, "a mine", "mines") if step.are_mines else "safe"
            return f"then {some(count, 'cell')}{storyboard.at(cells)} would be {state}."
        if step is proof.shown[-1] and step.are_mines:
            return f"the cell you hit{storyboard.at([proof.cell])} is a mine."
        if step is proof.shown[-1] and proof.is_wrong_flag:
            return f"{storyboard.cells([proof.cell], Mark.WRONG_FLAG, 'flag')} is wrong."
        if step.are_mines:
            return (
                f"{some(count, 'mine')} {form(count, 'is', 'are')} certain{storyboard.at(cells)}."
            )
        return f"{storyboard.cells(cells, Mark.SAFE)} {form(count, 'is', 'are')} safe."

    def _suppose(self, step: Supposition) -> Work[str]:
        storyboard, before = self._canvas, self._canvas.settled.copy()
        cell, supposed = storyboard.cells(step.cells, Mark.RING), _state(not step.are_mines)
        if self._depth:
            text = (
                "That cell could go either way, so there are two cases to try. This is the first."
            )
            storyboard.show(f"Now suppose {cell} were {supposed}.", text)
        else:
            text = storyboard.legend + "If that leads to something impossible, it cannot be so."
            storyboard.show(f"Suppose {cell} were {supposed}.", text)
        self._depth += 1
        storyboard.settle(step.cells, self._mark(not step.are_mines))
        *steps, end = step.steps
        yield from self._walk(steps)
        if isinstance(end, Count):
            storyboard.show(*counts.contradiction(storyboard, end))
        elif isinstance(end, Single | Pair):
            storyboard.show(*reasons.contradiction(storyboard, end))
        self._depth -= 1
        storyboard.settled = before
        if self._depth:
            return (
                f"The case where it is {supposed} has failed, so go back and follow the other case."
            )
        has_cases = any(isinstance(inner, Supposition) for inner in steps)
        return (
            f"Supposing that it was {supposed} led to something impossible"
            f"{' in every case' if has_cases else ''}, so it must be {_state(step.are_mines)}."
        )

    def _by_trial(self, step: Trial) -> str:
        names = self._canvas.names(step.clues) + (" and the mine total" if step.uses_count else "")
        outcome = "a mine there" if step.are_mines else "no mine there"
        return f"The cases are too many to show, but every layout that fits {names} has {outcome}."

    def _introduce_pattern(self, pair: Pair) -> str | None:
        """A long pattern gets a slide, and a short one a label. One name is enough for a lesson."""
        pattern = short_pattern(pair)
        if self._depth or self._has_named_pattern or not pattern:
            return None
        self._has_named_pattern = True
        mines = Cells(cell for cell, mark in self._canvas.settled.items() if mark is Mark.MINE)
        wall = wall_pattern(pair, self._proof.notes.survey, mines)
        if not wall:
            return _label(pattern)
        names, rule = self._canvas.names(wall.clues), _WALL_RULES[wall.name]
        reading = f"Less their known mines, they read {wall.name}. " if wall.is_hidden else ""
        text = f"{reading}Along a flat wall, {rule}. Here is why."
        self._canvas.show(f"{names} make a {wall.name} pattern.", text)
        return None

    def _mark(self, is_mine: bool) -> Mark:
        if self._depth:
            return Mark.SUPPOSED_MINE if is_mine else Mark.SUPPOSED_SAFE
        return Mark.MINE if is_mine else Mark.SAFE


def _are_alike(step: Step, other: Step) -> bool:
    both_single = isinstance(step, Single) and isinstance(other, Single)
    return both_single and step.are_mines == other.are_mines


def _label(pattern: Pattern) -> str:
    return f"Hidden {pattern.name}" if pattern.is_hidden else f"{pattern.name} pattern"


def _state(is_mine: bool) -> str:
    return "a mine" if is_mine else "safe"
