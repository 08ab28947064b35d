"""The analysis of a game in a few sentences."""

from minesweeper.coach.analysis import Analysis, MomentKind
from minesweeper.coach.wording.phrases import percent
from minesweeper.language import say, say_count


def cleanliness(analysis: Analysis) -> str:
    """How a game was won, in a few words."""
    blind = analysis.count(MomentKind.BLIND_CLICK)
    if guesses := len(analysis.guesses) - blind:
        if analysis.record.rules.is_fair:
            return say_count(guesses, "One forced guess", "{count} forced guesses")
        if any(guess.hit for guess in analysis.guesses):
            return say_count(guesses, "One guess", "{count} guesses")
        return say_count(guesses, "One lucky guess", "{count} lucky guesses")
    if analysis.unjudged:
        return "Too large to check for guesses"
    return "No guesses after the opening clicks" if blind else "No guesses"


def summary(analysis: Analysis) -> str:
    """What opened a mine, if anything did, and then the guesses."""
    return " ".join(filter(None, [_last_hit(analysis), guesses_taken(analysis)]))


def guesses_taken(analysis: Analysis) -> str:
    unjudged = say_count(
        len(analysis.unjudged),
        "One move was too much work to judge.",
        "{count:,} moves were too much work to judge.",
    )
    return " ".join([_guesses(analysis), unjudged] if analysis.unjudged else [_guesses(analysis)])


def _last_hit(analysis: Analysis) -> str:
    hit = next((moment for moment in reversed(analysis.moments) if moment.hit), None)
    if not hit:
        return ""
    if hit.kind is MomentKind.MISTAKE:
        template = "The mistake, at {seconds:.1f} s, was to open a cell that had to be a mine."
    elif hit.kind is MomentKind.NEEDLESS_GUESS:
        template = "The mistake, at {seconds:.1f} s, was a guess while another cell was safe."
    elif hit.kind is MomentKind.BLIND_CLICK:
        template = "A blind opening click hit a mine at {seconds:.1f} s."
    else:
        template = "A forced guess hit a mine at {seconds:.1f} s."
    return say(template, seconds=hit.ms / 1000)


def _guesses(analysis: Analysis) -> str:
    count, blind = len(analysis.guesses), analysis.count(MomentKind.BLIND_CLICK)
    if not count:
        return "No guess was found." if analysis.unjudged else "No move was a guess."
    if analysis.record.rules.is_fair:
        one, many = "One guess was taken.", "{count} guesses were taken."
    elif blind == count:
        one = "The only guess was a blind opening click. The chance of surviving it was {chance}."
        many = (
            "All {count} guesses were blind opening clicks. The chance of surviving was {chance}."
        )
    else:
        one = "One guess was taken. The chance of surviving it was {chance}."
        many = "{count} guesses were taken. The chance of surviving them all was {chance}."
    return say_count(count, one, many, chance=percent(analysis.survival))
