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
from minesweeper.solver.work import Work

REDEALS = 400  # in search of one step
SHORT_RUNS = 30  # so many redeals in a row that get nowhere show that the last step was a blind end
PATIENCE = 40  # dead ends allowed, and three times as many more for each step ever reached
STRIDE = 110  # cells from one step to the next, at most; after more, play hardly ever stalls
LAST_SHARE = 0.1  # of the board, left for after the last step
GAP = 0.3  # of an even stride, which must lie between two steps
THINNING = 0.5  # how far the ground ahead may fall short of its mines, in roots of the total
FUSSY_DEAD_ENDS = 12  # for each step; over so many, the last two demands are given up


class _Stage(NamedTuple):
    """The board just after a deep step."""

    player: BitPlayer
    loose: Bits  # the cells that may still be dealt again


class Grower:
    def __init__(
        self, board: BitGrid, mine_count: int, start: Cell, steps: int, rng: Random, budget: Budget
    ) -> None:
        self._board, self._steps, self._rng, self._budget = board, steps, rng, budget
        self._ground = board.everywhere ^ board.of(board.grid.block(start))
        self._mine_count, self._start = mine_count, start
        self._fuss = 1.0

    def grow(self) -> Work[Bits | None]:
        """Mines that logic finds with just so many deep steps, and without the mine total."""
        if self._mine_count >= self._ground.bit_count():
            return None
        mines = scatter(self._mine_count, self._ground, self._rng)
        player = BitPlayer(self._board, mines, self._start)
        player.hidden = self._ground
        stages = [_Stage(player, self._ground)]
        dead_ends = most_steps = 0
        while dead_ends < PATIENCE * (1 + 3 * most_steps):
            player, loose, taken = copy(stages[-1].player), stages[-1].loose, len(stages) - 1
            most_steps = max(most_steps, taken)
            yield taken / (self._steps + 1)
            if taken == self._steps:
                if (yield from self._play_on(player, loose)) and player.is_won:
                    return player.mines
            elif stage := (yield from self._next_stage(player, loose, self._steps - taken)):
                stages.append(stage)
                continue
            dead_ends += 1
            self._fuss = max(1 - dead_ends / (FUSSY_DEAD_ENDS * self._steps), 0)
            del stages[max(1, len(stages) - (dead_ends & -dead_ends)) :]  # as in `repair`
        return None

    def _play_on(self, player: BitPlayer, loose: Bits, leaving: int = 0) -> Work[bool]:
        return play_on(player, loose, self._rng, self._ground ^ loose, leaving)

    def _next_stage(self, player: BitPlayer, loose: Bits, steps_left: int) -> Work[_Stage | None]:
        # A long front never stalls, so a large board has its steps at the two ends of the game.
        is_halfway = steps_left == (self._steps + 1) // 2
        if is_halfway and not (yield from self._play_on(player, loose, STRIDE * steps_left)):
            return None
        earliest, latest = self._window(player.hidden.bit_count(), steps_left)
        behind, short_runs = player.hidden, 0
        for _ in range(REDEALS):
            player.hidden = behind
            player.redeal(loose & behind, self._rng)
            yield from player.advance(leaving=latest)
            hidden = player.hidden.bit_count()
            short_runs = short_runs + 1 if hidden > earliest else 0
            if short_runs > SHORT_RUNS:
                break
            is_due = latest < hidden <= earliest and not player.is_cleared
            if is_due and (stage := (yield from self._deep_step(player, loose, behind))):
                return stage
            yield None
        return None

    def _window(self, hidden: int, steps_left: int) -> tuple[int, int]:
        """The next step is to come when the count of hidden cells lies between these."""
        last = self._fuss * LAST_SHARE * min(self._ground.bit_count(), STRIDE * self._steps)
        stride = min((hidden - last) / steps_left, STRIDE)
        gap = self._fuss * GAP * stride
        return round(hidden - gap), round(max(hidden - 2 * stride, last + gap * (steps_left - 1)))

    def _deep_step(self, player: BitPlayer, loose: Bits, behind: Bits) -> Work[_Stage | None]:
        """Take the step at a stall, if there is one that the board can be built on."""
        around = self._board.around
        loose &= player.hidden & ~around(player.numbers)
        if self._is_thin(player.mines, loose):
            return None
        # All that older numbers prove by themselves was settled at the last step.
        recent = player.numbers & around(around(around(behind ^ player.hidden)))
        if not (yield from player.safe_by_counting(recent, self._budget)):
            return None
        # The frozen cells must yield to pairs at least when all the other ground is open.
        at_best = copy(player)
        at_best.hidden, at_best.mines = player.hidden ^ loose, player.mines & ~loose
        yield from at_best.advance()
        if at_best.hidden:
            return None
        proven, safe_by_numbers = yield from player.count(self._budget)
        if proven & ~player.mines != safe_by_numbers:
            return None
        player.hidden ^= proven
        return _Stage(player, loose)

    def _is_thin(self, mines: Bits, loose: Bits) -> bool:
        """Stalls favour dense ground, which would leave too few mines for the rest of the game."""
        due = self._mine_count * loose.bit_count() / self._ground.bit_count()
        lacking = due - (mines & loose).bit_count()
        return self._fuss * lacking > THINNING * sqrt(self._mine_count)
