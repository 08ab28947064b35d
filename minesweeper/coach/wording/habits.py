"""What the speed coach says of many games."""

from typing import NamedTuple

from minesweeper.coach.speed.habits import FAR, Finding, Habit
from minesweeper.coach.wording.phrases import Words
from minesweeper.language import say, say_count


class HabitWords(NamedTuple):
    title: str
    evidence: str  # a template
    remedy: str
    theme: str = ""  # of the puzzles that train it


_SLOW = (
    "{times:,} of your moves needed this. A plain move usually takes you {plain:.2f} s, and these "
    "took {each:.2f} s longer on average."
)
_BY_SIGHT = "Practise it until you know it by sight and no longer have to work it out."

ADVICE = {
    Habit.SEARCHING: HabitWords(
        "Stalling before a plain move",
        "You stalled {times:,} times before a move that needed only one number at a time. Such a "
        "move usually takes you {plain:.2f} s, and these took {each:.2f} s longer on average.",
        "The logic is easy, so practise spotting it. Read the next number while your hand "
        "finishes this one.",
        "single",
    ),
    Habit.LEAVING: HabitWords(
        "Leaving safe cells behind",
        "You left a plainly safe cell {times:,} times for a move {far} or more cells away, and "
        "came back for it later. The average jump took {each:.2f} s.",
        "Finish what is under the pointer before you cross the board.",
    ),
    Habit.IDLE_CLICKS: HabitWords(
        "Clicks that do nothing",
        "{times:,} of your clicks changed nothing on the board. Each cost about {each:.2f} s.",
        "Watch for clicks on cells that have just opened, and for chords on numbers that lack a "
        "flag or have nothing left to open. A review marks each one on the board.",
    ),
    Habit.UNUSED_FLAGS: HabitWords(
        "Flags that no chord uses",
        "You set {times:,} flags that no chord ever used. Each cost about {each:.2f} s.",
        "Flag a mine only when you mean to chord beside it.",
    ),
    Habit.UNUSED_CHORDS: HabitWords(
        "Clicking where a chord would do",
        "You opened cells one by one around numbers that already had all their flags. Chords "
        "would have saved {times:,} clicks, of about {each:.2f} s each.",
        "When a number has all its flags and two or more cells left to open, chord it.",
    ),
    Habit.GUESSING: HabitWords(
        "Hesitating before a guess",
        "{times:,} of your moves and flags were guesses. A plain move usually takes you "
        "{plain:.2f} s, and these took {each:.2f} s longer on average.",
        "Look for a safe cell elsewhere first. If you must guess, waiting makes it no safer.",
    ),
    Habit.ONE_ONE: HabitWords("Slow on the 1-1 pattern", _SLOW, _BY_SIGHT, "1-1"),
    Habit.ONE_TWO: HabitWords("Slow on the 1-2 pattern", _SLOW, _BY_SIGHT, "1-2"),
    Habit.ONE_TWO_ONE: HabitWords("Slow on the 1-2-1 pattern", _SLOW, _BY_SIGHT, "1-2-1"),
    Habit.ONE_TWO_TWO_ONE: HabitWords("Slow on the 1-2-2-1 pattern", _SLOW, _BY_SIGHT, "1-2-2-1"),
    Habit.REDUCTION: HabitWords(
        "Slow to see a pattern behind known mines",
        _SLOW,
        "Subtract the known mines from each number first. If one known mine touches both numbers "
        "of a 2-3, what is left is a 1-2.",
        "reduction",
    ),
    Habit.PAIR: HabitWords(
        "Slow to compare two numbers",
        _SLOW,
        "Any two numbers that share cells can be compared, just as in a 1-2.",
        "1-2",
    ),
    Habit.GROUP: HabitWords(
        "Slow to combine three or more numbers",
        _SLOW,
        "Add up numbers that share no cells, and compare the sum with one that overlaps them.",
        "group",
    ),
    Habit.TOTAL: HabitWords(
        "Slow to count the mines left",
        _SLOW,
        "When few cells are left and no number helps, look at the counter at once.",
        "total",
    ),
}


def games_read(games: int) -> str:
    return say_count(games, "1 game", "{count} games")


def basis(games: int, level: str, has_findings: bool) -> str:
    if not has_findings:
        template = "No habit shows yet. Play a few {level} games without help, and come back."
        return say(template, level=level)
    return say_count(
        games,
        "These come from your last {level} game without help. Each cost is an estimate.",
        "These come from your last {count} {level} games without help. Each cost is an estimate.",
        level=level,
    )


def costliest_case(finding: Finding) -> Words:
    if finding.habit is Habit.IDLE_CLICKS:
        one = "One click did nothing just before the framed move."
        text = say_count(
            finding.worst.times, one, "{count} clicks did nothing just before the framed move."
        )
    else:
        seconds = finding.worst.wait_ms / 1000
        text = say("The framed move came after a wait of {seconds:.2f} s.", seconds=seconds)
    return "This is the costliest case.", text


def cost(finding: Finding) -> str:
    return say("about {seconds:.1f} s per board", seconds=finding.cost_ms / 1000)


def evidence(finding: Finding, plain_ms: float) -> str:
    blanks = {"times": finding.times, "each": finding.each_ms / 1000, "plain": plain_ms / 1000}
    return say(ADVICE[finding.habit].evidence, far=FAR, **blanks)
