"""What the review says of a move: a title and a text."""

from minesweeper.coach.wording.phrases import Words, a, percent


def guess(
    risk: float, is_chord: bool, was_needless: bool, was_fifty_fifty: bool, hit: bool
) -> Words:
    odds = f"This {'chord' if is_chord else 'click'} had {a(percent(risk))} chance of a mine"
    outcome = "It hit one." if hit else "It survived."
    if was_fifty_fifty:
        return "This was a true 50/50.", f"{odds}, and no number could ever settle it. {outcome}"
    if was_needless:
        return (
            "This guess was needless.",
            f"{odds}, while another cell was certainly safe. {outcome}",
        )
    return "This guess was forced.", f"{odds}, and no cell was certain to be safe. {outcome}"


def provable_mine() -> Words:
    return (
        "That cell had to be a mine.",
        "The board held enough to prove that this cell was a mine.",
    )


def wrong_flag(was_provable: bool) -> Words:
    reason = "The board showed that a flag" if was_provable else "A guessed flag"
    text = f"{reason} beside this number was wrong, so the chord opened a mine."
    return "The chord trusted a wrong flag.", text


def hesitation(ms: int) -> Words:
    return (
        "This move took a long time.",
        f"The board stood still for {ms // 1000} seconds before it.",
    )
