"""The sentences for a step from the mine total. Adding up the shares takes slides of its own."""

from minesweeper.coach.slides import Mark
from minesweeper.coach.wording.phrases import Words, form, some, spelled
from minesweeper.coach.wording.reasons import needed
from minesweeper.coach.wording.storyboard import MOST_LETTERS, Storyboard
from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.steps import Count, Share


def by_count(storyboard: Storyboard, step: Count) -> str:
    counted, stock = _add_up(storyboard, step), _stock(step)
    if step.are_mines and counted:
        rest = f"leaving {spelled(step.others)} for {some(step.others, 'other cell')}"
        return f"{stock} At most {spelled(step.bound)} can be in {counted}, {rest}."
    if step.are_mines:
        return f"{stock} Only {some(step.others, 'cell')} could still hold a mine."
    if counted:
        they = form(step.left, "It is", "They are all")
        return f"{stock} {they} in {counted}, so every other covered cell is safe."
    return f"{stock} So every other covered cell is safe."


def contradiction(storyboard: Storyboard, step: Count) -> Words:
    if step.left < 0:
        text = f"The board has {some(step.total, 'mine')}, but this takes {spelled(step.known)}."
        return "But then there are too many mines.", text
    counted, stock = _add_up(storyboard, step), _stock(step)
    if not step.are_mines:
        text = f"{stock} Yet there must be at least {spelled(step.bound)} in {counted}."
        return "But then the mines run out.", text
    if counted:
        rest = f" and {spelled(step.others)} elsewhere" if step.others else ""
        room = f"there is room for only {spelled(step.bound)} in {counted}{rest}"
    else:
        cells = f"only {some(step.others, 'cell')}" if step.others else "no cell"
        room = f"{cells} could still hold one"
    return "But then the mines do not all fit.", f"{stock} Yet {room}."


def _add_up(storyboard: Storyboard, step: Count) -> str:
    """Show the shares, and return the name of their cells, or "" if there are none."""
    if not step.shares:
        return ""
    whole = [share for share in step.shares if share.is_whole]
    counted = {cell for share in whole for cell in share.cells}
    bound = sum(share.bound for share in whole)
    _show_whole(storyboard, whole, counted, bound)
    limit = "at most" if step.are_mines else "at least"
    for clue, cells, extra in (share for share in step.shares if not share.is_whole):
        subject = f"{storyboard.name(clue)} needs {needed(clue)}"
        before, fresh = storyboard.cells(counted, Mark.RING), storyboard.cells(cells, Mark.SQUARE)
        if not step.are_mines:
            subject += f" and touches only {spelled(clue.need - extra)} of {before}"
        bound += extra
        counted |= cells
        text = f"{subject}, so {limit} {spelled(extra)} {form(extra, 'is', 'are')} in {fresh}."
        storyboard.show(f"That makes {limit} {some(bound, 'mine')} so far.", text)
    return storyboard.cells(counted, Mark.RING)


def _show_whole(storyboard: Storyboard, shares: list[Share], cells: set[Cell], bound: int) -> None:
    names, total = storyboard.names([share.clue for share in shares]), spelled(bound)
    if len(shares) <= MOST_LETTERS:
        in_order = sorted(shares, key=lambda share: storyboard.name(share.clue))
        total = " + ".join(str(share.bound) for share in in_order) + f" = {bound}"
    text = f"{names} still need {total} mines. No two of them share a cell that could hold one."
    if len(shares) == 1:
        text = f"{names} needs {needed(shares[0].clue)}, and no other cell beside it can hold one."
    hold = form(len(cells), "holds", "hold")
    storyboard.show(f"{storyboard.cells(cells, Mark.RING)} {hold} {some(bound, 'mine')}.", text)


def _stock(step: Count) -> str:
    total = some(step.total, "mine")
    if not step.known:
        return f"The board has {total}."
    if not step.left:
        return f"The board has {total}, and none is left to find."
    left = f"{spelled(step.left)} {form(step.left, 'is', 'are')}"
    return f"Of the board’s {total}, {left} still to find."
