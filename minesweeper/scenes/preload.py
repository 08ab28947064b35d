"""What play needs but the first frame does not.

The solver alone takes longer to import than the first frame to draw, so scenes import it and the
file formats inside the functions that use them. Importing this module once that frame is on the
screen spares the first hint, board or loss the wait.
"""

from minesweeper.coach import hint, odds_map
from minesweeper.scenes import game_over
from minesweeper.solver import no_guess

__all__ = ["game_over", "hint", "no_guess", "odds_map"]
