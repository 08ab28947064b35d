"""What the message bar says during play and at a win, when the coach has nothing to say."""

from minesweeper.coach.slides import Mark, Slide
from minesweeper.live.game import LiveGame, Refusal
from minesweeper.model.moves import Action
from minesweeper.model.record import Record
from minesweeper.ui import words
from minesweeper.ui.message_bar import Message

PAUSED = Message("Paused.", "The clock has stopped. Press P or click the board to go on.")
NO_BOARD = Message(
    "No board without guessing was found.",
    "These mines lie too densely. Try fewer, or play a classic board, which may need a guess.",
)


REFUSALS = {
    Refusal.START_ELSEWHERE: (
        "Begin at the ticked cell.",
        "It is the one cell known to be safe, so it opens first.",
    ),
    Refusal.KNOWN_MINE: ("That would open the mine that you hit.", "It is still a mine."),
}


def searching(progress: float) -> Message:
    return Message("Finding a board without guessing…", "The clock waits.", progress=progress)


def title_of(record: Record) -> str:
    name = "Daily board" if record.daily else record.level.name
    return f"{name}, no guessing" if record.rules.is_no_guess and not record.daily else name


def assisted(record: Record) -> str:
    return "Assisted" if record.aids else ""


def invitation(record: Record) -> Message:
    if record.layout is None:
        title, text = "Click any cell to begin.", "The first click is always safe."
    elif record.start:
        title, text = "Begin at the ticked cell.", "It is safe. The others may not be."
        if record.daily:
            text += " Only your first try counts."
    else:
        title, text = (
            "Click any cell to begin.",
            "Its mines are fixed, so even this click may hit one.",
        )
    about = f"{title_of(record)}: {words.level_size(record.level)}. F1 shows how to play."
    return Message(title, f"{text}\n{about}", tag=assisted(record))


def known_cells(game: LiveGame) -> Slide:
    """A given board's safe start, and the mines that were hit and taken back."""
    marks = dict.fromkeys(game.board.mines_hit, Mark.MINE)
    if start := game.marked_start:
        marks[start] = Mark.SAFE
    return Slide("", "", marks, {})


def under_way(record: Record, flag_mode: bool) -> Message:
    text = "Open every cell that has no mine. Right-click to flag a mine.\nR starts a new game."
    if record.moves and record.moves[-1].action is Action.UNDO:
        text = "The move is taken back, and the mine that you hit stays marked."
    elif record.daily:
        text = "Only this try counts today, and a new game would give it up."
    if flag_mode:
        text = "Flag mode is on: a click flags a covered cell or chords a number. G turns it off."
    return Message(title_of(record), text, tag=assisted(record))


def win(game: LiveGame) -> Message:
    record, best = game.record, game.best_before
    message, name = Message("You've won!", tag=assisted(record)), title_of(record)
    if record.aids:
        return message._replace(text=f"With help ({words.listed(record.aids)}), it does not rank.")
    if not game.is_filed:
        return message._replace(text=name)
    if best is not None and best <= record.clock_ms:
        return message._replace(text=f"{name}: your best is {words.seconds(best)}.")
    text = f"{name}: your first time to beat."
    if best is not None:
        text = f"{name}: {words.seconds(best - record.clock_ms)} faster than ever before."
    return message._replace(text=text, tag="New best time!", is_news=True)
