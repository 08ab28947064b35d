"""Coin tosses that show in the layout itself, before any play.

    * - - *        * - - *      `*` is a mine or lies off the board, and `-` is anything.
    * x o *        - x o -      Swap the mines `x` with the safe cells `o`: no number
    * - - *        - o x -      outside them changes, and nor does the total. So logic
                   * - - *      can never tell the board from its twin.

They doom half of all Expert boards. Dropping those unplayed loses no solvable board.
"""

from minesweeper.solver.generation.bits import BitGrid, Bits


def has_twin(board: BitGrid, mines: Bits, start: Bits) -> bool:
    safe = board.everywhere ^ mines
    swappable = safe ^ start  # the player knows that the start is safe
    for along, across in (1, board.stride), (board.stride, 1):
        # Each pattern is marked at its first cell.
        mine_first, safe_first = mines & swappable >> along, swappable & mines >> along
        at_ends = safe << along | safe >> 2 * along
        if (mine_first | safe_first) & ~(at_ends | at_ends << across | at_ends >> across):
            return True
        square = mine_first & safe_first >> across | safe_first & mine_first >> across
        if square & ~(at_ends << across | at_ends >> 2 * across):
            return True
    return False
