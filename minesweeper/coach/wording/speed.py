"""What the speed coach says of one game."""

from minesweeper.coach.speed.pace import Pace
from minesweeper.coach.speed.waits import Use
from minesweeper.coach.speed.waste import Waste
from minesweeper.language import say, say_count
from minesweeper.model.figures import Figures
from minesweeper.solver.proofs.ideas import Idea

USES = {
    Use.MOVING: "Moving the pointer",
    Use.PLAIN: "Plain moves",
    Use.PATTERN: "Patterns",
    Use.GUESS: "Guesses",
    Use.IDLE_CLICKS: "Clicks that did nothing",
    Use.UNJUDGED: "Not judged",
}
TIME_NOTE = (
    "An estimate, since a record shows the hand and not the eye. What the pointer's way does not "
    "explain goes to the move that came next. A plain move is one that single numbers prove."
)
_IDEAS = {Idea.PAIR: "Other pairs", Idea.GROUP: "Three numbers or more", Idea.TOTAL: "Mine total"}


def headline(pace: Pace) -> str:
    long = pace.stall_times
    stalls = say_count(
        len(long), "1 stall took {seconds:.1f} s", "{count:,} stalls took {seconds:.1f} s",
        seconds=sum(long) / 1000,
    )  # fmt: skip
    idle = len(pace.waste.idle_clicks)
    clicks = say_count(idle, "1 click did nothing", "{count:,} clicks did nothing")
    return "  ·  ".join(part for part, count in ((stalls, len(long)), (clicks, idle)) if count)


def share_of_time(ms: float, total_ms: float) -> str:
    return say("{seconds:.1f} s  ·  {share:.0%}", seconds=ms / 1000, share=ms / total_ms)


def patterns(pace: Pace) -> str:
    """The time of each pattern, the most first."""
    times = pace.times_by_pattern
    return "  ".join(
        say_count(
            len(each),
            "{pattern}: {seconds:.1f} s on 1 move.",
            "{pattern}: {seconds:.1f} s on {count:,} moves.",
            pattern=_IDEAS.get(idea, idea),
            seconds=sum(each) / 1000,
        )
        for idea, each in sorted(times.items(), key=lambda item: -sum(item[1]))
    )


def stalls(pace: Pace) -> str:
    long, least = pace.stall_times, pace.least_stall_ms / 1000
    if not long:
        return say(
            "No wait reached {least:.1f} s, which would be a stall at this pace.", least=least
        )
    return say_count(
        len(long),
        "At this game's pace, a wait of {least:.1f} s is a stall. There was one.",
        "At this game's pace, a wait of {least:.1f} s is a stall. The {count:,} stalls took "
        "{seconds:.1f} s together. Choose one to see it on the board.",
        least=least,
        seconds=sum(long) / 1000,
    )


def clicks(figures: Figures, waste: Waste) -> str:
    idle, unused = map(len, waste)
    sentences = ["Every click changed the board."]
    if idle:
        sentences = [say_count(idle, "One click did nothing.", "{count:,} clicks did nothing.")]
    if unused:
        one, many = (
            "One flag was never used by a chord.",
            "{count:,} flags were never used by a chord.",
        )
        sentences.append(say_count(unused, one, many))
    if figures.solved_bbbv < figures.bbbv:
        sentences.append("The 3BV and ZiNi are those of the whole board, which was not finished.")
    elif figures.zini and (beyond := figures.clicks - idle - unused - figures.zini) > 0:
        one = "The useful clicks were one more than ZiNi, which takes knowing every mine."
        many = "The useful clicks were {count:,} more than ZiNi, which takes knowing every mine."
        sentences.append(say_count(beyond, one, many))
    return " ".join(sentences)
