"""A category's games as a string with one letter each.

Counts and streaks then take a few string operations, where SQL would visit every game.
"""

from enum import StrEnum
from itertools import accumulate

from minesweeper.storage.faults import Damaged, checked


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


RANKED_WIN, ASSISTED_WIN, MISTAKE, BAD_LUCK, UNJUDGED, ABANDONED = "WwMLUA"
IN_PROGRESS = "-"  # filed as abandoned, and then played on after all

BLAMES = {
    "provable mine": MISTAKE,
    "wrong flag": MISTAKE,
    "needless guess": MISTAKE,
    "forced guess": BAD_LUCK,
}

_RUNS = str.maketrans(MISTAKE + BAD_LUCK + UNJUDGED + ABANDONED, "    ", ASSISTED_WIN + IN_PROGRESS)


def outcome_named(name: object) -> Outcome:
    try:
        return Outcome(checked(str, name))
    except ValueError as error:
        raise Damaged(error) from None


def letter_for(outcome: str | None, assisted: bool, blame: str | None) -> str:
    match outcome:
        case Outcome.WON:
            return ASSISTED_WIN if assisted else RANKED_WIN
        case Outcome.LOST:
            return BLAMES.get(blame or "", UNJUDGED)
        case Outcome.ABANDONED:
            return ABANDONED
    return IN_PROGRESS


def streaks(tally: str) -> tuple[int, int]:
    """The present run of ranked wins and the longest. An assisted win leaves a run as it is."""
    runs = tally.translate(_RUNS)
    return len(runs) - len(runs.rstrip(RANKED_WIN)), max(map(len, runs.split()), default=0)


def ranked_numbers(tally: str, most: int) -> list[int]:
    """The numbers of the ranked wins, thinned evenly from the first to the last."""
    gaps = tally.split(RANKED_WIN)[:-1]
    others_before = list(accumulate(map(len, gaps)))
    count = min(len(gaps), most)
    picks = (step * (len(gaps) - 1) // max(count - 1, 1) for step in range(count))
    return [others_before[wins_before] + wins_before + 1 for wins_before in picks]
