"""A proof as text, for a reader with no drawing. Cells are named by (column, row)."""

from collections.abc import Collection, Sequence
from heapq import nsmallest

from minesweeper.coach.wording.explanation import in_batches
from minesweeper.coach.wording.phrases import listed, sentences
from minesweeper.language import say, say_count
from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.clues import Cells, Clue
from minesweeper.solver.proofs.notes import Proof
from minesweeper.solver.proofs.patterns import short_pattern, wall_pattern
from minesweeper.solver.proofs.steps import (
    Step,
    Sum,
    Supposition,
    Trial,
    all_mines,
    is_single,
    need,
)
from minesweeper.solver.work import Work

MOST_NAMED = 12  # cells in one list


def transcript(proof: Proof) -> Work[str]:
    """The reasoning, and then what to do."""
    wrong = [cell for cell in proof.safe if proof.notes.survey.is_flagged(cell)]
    mines = yield from proof.mines_to_flag()
    flag = "Flag those {count} mines." if len(mines) > MOST_NAMED else "Flag {cells}."
    return sentences(
        (yield from reasoning(proof)),
        _about(wrong, "Take the wrong flag off {cells}.", "Take the wrong flags off {cells}."),
        _about(mines, flag, flag),
        _about(proof.safe, "Open {cells}.", "Open {cells}."),
    )


def reasoning(proof: Proof) -> Work[str]:
    steps = proof.shown if proof.difficulty.most_clues == 2 else ()
    patterns = (wall_pattern(step, proof.notes) or short_pattern(step) for step in steps)
    opening = ""
    if used := next((each for each in patterns if each and each.cells <= proof.clues), None):
        reduced = "Less the known mines, this is a {name} pattern."
        opening = say(reduced if used.is_reduced else "This uses a {name} pattern.", name=used.name)
    return sentences(opening, (yield from _walk(proof.shown)))


def _walk(steps: Sequence[Step], *, is_supposed: bool = False) -> Work[str]:
    text = []
    for batch in (yield from in_batches(steps)):
        match batch:
            case [Supposition() as step]:
                text += [(yield from _suppose(step)), _outcome(step, is_supposed)]
            case [Trial() as step]:
                text += ["Every way to lay the mines was tried.", _outcome(step, is_supposed)]
            case [Sum() as step] if not is_single(step):
                text += _by_sum(step, is_supposed)
            case _:
                text.append(_by_singles(batch, is_supposed))
        yield None
    return sentences(*text)


def _suppose(step: Supposition) -> Work[str]:
    *steps, end = step.steps
    assert isinstance(end, Sum), "only counting finds a contradiction"
    start = "Suppose that {cell} is a mine." if step.safe else "Suppose that {cell} has no mine."
    return sentences(
        say(start, cell=min(step.safe or step.mines)),
        (yield from _walk(steps, is_supposed=True)),
        _contradiction(end),
    )


def _contradiction(step: Sum) -> str:
    if step.limits and step.limits[0].is_total:
        return "But then the numbers need more mines than the board has left."
    if not step.needy:
        return say("But then {number} touches too many mines.", number=_numbers(step.limits))
    if step.needy[0].is_total:
        return "But then the mines that are left do not all fit."
    if step.limits:
        text = "But then {limit} leaves {number} short of mines."
        return say(text, limit=_numbers(step.limits), number=_numbers(step.needy))
    return say("But then {number} has too few cells for its mines.", number=_numbers(step.needy))


def _by_singles(steps: Sequence[Step], is_supposed: bool) -> str:
    """Numbers that all settle mines, or all safe cells."""
    numbers = _numbers([step.clues[0] for step in steps])
    if safe := Cells().union(*(step.safe for step in steps)):
        one, many = "{numbers} already has its mines.", "{numbers} already have their mines."
        found = say_count(len(steps), one, many, numbers=_capital(numbers))
        return sentences(found, _are_safe(safe, is_supposed))
    mines = Cells().union(*map(all_mines, steps))
    one, many = (
        "{numbers} can only have its mine at {cells}.",
        "{numbers} can only have its mines at {cells}.",
    )
    if len(mines) > MOST_NAMED:
        many = "Numbers with no cell to spare give {count} mines."
    elif len(steps) > 1:
        one = many = "{numbers} can only have their mines at {cells}."
    return _about(mines, one, many, numbers=_capital(numbers))


def _by_sum(step: Sum, is_supposed: bool) -> list[str]:
    safe = _are_safe(step.safe, is_supposed)
    if not step.needy or not step.limits:  # the mine total alone
        room = "The only place for it is {cells}.", "The only places for them are {cells}."
        return [_needs(step.clues), _about(step.mines, *room), safe]
    if step.counts_twice:
        return [_needs(step.needy), _needs(step.limits), *_weighed(step), safe]
    if step.limits[0].is_total:
        left = say("The board has only {count} left.", count=need(step.limits))
        return [_needs(step.needy), left, safe]
    most, limits = need(step.limits), _numbers(step.limits)
    if not step.mines:
        one = "It can only lie next to {limits}, where no other is missing."
        many = "They can only lie next to {limits}, where no others are missing."
        return [_needs(step.needy), say_count(most, one, many, limits=limits), safe]
    only_place = (
        "Only {cells} is left for the last mine.",
        "Only {cells} are left for the other mines.",
    )
    used_up = "The shared cells use up that number.", "The shared cells use up those numbers."
    return [
        _needs(step.needy),
        say("At most {most} can lie around {limits}.", most=most, limits=limits),
        _about(step.mines, *only_place),
        sentences(say_count(len(step.limits), *used_up), safe) if safe else "",
    ]


def _weighed(step: Sum) -> list[str]:
    """Why two sums settle cells, when numbers in one of them share a cell."""
    extra = _about(
        step.mines,
        "Only {cells} counts more often in the first sum, so it is the extra mine.",
        "Only {cells} count more often in the first sum, so they are the extra mines.",
    )
    spare = "That leaves no mine for cells that count more often in the second."
    return [
        "A cell counts once for each of these numbers that it touches.",
        extra or "None counts more often in the first sum, yet the sums are equal.",
        spare if step.safe else "",
    ]


def _needs(clues: Sequence[Clue]) -> str:
    numbers = [clue for clue in clues if not clue.is_total]
    if not numbers:
        one, many = "The board has one mine left.", "The board has {count} mines left."
    elif len(numbers) < len(clues):
        one = many = "{numbers}, with the mine total, still need {count} mines in all."
    elif len(numbers) > 1:
        one = many = "{numbers} still need {count} mines in all."
    else:
        one, many = "{numbers} still needs one mine.", "{numbers} still needs {count} mines."
    return say_count(need(clues), one, many, numbers=numbers and _capital(_numbers(numbers)))


def _outcome(step: Step, is_supposed: bool) -> str:
    forms = "So {cells} is a mine.", "So {cells} are mines."
    if is_supposed:
        forms = "So {cells} would be a mine.", "So {cells} would be mines."
    return sentences(_about(step.mines, *forms), _are_safe(step.safe, is_supposed))


def _are_safe(cells: Cells, is_supposed: bool) -> str:
    if is_supposed:
        return _about(cells, "So {cells} would be empty.", "So {cells} would be empty.")
    return _about(cells, "So {cells} is safe.", "So {cells} are safe.")


def _about(cells: Collection[Cell], one: str, many: str, **blanks: object) -> str:
    """A sentence about some cells, or none if there are none."""
    if not cells:
        return ""
    names = [str(cell) for cell in nsmallest(MOST_NAMED, cells)]
    return say_count(len(cells), one, many, cells=_list(names, len(cells)), **blanks)


def _numbers(clues: Sequence[Clue]) -> str:
    first = clues[:MOST_NAMED]
    names = [say("the {number} at {cell}", number=c.number, cell=c.cell) for c in first]
    return _list(names, len(clues))


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]


def _list(names: list[str], count: int) -> str:
    more = [say("{count} more", count=count - len(names))] if count > len(names) else []
    return listed(names + more)
