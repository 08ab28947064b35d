"""A review's guesses in one sentence."""

from minesweeper.coach.analysis import Analysis, MomentKind
from minesweeper.coach.wording.phrases import a, percent


def survival_sentence(review: Analysis) -> str:
    guesses = sum(
        m.kind in (MomentKind.FORCED_GUESS, MomentKind.NEEDLESS_GUESS) for m in review.moments
    )
    chance = percent(review.survival)
    if review.survival == 1:
        text = "No move was a guess."
    elif guesses <= 1:
        text = f"One guess was taken, with {a(chance)} chance of surviving it."
    else:
        text = f"{guesses} guesses were taken, with {a(chance)} chance of surviving them all."
    if skipped := len(review.unjudged):
        text += f" Moves too hard to judge: {skipped}."
    return text
