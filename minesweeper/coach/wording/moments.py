"""What the review says of a move: a title and a text."""

from minesweeper.coach.wording.phrases import Words, percent
from minesweeper.language import say
from minesweeper.solver.move_risk import MoveRisk

_WRONG_FLAG = "The chord trusted a wrong flag."


def mistake(is_chord: bool, was_shown: bool) -> Words:
    if was_shown:
        title = _WRONG_FLAG if is_chord else "That mine was known."
        return title, "This move opened a mine that had already exploded, before an undo."
    if is_chord:
        return _WRONG_FLAG, "The numbers proved that this chord would open a mine."
    return "That cell had to be a mine.", "The board held enough to prove that this was a mine."


def blind_click(risk: float, hit: bool) -> Words:
    title = "A blind opening click hit a mine." if hit else "This was a blind opening click."
    text = "Clicking blindly until an area opens is a method, not a mistake. The risk was {risk}."
    return title, say(text, risk=percent(risk))


def guess(stakes: MoveRisk, is_chord: bool, hit: bool) -> Words:
    if is_chord and hit:
        title = _WRONG_FLAG
        text = (
            "The chord was a forced guess, and its chance of a mine was {risk}."
            if stakes.is_forced
            else "The chord was a guess at a risk of {risk}, while another cell was certainly safe."
        )
    elif stakes.is_fifty_fifty:
        title = "A true 50/50 went wrong." if hit else "This was a true 50/50."
        text = "The chance of a mine was {risk}, and no number could ever have settled it."
    elif stakes.is_forced:
        title = "A forced guess hit a mine." if hit else "This guess was forced."
        text = "The chance of a mine was {risk}, and no cell was certain to be safe."
    else:
        title = "A needless guess hit a mine." if hit else "This guess was needless."
        text = "The chance of a mine was {risk}, while another cell was certainly safe."
    return title, say(text, risk=percent(stakes.risk))


def fair_guess(stakes: MoveRisk, is_chord: bool, hit: bool) -> Words:
    """The mines stay where they are if counting gives up, so the result may break the rule."""
    if stakes.is_forced == hit:
        return guess(stakes, is_chord, hit)
    if stakes.is_forced:
        return "This guess was forced.", "Logic could not settle it, so fair rules made it safe."
    title = "This chord was a needless guess." if is_chord else "This guess was needless."
    return title, "Another cell was certainly safe, so under fair rules a guess had to lose."
