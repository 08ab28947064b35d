"""What the message bar says in a review."""

from minesweeper.coach.analysis import Moment, MomentKind
from minesweeper.coach.summary import summary
from minesweeper.coach.wording import phrases, speed
from minesweeper.language import say
from minesweeper.model.board import Status
from minesweeper.scenes.play.messages import assisted
from minesweeper.scenes.review.study import Study
from minesweeper.ui import words
from minesweeper.ui.widgets.message_bar import Message

LONGEST_NAME = 18
TITLES = {Status.WON: "A win on {level}, in {time}", Status.LOST: "A loss on {level}"}


def loading(progress: float) -> Message:
    return Message("Opening the game…", progress=progress)


def mark_message(mark: Moment, *, shows_tick: bool) -> Message:
    tag = words.at_time(mark.ms)
    tick = "The ticked cell was safe to open."
    if mark.is_wait or mark.kind is MomentKind.NEEDLESS_GUESS:  # their words speak of it
        tick = "The safe cell is ticked."
    return Message(mark.title, phrases.sentences(mark.text, tick if shows_tick else ""), tag=tag)


def overview(study: Study, progress: float, *, with_details: bool) -> Message:
    record = study.record
    template = TITLES.get(study.playback.last_board.status, "An unfinished game on {level}")
    title = say(template, level=record.level.name, time=phrases.seconds(record.clock_ms))
    player = record.player
    if len(player) > LONGEST_NAME:
        player = f"{player[:LONGEST_NAME]}…"
    tag = say("by {player}", player=player) if player else assisted(record)
    if not study.analysis.done:
        return Message(title, "Looking at every move…", tag=tag, progress=progress)
    facts = speed.headline(study.pace) if with_details and study.pace else []
    return Message(title, summary(study.analysis), words.DOT.join(facts), tag)
