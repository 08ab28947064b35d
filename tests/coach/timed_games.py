"""Games in which each move has a wait of its own."""

from minesweeper.model.moves import Action, Move
from tests.pictures import played


def timed(picture, *moves):
    """Moves such as (300, "open", (0, 0)), each so many milliseconds after the one before."""
    play = played(picture)
    for ms, action, cell in moves:
        play.make(Move(play.record.clock_ms + ms, Action(action), cell))
    return play
