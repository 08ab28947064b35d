"""The slides for a sum of three or more numbers, or for one with the mine total.

The needy numbers' cells get dots and the limits' cells rings, a slide for each. Then the two are
compared.
"""

from collections.abc import Sequence

from minesweeper.coach.slides import Mark, Shade
from minesweeper.coach.wording.reasons import show_mines, show_safe, still_needs
from minesweeper.coach.wording.storyboard import MOST_LETTERS, Storyboard
from minesweeper.language import say, say_count
from minesweeper.solver.proofs.clues import Clue
from minesweeper.solver.proofs.steps import Sum, need, overlap
from minesweeper.solver.proofs.survey import Survey

_HOLD = {
    Shade.DOTS: ("The dotted cells hold one mine.", "The dotted cells hold {count} mines."),
    Shade.RINGS: ("The ringed cells hold one mine.", "The ringed cells hold {count} mines."),
}
_ADD_UP = {
    Shade.DOTS: "The mines on dots add up to {count}.",
    Shade.RINGS: "The mines on rings add up to {count}.",
}
_TWICE = {
    Shade.DOTS: "A mine on two dots counts twice.",
    Shade.RINGS: "A mine on two rings counts twice.",
}


def by_sum(board: Storyboard, step: Sum, survey: Survey) -> None:
    total = next((clue for clue in step.clues if clue.is_total), None)
    if total:
        _read_counter(board, total, survey)
    if total and not step.counts_twice:
        _against_total(board, step, total)
        return
    _show_side(board, step.needy, Shade.DOTS)
    _show_side(board, step.limits, Shade.RINGS)
    (_compare_weights if step.counts_twice else _compare)(board, step)


def _show_side(board: Storyboard, clues: Sequence[Clue], shade: Shade) -> None:
    board.shade(clues, shade)
    title = say_count(need(clues), *_HOLD[shade])
    numbers = [clue for clue in clues if not clue.is_total]
    text = [_needs(board, numbers)] if numbers else []
    if len(numbers) < len(clues):
        counter = next(clue for clue in clues if clue.is_total)
        text.insert(0, say("Every covered cell counts towards the {left} left.", left=counter.need))
    if overlap(clues):
        title = say(_ADD_UP[shade], count=need(clues))
        text.append(_TWICE[shade])
    board.show(title, *text)


def _needs(board: Storyboard, clues: Sequence[Clue]) -> str:
    if len(clues) == 1:
        (clue,) = clues
        name = board.name(clue)
        board.light(clue)
        if clue.mines:
            return still_needs(name, clue)
        text = "{name} shows {number}, and these are the only cells where its mines can be."
        if clue.number == 1:
            text = "{name} shows 1, and these are the only cells where its mine can be."
        return say(text, name=name, number=clue.number)
    if len(clues) > MOST_LETTERS:
        board.outline(clues)
        text = "Each outlined number has a group, which shows what it still needs: {sum} in all."
        return say(text, sum=need(clues))
    names = board.names(clues)
    terms = " + ".join(str(clue.need) for clue in sorted(clues, key=board.name))
    text = "They lie around {names}, which need {terms} = {sum}."
    if any(clue.mines for clue in clues):
        text = "They lie around {names}. Less the mines already found, those need {terms} = {sum}."
    return say(text, names=names, terms=terms, sum=need(clues))


def _compare(board: Storyboard, step: Sum) -> None:
    dots, rings = need(step.needy), need(step.limits)
    if step.mines:
        board.outline(step.clues)
        lack = say(
            "The dotted cells hold {dots} mines, but at most {rings} can be on rings.",
            dots=dots,
            rings=rings,
        )
        rest = say_count(
            len(step.mines),
            "The other one must be in the only dotted cell that has no ring.",
            "The other {count} must be in the only {count} dotted cells that have no ring.",
        )
        show_mines(board, step.mines, lack, rest)
        one = "The dotted cells’ last mine is on a ring."
        many = "The dotted cells’ last {count} mines are on rings."
    else:
        one = "Every dotted cell has a ring too, so their mine is on a ring."
        many = "Every dotted cell has a ring too, so their {count} mines are on rings."
    if step.safe:
        board.outline(step.clues)
        rest = "That is all that the ringed cells hold, so those with no dot have none."
        show_safe(board, step.safe, say_count(rings, one, many), rest)


def _compare_weights(board: Storyboard, step: Sum) -> None:
    dots, rings = need(step.needy), need(step.limits)
    if step.mines:
        board.outline(step.clues)
        lead = say("The dots lead the rings by {lead}.", lead=dots - rings)
        rest = say_count(
            len(step.mines),
            "Only one cell has more dots than rings, so a mine there must give that lead.",
            "Only {count} cells have more dots than rings. It takes a mine in each to lead so far.",
        )
        show_mines(board, step.mines, lead, rest)
        text = "A mine on a cell with more rings than dots would cut that lead. So those have none."
    else:
        text = (
            "Dots and rings must come out level, and no cell has more dots than rings. "
            "So a cell with more rings than dots can have no mine."
        )
    if step.safe:
        board.outline(step.clues)
        show_safe(board, step.safe, text)


def _read_counter(board: Storyboard, total: Clue, survey: Survey) -> None:
    """From what the counter shows, which is the total less the flags, to the mines left."""
    bare = [board.settled[mine] for mine in total.mines if not survey.is_flagged(mine)]
    unproven = [flag for flag in survey.doubtful_flags() if flag not in total.mines]
    board.question(unproven)
    corrections = (
        (bare.count(Mark.MINE), "Take off {count} for marked mines with no flag."),
        (bare.count(Mark.SUPPOSED_MINE), "Take off {count} for supposed mines."),
        (len(unproven), "Add {count} for unproven flags, marked “?”."),
    )
    text = [say(template, count=count) for count, template in corrections if count]
    shown = "The counter shows {count}." if text else "The counter at the top left shows {count}."
    title = say_count(total.need, "One mine is left to find.", "{count} mines are left to find.")
    if total.need <= 0:
        title = "But that is too many mines." if total.need else "No mine is left to find."
    board.show(title, say(shown, count=total.number - survey.flag_count), *text)


def _against_total(board: Storyboard, step: Sum, total: Clue) -> None:
    numbers = [clue for clue in step.clues if not clue.is_total]
    if total.need < 0:
        return
    if numbers:
        _show_side(board, numbers, Shade.DOTS)
        board.outline(numbers)
    blanks = {"left": total.need, "held": need(numbers)}
    if step.excess and step.needy == (total,):
        text = "The mines left come to {left}. The dotted cells hold {held}, "
        text += "and all other cells have room for {room}."
        if not numbers:
            text = "The mines left come to {left}, but the covered cells have room for {room}."
        board.show("But then the mines do not all fit.", say(text, room=len(step.mines), **blanks))
    elif step.excess:
        text = "The dotted cells need {held}, but the mines left come to only {left}."
        board.show("But then the mines run out.", say(text, **blanks))
    elif step.mines:
        one, many = "Only one cell can hold it.", "Only {count} cells can hold them, so all do."
        if numbers:
            one = "The dotted cells hold {held} of the {left}. The last is in the only other cell."
            many = "The dotted cells hold {held} of the {left}. The rest fill the {count} others."
        show_mines(board, step.mines, say_count(len(step.mines), one, many, **blanks))
    elif numbers:
        one = "The last mine is in the dotted cells, so no other cell has one."
        many = "All {count} mines that are left are in the dotted cells, so no other cell has one."
        show_safe(board, step.safe, say_count(total.need, one, many))
    else:
        show_safe(board, step.safe, "Every mine is found, so no other cell has one.")
