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
from minesweeper.solver.proofs.steps import Step, Sum, Supposition, all_mines, is_single, need
from minesweeper.solver.work import Work

MOST_NAMED = 12  # cells in one list


def transcript(proof: Proof) -> Work[str]:
    """The reasoning, and then what to do."""
    wrong = [cell for cell in proof.safe if proof.notes.survey.is_flagged(cell)]
    mines = [cell for cell in proof.mines if not proof.notes.is_found(cell)]
    flag = "Flag those {count} mines." if len(mines) > MOST_NAMED else "Flag {cells}."
    return sentences(
        (yield from reasoning(proof)),
        _about(wrong, "Take the wrong flag off {cells}.", "Take the wrong flags off {cells}."),
        _about(mines, flag, flag),
        _about(proof.safe, "Open {cells}.", "Open {cells}."),
    )


def reasoning(proof: Proof) -> Work[str]:
    patterns = (wall_pattern(step, proof.notes) or short_pattern(step) for step in proof.shown)
    names = [pattern.name for pattern in patterns if pattern and pattern.cells <= proof.clues]
    is_pair = proof.difficulty.most_clues == 2
    opening = say("This uses a {name} pattern.", name=names[0]) if names and is_pair else ""
    return sentences(opening, (yield from _walk(proof.shown)))


def _walk(steps: Sequence[Step], *, is_supposed: bool = False) -> Work[str]:
    outcome = _would_follow if is_supposed else _outcome
    text = []
    for batch in (yield from in_batches(steps)):
        step = batch[0]
        if isinstance(step, Supposition):
            text += [(yield from _suppose(step)), outcome(step.mines, step.safe)]
        elif not isinstance(step, Sum):
            text += ["Every layout that fits was tried.", outcome(step.mines, step.safe)]
        elif is_single(step):
            mines = Cells().union(*map(all_mines, batch))
            safe = Cells().union(*(each.safe for each in batch))
            if len(mines) > MOST_NAMED:
                plain = "{count} cells are mines because a number beside them has no room to spare."
                text.append(say(plain, count=len(mines)))
            else:
                text += [_by_singles(batch), outcome(mines, safe)]
        else:
            text += [_counts(step), outcome(step.mines, step.safe)]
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
        return "But then the board has too few mines to go round."
    if not step.needy:
        return say("But then {number} touches too many mines.", number=_numbers(step.limits))
    if step.needy[0].is_total:
        return "But then the mines that are left do not all fit."
    if step.limits:
        text = "But then {limit} leaves {number} short of mines."
        return say(text, limit=_numbers(step.limits), number=_numbers(step.needy))
    return say("But then {number} has too few cells for its mines.", number=_numbers(step.needy))


def _by_singles(steps: Sequence[Step]) -> str:
    reason = "Around {numbers} there is only just room for the mines."
    if steps[0].safe:
        reason = "Every mine around {numbers} is found."
    return say(reason, numbers=_numbers([step.clues[0] for step in steps]))


def _counts(step: Sum) -> str:
    if not step.needy or not step.limits:
        (total,) = step.clues
        room = _about(step.mines, "Only one cell is left.", "Only {count} cells are left.")
        return sentences(_left(total), room)
    if step.counts_twice:
        how = (
            "A cell counts once for each number that it touches, and the difference only just fits."
        )
    elif step.mines:
        how = "The difference just fills the cells that are only in the first set."
    else:
        how = "The first set lies inside the second and takes all its mines."
    return sentences(_hidden(step.needy), _hidden(step.limits), how)


def _hidden(clues: Sequence[Clue]) -> str:
    numbers = [clue for clue in clues if not clue.is_total]
    if not numbers:
        return _left(clues[0])
    if len(numbers) < len(clues):
        one = many = "The mines left and those around {numbers} add up to {count}."
    else:
        one, many = (
            "The cells around {numbers} hide one more mine.",
            "The cells around {numbers} hide {count} more mines.",
        )
    return say_count(need(clues), one, many, numbers=_numbers(numbers))


def _left(total: Clue) -> str:
    one = "The whole board hides one more mine, of {total} in all."
    many = "The whole board hides {count} more mines, of {total} in all."
    return say_count(total.need, one, many, total=total.number)


def _outcome(mines: Cells, safe: Cells) -> str:
    found = _about(mines, "So {cells} is a mine.", "So {cells} are mines.")
    if mines:
        return sentences(
            found, _about(safe, "That leaves {cells} safe.", "That leaves {cells} safe.")
        )
    return _about(safe, "So {cells} is safe.", "So {cells} are safe.")


def _would_follow(mines: Cells, safe: Cells) -> str:
    return sentences(
        _about(mines, "Then {cells} would be a mine.", "Then {cells} would be mines."),
        _about(safe, "Then {cells} would be empty.", "Then {cells} would be empty."),
    )


def _about(cells: Collection[Cell], one: str, many: str) -> str:
    """A sentence about some cells, or none if there are none."""
    if not cells:
        return ""
    names = [str(cell) for cell in nsmallest(MOST_NAMED, cells)]
    return say_count(len(cells), one, many, cells=_list(names, len(cells)))


def _numbers(clues: Sequence[Clue]) -> str:
    first = clues[:MOST_NAMED]
    names = [say("the {number} at {cell}", number=c.number, cell=c.cell) for c in first]
    return _list(names, len(clues))


def _list(names: list[str], count: int) -> str:
    more = [say("{count} more", count=count - len(names))] if count > len(names) else []
    return listed(names + more)
