"""What the speed coach says of many games."""

from typing import NamedTuple

from minesweeper.coach.speed.habits import FAR, Finding, Habit
from minesweeper.coach.wording.phrases import Words
from minesweeper.language import say, say_count


class Advice(NamedTuple):
    title: str
    evidence: str  # a template
    remedy: str
    theme: str = ""  # of the puzzles that train it


_SLOW = (
    "This comes up {cases:.1f} times a board. Those moves take you {each:.2f} s, where a plain "
    "move takes {plain:.2f} s."
)
_BY_SIGHT = "With practice you will know it by sight, and no longer work it out."

ADVICE = {
    Habit.SEARCHING: Advice(
        "Stalling before a plain move",
        "{cases:.1f} times a board, a stall ends in a move that single numbers proved. Those moves "
        "take you {each:.2f} s, where a plain move usually takes {plain:.2f} s.",
        "The logic is easy here, so practise finding it: read the next number while the hand "
        "finishes this one.",
        "single",
    ),
    Habit.LEAVING: Advice(
        "Leaving safe cells behind",
        "{cases:.1f} times a board, you jump {far} cells or more from a plainly safe cell and come "
        "back for it later. The cost is the pointer's time on those jumps.",
        "Finish what is under the pointer before you cross the board.",
    ),
    Habit.IDLE_CLICKS: Advice(
        "Clicks that do nothing",
        "{cases:.1f} clicks a board change nothing. Each is counted as {each:.2f} s, no more than "
        "one of your quick clicks.",
        "A click on an open cell gains nothing, and nor does a chord on a number that is not "
        "ready. The review marks each one on the board.",
    ),
    Habit.UNUSED_FLAGS: Advice(
        "Flags that no chord uses",
        "{cases:.1f} flags a board are never used by a chord. Each takes you {each:.2f} s.",
        "Flag a mine only when you mean to chord beside it.",
    ),
    Habit.UNUSED_CHORDS: Advice(
        "Clicking where a chord would do",
        "{cases:.1f} clicks a board open a cell that a chord in place of the click before would "
        "have opened too. Each takes you {each:.2f} s.",
        "When a number has all its flags and two or more cells left, chord it.",
    ),
    Habit.GUESSING: Advice(
        "Thinking before a guess",
        "{cases:.1f} moves a board are guesses. They take you {each:.2f} s, where a plain move "
        "takes {plain:.2f} s.",
        "A true 50/50 gets no better by waiting, so take it as soon as you see it.",
    ),
    Habit.ONE_ONE: Advice("Slow on 1-1", _SLOW, _BY_SIGHT, "1-1"),
    Habit.ONE_TWO: Advice("Slow on 1-2", _SLOW, _BY_SIGHT, "1-2"),
    Habit.ONE_TWO_ONE: Advice("Slow on 1-2-1", _SLOW, _BY_SIGHT, "1-2-1"),
    Habit.ONE_TWO_TWO_ONE: Advice("Slow on 1-2-2-1", _SLOW, _BY_SIGHT, "1-2-2-1"),
    Habit.REDUCTION: Advice(
        "Slow on patterns behind known mines",
        _SLOW,
        "Take the known mines off each number, and a 2-3 may turn out to be a 1-2.",
        "reduction",
    ),
    Habit.PAIR: Advice(
        "Slow on other pairs of numbers",
        _SLOW,
        "Any two numbers that share cells can be compared, as in a 1-2.",
        "1-2",
    ),
    Habit.GROUP: Advice("Slow on three numbers together", _SLOW, _BY_SIGHT, "group"),
    Habit.TOTAL: Advice("Slow on counting the mines left", _SLOW, _BY_SIGHT, "total"),
}


def basis(games: int, level: str, has_findings: bool) -> str:
    if not has_findings:
        template = "No habit shows yet. Play a few {level} games without help, and come back."
        return say(template, level=level)
    return say_count(
        games,
        "From your last {level} game without help. The seconds are estimates, for a whole board.",
        "From your last {count} {level} games without help. The seconds are estimates, for a "
        "whole board.",
        level=level,
    )


def costliest_case(finding: Finding) -> Words:
    if finding.habit is Habit.IDLE_CLICKS:
        one = "One click did nothing just before the framed move."
        text = say_count(
            finding.worst.times, one, "{count} clicks did nothing just before the framed move."
        )
    else:
        text = say("The framed move came after {seconds:.2f} s.", seconds=finding.worst.ms / 1000)
    return ADVICE[finding.habit].title, text


def cost(finding: Finding) -> str:
    return say("about {seconds:.1f} s a board", seconds=finding.cost_ms / 1000)


def evidence(finding: Finding, plain_ms: float) -> str:
    blanks = {"cases": finding.cases, "each": finding.each_ms / 1000, "plain": plain_ms / 1000}
    return say(ADVICE[finding.habit].evidence, far=FAR, **blanks)
