"""What the message bar says in a review."""

from collections.abc import Sequence

from minesweeper.coach.analysis import Analysis, Moment
from minesweeper.coach.summary import summary as analysed
from minesweeper.model.figures import Figures
from minesweeper.model.playthrough import Playthrough
from minesweeper.scenes.play_messages import assisted
from minesweeper.ui import words
from minesweeper.ui.message_bar import Message

LONGEST_NAME = 18


def moment_message(moment: Moment, moments: Sequence[Moment]) -> Message:
    tag = f"mark {moments.index(moment) + 1} of {len(moments)}"
    return Message(moment.title, moment.text, tag=tag)


def summary(
    game: Playthrough, figures: Figures, analysis: Analysis, progress: float | None
) -> Message:
    record = game.record
    result = {"won": "A win", "lost": "A loss"}.get(game.board.status, "An unfinished game")
    title = f"{result} on {record.level.name}"
    player = record.player
    if len(player) > LONGEST_NAME:
        player = f"{player[:LONGEST_NAME]}…"
    tag = f"by {player}" if player else assisted(record)
    if progress is not None:
        return Message(title, "Looking at every move…", tag=tag, progress=progress)
    return Message(title, analysed(analysis), words.figures_line(figures), tag)
