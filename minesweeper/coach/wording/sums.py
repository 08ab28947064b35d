"""The slides for a sum of three or more numbers, or for one with the mine total.

The needy numbers' cells get dots and the limits' cells rings, a slide for each. Then the two are
compared.
"""

from collections.abc import Sequence
from typing import NamedTuple

from minesweeper.coach.slides import Group, Mark, Shade
from minesweeper.coach.wording.phrases import listed
from minesweeper.coach.wording.reasons import show_mines, show_safe, still_needs
from minesweeper.coach.wording.storyboard import MOST_LETTERS, Storyboard
from minesweeper.language import say, say_count
from minesweeper.solver.proofs.clues import Clue
from minesweeper.solver.proofs.steps import Sum, need, overlap
from minesweeper.solver.proofs.survey import Survey


class _Side(NamedTuple):
    """The sentences that name a side by its shade."""

    holds: tuple[str, str]
    counts: str  # in place of those, if a mine may count twice
    twice: str
    around: str
    everywhere: str


_SIDES = {
    Shade.DOTS: _Side(
        ("The dotted cells hold one mine.", "The dotted cells hold {count} mines."),
        "The dots count {count} mines.",
        "A mine on two dots counts twice.",
        "Dots mark the covered cells around {names}.",
        "Every covered cell gets a dot, as together they hold the {left} left.",
    ),
    Shade.RINGS: _Side(
        ("The ringed cells hold one mine.", "The ringed cells hold {count} mines."),
        "The rings count {count} mines.",
        "A mine on two rings counts twice.",
        "Rings mark the covered cells around {names}.",
        "Every covered cell gets a ring, as together they hold the {left} left.",
    ),
}
MOST_INTRODUCED = 3  # numbers; with more, the bar has room only for what they need


def by_sum(story: Storyboard, step: Sum, survey: Survey) -> None:
    total = next((clue for clue in step.clues if clue.is_total), None)
    if total:
        _read_counter(story, total, survey)
    if total and not step.counts_twice:
        _against_total(story, step, total)
        return
    _show_side(story, step.needy, Shade.DOTS)
    _show_side(story, step.limits, Shade.RINGS)
    if step.counts_twice:  # the frames would cross, and the dots and rings say it all
        _show_counts(story, False)
        _compare_weights(story, step)
    else:
        _show_counts(story, True)
        _compare(story, step)


def _show_counts(story: Storyboard, is_counted: bool) -> None:
    story.groups = [group._replace(is_counted=is_counted) for group in story.groups]


def _show_side(story: Storyboard, clues: Sequence[Clue], shade: Shade) -> None:
    _show_counts(story, False)
    story.groups += [Group(clue.unknown, clue.need, shade) for clue in clues]
    side = _SIDES[shade]
    title = say_count(need(clues), *side.holds)
    numbers = [clue for clue in clues if not clue.is_total]
    text = [say(side.everywhere, left=clue.need) for clue in clues if clue.is_total]
    if numbers and text:
        story.outline(numbers)
        text.append(say("Outlined numbers add {count} more.", count=need(numbers)))
    elif len(numbers) > MOST_LETTERS:
        story.outline(numbers)
        text.append(
            "Each outlined number has its own group, labelled with the mines that it needs."
        )
    elif numbers:
        if len(numbers) <= MOST_INTRODUCED:
            text.append(say(side.around, names=story.names(numbers)))
        text.append(_needs(story, numbers))
    if overlap(clues):
        title = say(side.counts, count=need(clues))
        text.append(side.twice)
    story.show(title, *text)


def _needs(story: Storyboard, clues: Sequence[Clue]) -> str:
    if len(clues) == 1:
        (clue,) = clues
        story.light(clue)
        if clue.mines:
            return still_needs(story.name(clue), clue)
        one, many = (
            "{name} shows 1, so one of them is a mine.",
            "{name} shows {count}, so {count} of them are mines.",
        )
        return say_count(clue.number, one, many, name=story.name(clue))
    each = [
        say(
            "{name} still needs {need}" if clue.mines else "{name} needs {need}",
            name=story.name(clue),
            need=clue.need,
        )
        for clue in clues
    ]
    return say("{needs}, which makes {sum}.", needs=listed(sorted(each)), sum=need(clues))


def _compare(story: Storyboard, step: Sum) -> None:
    dots, rings = need(step.needy), need(step.limits)
    one = "The dots take one mine, and every dot is inside a ring."
    many = "The dots take {count} mines, and every dot is inside a ring."
    if step.mines:
        lack = "The dotted cells hold {dots} mines, but the ringed cells only {rings}."
        rest = say_count(
            len(step.mines),
            "So one mine is on a dot with no ring, and there is just one such cell.",
            "So {count} mines are on dots with no ring, and there are just {count} such cells.",
        )
        show_mines(story, step.mines, say(lack, dots=dots, rings=rings), rest)
        one = "The other dots take one mine, and they are all inside rings."
        many = "The other dots take {count} mines, and they are all inside rings."
    if step.safe:
        rest = say("The rings hold only {rings}, so a ring with no dot has no mine.", rings=rings)
        show_safe(story, step.safe, say_count(rings, one, many), rest)


def _compare_weights(story: Storyboard, step: Sum) -> None:
    dots, rings = need(step.needy), need(step.limits)
    matched = "The dots count {rings}, and each has a ring on its cell to match."
    if step.mines:
        gap = say("The dots count {dots}, but the rings only {rings}.", dots=dots, rings=rings)
        rest = say_count(
            len(step.mines),
            "So a mine is on a spare dot, one with no ring to match. Only one cell has that.",
            "The rest are on spare dots, with no ring to match. There are only just enough.",
        )
        show_mines(story, step.mines, gap, rest)
        matched = "The other dots count {rings}, and each has a ring on its cell to match."
    if step.safe:
        rest = "The rings count only {rings}, so a cell with a spare ring has no mine."
        show_safe(story, step.safe, say(matched, rings=rings), say(rest, rings=rings))


def _read_counter(story: Storyboard, total: Clue, survey: Survey) -> None:
    """From what the counter shows, which is the total less the flags, to the mines left."""
    bare = [story.settled[mine] for mine in total.mines if not survey.is_flagged(mine)]
    unproven = [flag for flag in survey.doubtful_flags() if flag not in total.mines]
    story.question(unproven)
    story.point_at_counter()
    corrections = (
        (bare.count(Mark.MINE), "Take away {count} for marked mines with no flag."),
        (bare.count(Mark.SUPPOSED_MINE), "Take away {count} for supposed mines."),
        (len(unproven), "Add {count} for unproven flags, marked “?”."),
    )
    text = [say(template, count=count) for count, template in corrections if count]
    shown = "The counter shows {count}." if text else "The counter at the top left shows {count}."
    title = say_count(total.need, "One mine is left to find.", "{count} mines are left to find.")
    if total.need <= 0:
        title = "But that is too many mines." if total.need else "No mine is left to find."
    story.show(title, say(shown, count=total.number - survey.flag_count), *text)


def _against_total(story: Storyboard, step: Sum, total: Clue) -> None:
    numbers = [clue for clue in step.clues if not clue.is_total]
    if total.need < 0:
        return
    if numbers:
        _show_side(story, numbers, Shade.DOTS)
    blanks = {"left": total.need, "held": need(numbers)}
    if step.excess and step.needy == (total,):
        text = (
            "The board still needs {left}. The dotted cells hold {held}, "
            "and all other cells have room for only {room}."
        )
        if not numbers:
            text = "The board still needs {left}, but its cells have room for only {room}."
        story.show("But then the mines do not all fit.", say(text, room=len(step.mines), **blanks))
    elif step.excess:
        text = "The dotted cells need {held}, but the whole board has only {left} left."
        story.show("But then the mines run out.", say(text, **blanks))
    elif step.mines:
        one, many = "Only one cell is left for it.", "Only {count} cells are left for them."
        if numbers:
            one = "The dots take only {held} of the {left}. Just one other cell is left."
            many = "The dots take only {held} of the {left}. Just {count} other cells are left."
        show_mines(story, step.mines, say_count(len(step.mines), one, many, **blanks))
    elif numbers:
        one = "The last mine is in the dotted cells, so no other cell has one."
        many = "The last {count} mines are in the dotted cells, so no other cell has one."
        show_safe(story, step.safe, say_count(total.need, one, many))
    else:
        show_safe(story, step.safe, "Every mine is found, so no other cell has one.")
