"""Making a board solvable while playing it, for sizes at which hardly any random one is.

A deduction by one number or by two settles every cell that it depends on. So the cells that are
still hidden can be dealt afresh at any time, and all that was deduced so far stands.
"""

from random import Random

from minesweeper.model.grid import Cell
from minesweeper.solver.generation.bit_player import BitPlayer
from minesweeper.solver.generation.bits import BitGrid, Bits, scatter
from minesweeper.solver.work import Work

DENSEST = 0.4  # beyond this share of mines, their walls cut the safe cells off from each other
THINNING = 0.8  # what is left of the density after a failed attempt
ATTEMPTS = 64  # enough for the last ones to pack every mine
DEAD_ENDS = 32  # allowed in one attempt
REDEALS = 16  # that may settle nothing before a position counts as a dead end
NEAR_REDEALS = 4  # the first ones, which reach 1, 2, 3… cells beyond the numbers


def repair(
    board: BitGrid, mine_count: int, start: Cell, clear: Bits, rng: Random, uses_pairs: bool
) -> Work[Bits | None]:
    """Mines outside `clear` that logic finds from the start, if any attempt succeeds."""
    area = board.everywhere.bit_count()
    safe_count = area - mine_count
    density = min(mine_count / area, DENSEST)
    for _ in range(ATTEMPTS):
        # The mines beyond that density are packed solid, as far from the start as can be.
        ground = yield from _nearest(board, clear, round(safe_count / (1 - density)), rng)
        packed, loose = board.everywhere ^ ground, ground ^ clear
        mines = packed | scatter(mine_count - packed.bit_count(), loose, rng)
        player = BitPlayer(board, mines, start, uses_pairs)
        if (yield from play_on(player, loose, rng)):
            return player.mines
        density *= THINNING
    return None


def play_on(
    player: BitPlayer,
    loose: Bits,
    rng: Random,
    frozen: Bits = 0,
    leaving: int = 0,
    dead_ends: int = DEAD_ENDS,
) -> Work[bool]:
    """Clear the board if possible, redealing the hidden cells among `loose` at each stall.

    Play may pass through the `frozen` cells, and stops early with `leaving` cells still hidden.
    """

    def is_done() -> bool:
        return player.is_cleared or player.hidden.bit_count() <= leaving

    yield from player.advance(leaving)
    stalls = [player.hidden]
    for dead_end in range(1, dead_ends + 1):
        while not is_done() and (yield from _get_past_stall(player, loose, frozen, rng)):
            yield from player.advance(leaving)
            stalls.append(player.hidden)
            yield 1 - (player.hidden & loose).bit_count() / loose.bit_count()
        if is_done():
            return True
        # The cause may lie any way back, so retreat by 1, 2, 1, 4, 1, 2, 1, 8… stalls.
        del stalls[max(1, len(stalls) - (dead_end & -dead_end)) :]
        player.hidden = stalls[-1]
    return False


def _get_past_stall(player: BitPlayer, loose: Bits, frozen: Bits, rng: Random) -> Work[bool]:
    board, stall, band = player.board, player.hidden, player.numbers
    reachable = yield from _flood(board, band, (loose | frozen) & stall)
    reachable &= loose
    # No number will ever see the cells that are walled in, so they must all be mines.
    gaps = loose & stall & ~(reachable | player.mines)
    spare = player.mines & reachable
    if gaps.bit_count() > spare.bit_count():
        return False
    player.mines ^= gaps | scatter(gaps.bit_count(), spare, rng)
    for tried in range(REDEALS):
        # Thin ground yields most easily, so wide redeals alone would drive mines to the far side.
        band = board.around(band) & reachable if tried < NEAR_REDEALS else reachable
        player.redeal(band, rng)
        yield None
        if player.settled():
            return True
    return False


def _flood(board: BitGrid, source: Bits, ground: Bits) -> Work[Bits]:
    """The part of the ground that is connected to the source."""
    dry = ground
    while source := board.around(source) & dry:
        dry ^= source
        yield None
    return ground ^ dry


def _nearest(board: BitGrid, centre: Bits, size: int, rng: Random) -> Work[Bits]:
    """The centre and the cells nearest to it, so many in all."""
    while centre != board.everywhere:
        wider = board.around(centre) & board.everywhere
        if wider.bit_count() > size:
            return centre | scatter(size - centre.bit_count(), wider ^ centre, rng)
        centre = wider
        yield None
    return centre
