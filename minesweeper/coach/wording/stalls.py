"""What the review says of a long wait."""

from math import dist

from minesweeper.coach.speed.waits import NEAR, Wait
from minesweeper.language import say, say_count
from minesweeper.model.grid import Cell
from minesweeper.solver.proofs.ideas import Idea, Need

NOT_JUDGED = "This position was too much work to judge."

_BY_IDEA = {
    Idea.SINGLE: "Single numbers prove it.",
    Idea.PAIR: "Two numbers together prove it.",
    Idea.GROUP: "It takes three or more numbers to prove.",
    Idea.TOTAL: "The mine total proves it.",
}


def title(ms: int, usual_ms: float) -> str:
    template = "A stall of {seconds:.1f} s, where {usual:.2f} s is usual."
    return say(template, seconds=ms / 1000, usual=usual_ms / 1000)


def what_was_there(cell: Cell | None, need: Need | None, wait: Wait) -> str:
    if not (cell and need):
        return "No cell was certainly safe, so a guess was due."
    away = round(dist(cell, wait.origin))
    if need.idea in (Idea.GROUP, Idea.TOTAL):
        one = "No simple move was left. The ticked cell was safe, next to the last click."
        many = "No simple move was left. The ticked cell was safe, {count} cells away."
    elif wait.distance > away + NEAR:
        one = "The ticked cell was safe, next to the last click, but the move was {far} cells away."
        many = "The ticked cell was safe, {count} cells away, but the move was {far} cells away."
    else:
        one = "The nearest simple move was the ticked cell, next to the last click."
        many = "The nearest simple move was the ticked cell, {count} cells from the last click."
    return " ".join([say_count(max(away, 1), one, many, far=round(wait.distance)), _proof(need)])


def _proof(need: Need) -> str:
    if need.idea in _BY_IDEA:
        return _BY_IDEA[need.idea]
    if need.is_reduced:
        return say("A {pattern} proves it, once known mines are taken off.", pattern=need.idea)
    return say("A {pattern} proves it.", pattern=need.idea)
