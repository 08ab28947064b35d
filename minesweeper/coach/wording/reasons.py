"""The slides for one number or a pair, and the titles that say what any step has settled."""

from collections.abc import Sequence

from minesweeper.coach.slides import Group, Mark
from minesweeper.coach.wording.storyboard import Storyboard
from minesweeper.language import say, say_count
from minesweeper.solver.proofs.clues import Cells, Clue
from minesweeper.solver.proofs.patterns import Pattern
from minesweeper.solver.proofs.steps import Sum, all_mines

_WALL_RULES = {
    "1-2-1": "Along a flat wall, each 1 faces a mine and the 2 faces a safe cell. Here is why.",
    "1-2-2-1": "Along a flat wall, each 2 faces a mine and each 1 faces a safe cell. Here is why.",
}


def show_mines(board: Storyboard, mines: Cells, *text: str, pattern: Pattern | None = None) -> None:
    board.settle(mines=mines)
    if board.suppositions:
        one, many = "Then one more cell would be a mine.", "Then {count} more cells would be mines."
    elif pattern:
        one, many = "{name} pattern: one mine is certain.", "{name} pattern: {count} mines."
    else:
        one, many = "One mine is certain.", "{count} mines are certain."
    board.show(say_count(len(mines), one, many, name=pattern and pattern.name), *text)


def show_safe(board: Storyboard, safe: Cells, *text: str, pattern: Pattern | None = None) -> None:
    board.settle(safe=safe)
    if board.suppositions:
        one, many = "Then one cell would hold no mine.", "Then {count} cells would hold no mine."
    elif pattern:
        one, many = "{name} pattern: one cell is safe.", "{name} pattern: {count} cells are safe."
    else:
        one, many = "One cell is safe.", "{count} cells are safe."
    board.show(say_count(len(safe), one, many, name=pattern and pattern.name), *text)


def by_one_number(board: Storyboard, step: Sum) -> None:
    (clue,) = step.clues
    if step.safe:
        _all_found(board, clue)
    elif new := all_mines(step).difference(board.settled):
        _just_fits(board, clue._replace(unknown=new, mines=all_mines(step) - new))


def _all_found(board: Storyboard, clue: Clue) -> None:
    board.light(clue)
    one = "{name} shows 1, and it already touches a mine."
    many = "{name} shows {count}, and it already touches {count} mines."
    if not clue.number:
        many = "{name} is blank, which means that it touches no mine."
    has = say_count(clue.number, one, many, name=board.name(clue))
    rest = "So its other covered cell has no mine.", "So its other covered cells have no mine."
    show_safe(board, clue.unknown, has, say_count(len(clue.unknown), *rest))


def _just_fits(board: Storyboard, clue: Clue) -> None:
    name = board.name(clue)
    board.light(clue)
    if clue.mines:
        one = "Only one cell is left for it, so that cell is a mine."
        many = "Only {count} cells are left for them, so they are mines."
        show_mines(board, clue.unknown, still_needs(name, clue), say_count(clue.need, one, many))
    else:
        show_mines(board, clue.unknown, _just_enough_room(name, clue))


def _just_enough_room(name: str, clue: Clue) -> str:
    if clue.safe:
        one = "{name} shows 1, and only one of its cells is left. So that is its mine."
        many = "{name} shows {count}, and only {count} of its cells are left. So each is a mine."
    else:
        one = "{name} shows 1, and it touches only one covered cell. So that cell is its mine."
        many = "{name} shows {count}, and it touches only {count} covered cells. So each is a mine."
    return say_count(clue.number, one, many, name=name)


def by_like_numbers(board: Storyboard, steps: Sequence[Sum]) -> None:
    """Several single numbers that all settle mines, or all safe cells."""
    board.outline(step.clues[0] for step in steps)
    if steps[0].safe:
        text = "Each outlined number already touches all its mines, so its other cells are empty."
        show_safe(board, Cells().union(*(step.safe for step in steps)), text)
    else:
        text = "Each outlined number has only as many cells left as it needs mines."
        mines = Cells().union(*map(all_mines, steps))
        show_mines(board, mines.difference(board.settled), text)


def by_pair(board: Storyboard, step: Sum, pattern: Pattern | None) -> None:
    needy, limit = step.clues
    _take_off_known_mines(board, step)
    board.groups.append(Group(needy.unknown & limit.unknown, limit.need))

    def names() -> dict[str, object]:
        letters = {"needy": board.name(needy), "limit": board.name(limit)}
        return {**letters, "need": needy.need, "most": limit.need}

    if step.mines:
        board.light(needy)
        allows = say(
            "{needy} needs {need} mines, but {limit} allows only {most} in the dotted cells, "
            "which both touch.",
            **names(),
        )
        one, many = "So {needy}’s other cell is a mine.", "So {needy}’s other cells are mines."
        rest = say_count(len(step.mines), one, many, **names())
        show_mines(board, step.mines, allows, rest, pattern=pattern)
        one = "{needy} still needs one mine, in the dotted cells."
        many = "{needy} still needs {count} mines, in the dotted cells."
        pattern = None
    else:
        one = "{needy} needs one mine, and it must be in the dotted cells."
        many = "{needy} needs {count} mines, and they must be in the dotted cells."
    if step.safe:
        board.light(limit)
        where = say_count(limit.need, one, many, **names())
        rest = say_count(
            len(step.safe),
            "{limit} touches them all and needs only {most}. So its other cell has no mine.",
            "{limit} touches them all and needs only {most}. So its other cells have no mine.",
            **names(),
        )
        show_safe(board, step.safe, where, rest, pattern=pattern)


def _take_off_known_mines(board: Storyboard, step: Sum) -> None:
    if reduced := [clue for clue in step.clues if clue.mines]:
        board.outline(step.clues)
        text = []
        for clue in reduced:
            board.light(clue)
            text.append(still_needs(board.name(clue), clue))
        board.show("First, count the mines already found.", *sorted(text))


def still_needs(name: str, clue: Clue) -> str:
    return say_count(
        len(clue.mines),
        "{name} shows {number} and already touches one mine, so it needs {need} more.",
        "{name} shows {number} and already touches {count} mines, so it needs {need} more.",
        name=name,
        number=clue.number,
        need=clue.need,
    )


def introduce_wall(board: Storyboard, wall: Pattern) -> None:
    title = say("{names} make a {name} pattern.", names=board.names(wall.clues), name=wall.name)
    reading = say("Without the mines already found, they read {name}.", name=wall.name)
    board.show(title, reading if wall.is_reduced else "", _WALL_RULES[wall.name])


def contradiction(board: Storyboard, step: Sum) -> None:
    """A number that a supposition leaves with too many mines, or too few."""
    clue = step.clues[0]
    name = board.name(clue, Mark.BROKEN_CLUE)
    board.light(clue)
    if not step.needy:
        text = "{name} shows {number}, but it would touch {mines} mines. That cannot be."
        text = say(text, name=name, number=clue.number, mines=len(clue.mines))
        board.show(say("But then {name} has too many mines.", name=name), text)
        return
    if step.limits:
        (limit,) = step.limits
        board.groups.append(Group(clue.unknown & limit.unknown, limit.need))
        text = say(
            "{name} still needs {need}. {limit} allows only {most} in the dotted cells, "
            "and {name}’s other cells have room for {room}. That is not enough.",
            name=name,
            need=clue.need,
            limit=board.name(limit),
            most=limit.need,
            room=len(step.mines),
        )
    else:
        text = "{name} shows {number}, but only {room} of its cells could hold a mine."
        if not (room := clue.number - step.excess):
            text = "{name} shows {number}, but none of its cells could hold a mine."
        text = say(text, name=name, number=clue.number, room=room)
    board.show(say("But then {name} has too few mines.", name=name), text)
