"""A position from the player's own game, and how long it stays away once it has been tried."""

from datetime import timedelta
from typing import NamedTuple

from minesweeper.model.grid import Cell

# A solved drill returns after each of these in turn, and then retires.
GAPS = [timedelta(days=days) for days in (1, 3, 7, 21)]
RETRY = timedelta(minutes=10)
# A mistake is due at once while it is fresh. Older ones come in a few a day, the latest first.
FRESH = timedelta(days=1)
OLD_A_DAY = 5


class Drill(NamedTuple):
    """What the player knew before a move, and where the move was made."""

    rows: list[str]
    mines: int
    cell: Cell


def gap_after(streak: int) -> timedelta | None:
    """For a drill that has been solved so many times in a row. None retires it."""
    return [RETRY, *GAPS][streak] if streak <= len(GAPS) else None
