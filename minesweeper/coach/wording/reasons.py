"""The sentences for a step from one number or a pair, and for the contradictions they reach."""

from collections.abc import Sequence

from minesweeper.coach.slides import Mark
from minesweeper.coach.wording.phrases import Words, a, form, some, spelled
from minesweeper.coach.wording.storyboard import Storyboard
from minesweeper.solver.proofs.clues import Clue
from minesweeper.solver.proofs.steps import Pair, Single


def by_single(storyboard: Storyboard, step: Single, flags: int) -> str:
    clue, name = step.clue, storyboard.name(step.clue)
    subject = f"{name} is {a(clue.number)}"
    if not step.are_mines:
        if not clue.number:
            return f"{name} is blank, which means that it touches no mine."
        rest = form(len(step.cells), "its other covered cell is", "its other covered cells are")
        mines = some(clue.number, "mine")
        if count := sum(storyboard.settled[mine] is Mark.SUPPOSED_MINE for mine in clue.mines):
            supposed = f"{storyboard.supposed} {form(count, 'mine', 'mines')}"
            return f"{subject}. With the {supposed}, it already touches {mines}, so {rest} safe."
        return f"{subject} and already touches {mines}, so {rest} safe."
    cells = some(clue.number, "covered cell")
    if 0 < flags < clue.number:
        cells += f" ({spelled(flags)} flagged)"
    outcome = form(clue.number, "that cell is its mine", "each of them is a mine")
    if clue.safe:
        safe = f"the {storyboard.safe} {form(len(clue.safe), 'cell', 'cells')}"
        return f"{subject}. Apart from {safe}, it touches only {cells}, so {outcome}."
    return f"{subject} and touches only {cells}, so {outcome}."


def by_singles(storyboard: Storyboard, steps: Sequence[Single]) -> str:
    """Several steps of one kind at once."""
    names = storyboard.names([step.clue for step in steps])
    if not steps[0].are_mines:
        return f"{names} already touch all their mines, so their other covered cells are safe."
    if any(step.premises for step in steps):
        safe = storyboard.safe
        return f"Apart from {safe} cells, {names} have only just enough cells for their mines."
    return f"{names} each touch only as many covered cells as their number, so all those are mines."


def by_pair(storyboard: Storyboard, step: Pair) -> str:
    if step.are_mines:
        limit, needy = storyboard.name(step.limit), storyboard.name(step.needy)
        shared, count = storyboard.cells(step.shared, Mark.RING), len(step.beyond)
        rest = form(count, "one other cell is a mine", f"{spelled(count)} other cells are mines")
        return (
            f"{needy} needs {needed(step.needy)}, but {limit} allows only "
            f"{spelled(step.limit.need)} in {shared}. So {needy}’s {rest}."
        )
    needy, limit = storyboard.name(step.needy), storyboard.name(step.limit)
    shared, need = storyboard.cells(step.shared, Mark.RING), step.needy.need
    mines = ("last " if step.needy.mines else "") + form(need, "mine", some(need, "mine"))
    more = " more" if step.limit.mines else ""
    both = "both" if len(step.shared) == 2 else "them all"
    rest = form(len(step.cells), "cell is", "cells are")
    return (
        f"{needy}’s {mines} must be in {form(need, 'one of ', '')}{shared}. {limit} touches {both} "
        f"and needs just {spelled(need)}{more}, so its other {rest} safe."
    )


def contradiction(storyboard: Storyboard, step: Single | Pair) -> Words:
    if isinstance(step, Pair):
        needy, limit = storyboard.name(step.needy, Mark.BROKEN_CLUE), storyboard.name(step.limit)
        rest = f"only {some(len(step.beyond), 'other cell')}" if step.beyond else "no other cell"
        return f"But then {needy} has too few mines.", (
            f"{needy} needs {needed(step.needy)}, but {limit} allows only "
            f"{spelled(step.limit.need)} in {storyboard.cells(step.shared, Mark.RING)}, "
            f"and {needy} has {rest} left."
        )
    clue, name = step.clue, storyboard.name(step.clue, Mark.BROKEN_CLUE)
    if step.are_mines:
        room = clue.number - step.excess
        cells = f"only {spelled(room)}" if room else "none"
        text = f"{name} is {a(clue.number)}, yet {cells} of its cells could hold a mine."
        return f"But then {name} has too few mines.", text
    text = f"{name} is {a(clue.number)}, yet it would touch {some(len(clue.mines), 'mine')}."
    return f"But then {name} has too many mines.", text


def needed(clue: Clue) -> str:
    return some(clue.need, "more mine" if clue.mines else "mine")
