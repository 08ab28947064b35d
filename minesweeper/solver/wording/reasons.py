"""The sentences for each kind of counting step, and for the contradiction that each can reach."""

from collections.abc import Sequence

from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.clues import Clue
from minesweeper.solver.proofs.steps import Count, Pair, Single
from minesweeper.solver.slides import Mark
from minesweeper.solver.wording.canvas import MOST_LETTERS, Canvas
from minesweeper.solver.wording.phrases import a, form, some, spelled

Words = tuple[str, str]  # a title and a text


def by_single(canvas: Canvas, step: Single) -> str:
    clue, name = step.clue, canvas.name(step.clue)
    subject = f"{name} is {a(clue.number)}"
    if not step.are_mines:
        if not clue.number:
            return f"{name} is blank, which means that it touches no mine."
        rest = form(len(step.cells), "its other covered cell is", "its other covered cells are")
        return f"{subject} and already touches {some(clue.number, 'mine')}, so {rest} safe."
    outcome = form(clue.number, "that cell is its mine", "each of them is a mine")
    if clue.safe:
        cells = some(clue.number, "cell")
        return f"{subject}. Leaving out the safe ones, it touches only {cells}, so {outcome}."
    return f"{subject} and touches only {some(clue.number, 'covered cell')}, so {outcome}."


def by_singles(canvas: Canvas, steps: Sequence[Single]) -> str:
    """Several steps of one kind at once."""
    names = canvas.names([step.clue for step in steps])
    if not steps[0].are_mines:
        return f"{names} already touch all their mines, so their other covered cells are safe."
    if any(step.premises for step in steps):
        return f"Leaving out the safe cells, {names} have only just enough cells for their mines."
    return f"{names} each touch only as many covered cells as they show, so those are all mines."


def by_pair(canvas: Canvas, step: Pair) -> str:
    if step.are_mines:
        limit, needy = canvas.name(step.limit), canvas.name(step.needy)
        shared, count = canvas.cells(step.shared, Mark.RING), len(step.beyond)
        rest = form(count, "one other cell is a mine", f"{spelled(count)} other cells are mines")
        return (
            f"{needy} needs {_needed(step.needy)}, but {limit} allows only "
            f"{spelled(step.limit.need)} in {shared}. So {needy}’s {rest}."
        )
    needy, limit = canvas.name(step.needy), canvas.name(step.limit)
    shared, need = canvas.cells(step.shared, Mark.RING), step.needy.need
    mines = ("last " if step.needy.mines else "") + form(need, "mine", some(need, "mine"))
    both = "both" if len(step.shared) == 2 else "them all"
    rest = form(len(step.cells), "cell is", "cells are")
    return (
        f"{needy}’s {mines} must be in {form(need, 'one of ', '')}{shared}. {limit} touches {both} "
        f"and needs just {spelled(need)}{_more(step.limit)}, so its other {rest} safe."
    )


def by_count(canvas: Canvas, step: Count) -> str:
    """Shows the shares on slides of their own, and returns the text that follows from them."""
    counted = _show_shares(canvas, step)
    stock, left = _stock(step), spelled(step.left)
    if not step.are_mines:
        if not counted:
            return f"{stock} So every other covered cell is safe."
        return f"{stock} With {left} in {counted}, every other covered cell is safe."
    cells = some(step.others, "other cell")
    if not counted:
        return f"{stock} That is just enough to fill the {cells.replace('one ', '')}."
    rest = f"the remaining {form(step.others, 'mine fills', spelled(step.others) + ' fill')}"
    return f"{stock} At most {spelled(step.bound)} can be in {counted}, so {rest} the {cells}."


def contradiction(canvas: Canvas, step: Single | Pair | Count) -> Words:
    if isinstance(step, Single):
        clue, name = step.clue, canvas.name(step.clue, Mark.BROKEN_CLUE)
        subject = f"{name} is {a(clue.number)}"
        if not step.are_mines:
            text = f"{subject}, yet it would touch {some(len(clue.mines), 'mine')}."
            return f"But then {name} has too many mines.", text
        room = clue.number - step.excess
        cells = f"only {spelled(room)}" if room else "none"
        text = f"{subject}, yet {cells} of its cells could hold a mine."
        return f"But then {name} has too few mines.", text
    if isinstance(step, Pair):
        limit, needy = canvas.name(step.limit), canvas.name(step.needy, Mark.BROKEN_CLUE)
        rest = f"only {some(len(step.beyond), 'other cell')}" if step.beyond else "no other cell"
        return f"But then {needy} has too few mines.", (
            f"{needy} needs {_needed(step.needy)}, but {limit} allows only "
            f"{spelled(step.limit.need)} in {canvas.cells(step.shared, Mark.RING)}, "
            f"and {needy} has {rest} left."
        )
    counted = _show_shares(canvas, step)
    if step.are_mines:
        room = step.bound + step.others
        cells = some(step.others, "other cell")
        places = f"{counted} and {cells}" if counted and step.others else counted or cells
        text = f"{_stock(step)} But there is room for only {room}, in {places}."
        return "But then some mines have no place.", text if room else f"{_stock(step)} No cell is."
    if step.left < 0:
        text = f"The board has {some(step.total, 'mine')}, yet this takes {step.total - step.left}."
    else:
        text = f"{_stock(step)} That is too few for the {spelled(step.bound)} in {counted}."
    return "But then the mines run out.", text


def _show_shares(canvas: Canvas, step: Count) -> str:
    """Add up the shares, and return the name of their cells, or "" if there are none."""
    whole = [share for share in step.shares if share.cells == share.clue.unknown]
    if not whole:
        return ""
    counted: set[Cell] = {cell for share in whole for cell in share.cells}
    bound = sum(share.bound for share in whole)
    names, cells = canvas.names([s.clue for s in whole]), canvas.cells(counted, Mark.RING)
    if len(whole) == 1:
        text = f"{names} needs {_needed(whole[0].clue)} and has no other cells left."
    else:
        terms = " + ".join(str(share.bound) for share in whole)
        total = f"{terms} = {bound}" if len(whole) <= MOST_LETTERS else str(bound)
        text = f"{names} share none of these cells. Between them they still need {total} mines."
    canvas.show(f"{cells} hold {some(bound, 'mine')}.", text)
    for clue, own, extra in step.shares[len(whole) :]:
        subject = f"{canvas.name(clue)} needs {_needed(clue)}"
        before, fresh = canvas.cells(counted, Mark.RING), canvas.cells(own, Mark.SQUARE)
        limit = "at most" if step.are_mines else "at least"
        if not step.are_mines:
            subject += f" and touches only {spelled(clue.need - extra)} of {before}"
        bound += extra
        counted |= own
        text = f"{subject}, so {limit} {spelled(extra)} {form(extra, 'is', 'are')} in {fresh}."
        canvas.show(f"That makes {limit} {some(bound, 'mine')}.", text)
    return canvas.cells(counted, Mark.RING)


def _stock(step: Count) -> str:
    known, total = step.total - step.left, some(step.total, "mine")
    if not known:
        return f"The board has {total}."
    if not step.left:
        return f"The board has {total}, and none is left to find."
    return f"Of the {total}, {spelled(step.left)} {form(step.left, 'is', 'are')} still to find."


def _needed(clue: Clue) -> str:
    return some(clue.need, "more mine" if clue.mines else "mine")


def _more(clue: Clue) -> str:
    return " more" if clue.mines else ""
