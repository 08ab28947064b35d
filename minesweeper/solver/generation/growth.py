"""Growing a board around its deep steps, since hardly any random board has several.

The mines ahead are dealt again and again until play stalls at a deep step. The cells that the
numbers touch there are then *frozen*, so the step stands however the rest is dealt.
"""

from copy import copy
from math import sqrt
from random import Random
from typing import NamedTuple

from minesweeper.model.grid import Cell
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.generation.bit_player import BitPlayer
from minesweeper.solver.generation.bits import BitGrid, Bits, scatter
from minesweeper.solver.generation.repair import play_on
from minesweeper.solver.work import Work, finish

REDEALS, REDEALS_PER_CELL = 400, 6  # in search of one step, whichever is fewer
SHORT_RUNS = 30  # so many redeals in a row that get nowhere show that the last step led nowhere
TRIAL_DEAD_ENDS = 2  # allowed in playing on from a step, to see that the board can be finished
PATIENCE = 32  # failures allowed, and twice as many more for each step ever reached

# A long front hardly ever stalls. So the steps keep close enough for the front to stay short, and
# a board that is too large for that has its last ones where the front has shrunk again.
STRIDE = 110  # cells from one step to the next, at most
LATE_STEPS, LATE_STRIDE = 2, 50

GAP = 0.25  # of an even stride, which must lie between two steps
LAST_SHARE = 0.1  # of the game, left for after the last step
SPACED_FAILURES = 24  # over so many, those two demands fade away
THINNING = 0.5  # how far the ground ahead may fall short of its mines, in roots of the total
CROWDED = 0.3  # the density at the front of a board that need not be even


class _Stage(NamedTuple):
    """The game just after a deep step. Its mines are one way to finish without another."""

    player: BitPlayer
    loose: Bits  # the cells that may still be dealt again


class Grower:
    """One search. A sparse board can stall only where mines crowd, so it cannot be `even`."""

    def __init__(
        self,
        board: BitGrid,
        mine_count: int,
        start: Cell,
        steps: int,
        even: bool,
        rng: Random,
        budget: Budget,
    ) -> None:
        self._board, self._mine_count, self._start, self._steps = board, mine_count, start, steps
        self._even, self._rng, self._budget = even, rng, budget
        self._ground = board.everywhere ^ board.of(board.grid.block(start))
        self._area = self._ground.bit_count()
        self._failures = 0

    def grow(self) -> Work[Bits | None]:
        """Mines that logic finds with just so many deep steps, and without the mine total."""
        if self._mine_count >= self._area or min(self._board.grid) == 1:
            return None
        mines = scatter(self._mine_count, self._ground, self._rng)
        player = BitPlayer(self._board, mines, self._start)
        player.hidden = self._ground
        stages, most_taken = [_Stage(player, self._ground)], 0
        while self._failures < (patience := PATIENCE * (1 + 2 * most_taken)):
            (player, loose), taken = stages[-1], len(stages) - 1
            if taken == self._steps:
                return player.mines
            most_taken = max(most_taken, taken)
            yield max(taken / self._steps, self._failures / patience / 2)  # another try may follow
            if stage := (yield from self._next_stage(copy(player), loose, self._steps - taken)):
                stages.append(stage)
            else:
                # The last step is nearly always to blame, but now and then go further back.
                self._failures += 1
                retreat = max((self._failures & -self._failures) // 4, 1)
                del stages[max(len(stages) - retreat, 1) :]
        return None

    @property
    def _spacing(self) -> float:
        return max(1 - self._failures / SPACED_FAILURES, 0) if self._even else 0

    def _next_stage(self, player: BitPlayer, loose: Bits, steps_left: int) -> Work[_Stage | None]:
        is_large = self._area > STRIDE * self._steps
        if self._spacing and is_large and steps_left == min(LATE_STEPS, self._steps // 2):
            yield from self._play_on(player, loose, leaving=LATE_STRIDE * steps_left)
        earliest, latest = self._window(player.hidden.bit_count(), steps_left)
        behind, short_runs = player.hidden, 0
        for _ in range(min(REDEALS, REDEALS_PER_CELL * self._area)):
            if self._budget.spend(30 + self._board.grid.length // 40):
                yield None
            player.hidden = behind
            self._redeal(player, loose & behind)
            finish(player.advance(leaving=latest))
            hidden = player.hidden.bit_count()
            short_runs = short_runs + 1 if hidden > earliest else 0
            if short_runs > SHORT_RUNS:
                break
            is_due = latest < hidden <= earliest and not player.is_cleared
            if is_due and (stage := (yield from self._deep_step(copy(player), loose, behind))):
                return stage
        return None

    def _window(self, hidden: int, steps_left: int) -> tuple[int, int]:
        """The next step is to come when the count of hidden cells lies between these."""
        last = self._spacing * LAST_SHARE * min(self._area, 2 * hidden, STRIDE * self._steps)
        stride = min((hidden - last) / steps_left, STRIDE)
        gap = self._spacing * GAP * stride
        return round(hidden - gap), round(max(hidden - 2 * stride, last + gap * (steps_left - 1)))

    def _redeal(self, player: BitPlayer, cells: Bits) -> None:
        player.redeal(cells, self._rng)
        if not self._even:
            around = self._board.around
            front = cells & around(around(player.numbers))
            spare, gaps = player.mines & cells & ~front, front & ~player.mines
            lacking = round(CROWDED * front.bit_count()) - (front ^ gaps).bit_count()
            count = max(min(lacking, spare.bit_count()), 0)
            player.mines ^= scatter(count, spare, self._rng) | scatter(count, gaps, self._rng)

    def _deep_step(self, player: BitPlayer, loose: Bits, behind: Bits) -> Work[_Stage | None]:
        """Take the step at a stall, if there is one that the board can be built on."""
        around = self._board.around
        loose &= player.hidden & ~around(player.numbers)
        if self._even and self._is_thin(player.mines, loose):
            return None
        # All that the older numbers prove by themselves was settled at the last step.
        recent = player.numbers & around(around(around(behind ^ player.hidden)))
        if not (yield from player.safe_by_counting(recent, self._budget)):
            return None
        proven, safe_by_numbers = yield from player.count(self._budget)
        if proven & ~player.mines != safe_by_numbers:
            return None
        player.hidden = after_step = player.hidden ^ proven
        player.redeal(loose, self._rng)
        yield from self._play_on(player, loose)
        if not player.is_won:
            return None
        player.hidden = after_step
        return _Stage(player, loose)

    def _play_on(self, player: BitPlayer, loose: Bits, leaving: int = 0) -> Work[None]:
        for _ in play_on(player, loose, self._rng, self._ground ^ loose, leaving, TRIAL_DEAD_ENDS):
            if self._budget.spend(5 + self._board.grid.length // 500):
                yield None

    def _is_thin(self, mines: Bits, loose: Bits) -> bool:
        """Stalls favour dense ground, which would leave too few mines for the rest of the game."""
        due = self._mine_count * loose.bit_count() / self._area
        return due - (mines & loose).bit_count() > THINNING * sqrt(self._mine_count)
