"""The analysis of a game in a few sentences."""

from minesweeper.coach.analysis import Analysis, MomentKind
from minesweeper.coach.wording.phrases import percent, sentences, spelled
from minesweeper.language import say, say_count
from minesweeper.model.moves import Action


def cleanliness(analysis: Analysis) -> str:
    """How a game was won, in a few words."""
    blind = analysis.count(MomentKind.BLIND_CLICK)
    if guesses := len(analysis.guesses) - blind:
        if analysis.record.rules.is_fair:
            one, many = "One forced guess", "{number} forced guesses"
        elif any(guess.hit for guess in analysis.guesses):
            one, many = "One guess", "{number} guesses"
        else:
            one, many = "One lucky guess", "{number} lucky guesses"
        return say_count(guesses, one, many, number=spelled(guesses))
    if analysis.unjudged:
        return "Too large to check for guesses"
    return "No guesses after the opening clicks" if blind else "No guesses"


def summary(analysis: Analysis) -> str:
    """What opened a mine, if anything did, and then the guesses."""
    return sentences(_last_hit(analysis), guesses_taken(analysis))


def guesses_taken(analysis: Analysis) -> str:
    unjudged = say_count(
        len(analysis.unjudged),
        "One move was too much work to judge.",
        "{count:,} moves were too much work to judge.",
    )
    return sentences(_guesses(analysis), _survival(analysis), unjudged if analysis.unjudged else "")


def _last_hit(analysis: Analysis) -> str:
    hit = next((moment for moment in reversed(analysis.moments) if moment.hit), None)
    if not hit:
        return ""
    if analysis.record.moves[hit.move_index].action is Action.CHORD:
        template = "A chord trusted a wrong flag, and hit a mine at {seconds:.1f} s."
    elif hit.kind is MomentKind.MISTAKE:
        template = "The mistake, at {seconds:.1f} s, was to open a cell that had to be a mine."
    elif hit.kind is MomentKind.NEEDLESS_GUESS:
        template = "The mistake, at {seconds:.1f} s, was a guess while another cell was safe."
    elif hit.kind is MomentKind.BLIND_CLICK:
        template = "A blind opening click hit a mine at {seconds:.1f} s."
    else:
        template = "A forced guess hit a mine at {seconds:.1f} s."
    return say(template, seconds=hit.ms / 1000)


def _guesses(analysis: Analysis) -> str:
    count = analysis.count(MomentKind.FORCED_GUESS, MomentKind.NEEDLESS_GUESS)
    blind = analysis.count(MomentKind.BLIND_CLICK)
    if count and blind:
        one = "One guess was taken, besides blind opening clicks."
        return say_count(count, one, "{count:,} guesses were taken, besides blind opening clicks.")
    if count:
        return say_count(count, "One guess was taken.", "{count:,} guesses were taken.")
    if blind:
        one = "The only risk was a blind opening click."
        return say_count(blind, one, "The only risks were {count} blind opening clicks.")
    return "No guess was found." if analysis.unjudged else "No move was a guess."


def _survival(analysis: Analysis) -> str:
    if analysis.record.rules.is_fair or not analysis.guesses:
        return ""
    return say_count(
        len(analysis.guesses),
        "The chance of surviving it was {chance}.",
        "The chance of surviving them all was {chance}.",
        chance=percent(analysis.survival),
    )
