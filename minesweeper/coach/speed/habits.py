"""What costs a player the most seconds over many games. Every cost is an estimate."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from minesweeper.coach.speed.stalls import stall_ms
from minesweeper.coach.speed.waits import Use, Wait, quantile, usual_wait_ms, waits_of
from minesweeper.coach.speed.waste import Waste, waste_of
from minesweeper.model.grid import Cell
from minesweeper.model.record import Record
from minesweeper.solver.proofs.ideas import Idea, Need
from minesweeper.solver.work import Work

FEWEST_CASES, LEAST_COST_MS = 3, 100  # less is no habit
LONGEST_CASE = 15  # usual waits; beyond this the player may have been away
FAR = 5  # cells


class Habit(Enum):
    SEARCHING = auto()  # a stall before a move that single numbers proved
    LEAVING = auto()  # going far from a safe cell, and coming back for it
    IDLE_CLICKS = auto()
    UNUSED_FLAGS = auto()
    UNUSED_CHORDS = auto()  # clicking cells one by one beside a number that has its flags
    GUESSING = auto()
    ONE_ONE = auto()
    ONE_TWO = auto()
    ONE_TWO_ONE = auto()
    ONE_TWO_TWO_ONE = auto()
    REDUCTION = auto()
    PAIR = auto()
    GROUP = auto()
    TOTAL = auto()


class Case(NamedTuple):
    game: int  # counted in the order in which the games were added
    move_index: int
    ms: float  # what it took
    cost_ms: float  # what of that could be saved
    times: int = 1


class Finding(NamedTuple):
    habit: Habit
    cost_ms: float  # on a whole board
    cases: float  # on a whole board
    each_ms: float  # the mean time of a case
    worst: Case


class Habits:
    """Takes games one at a time, and keeps none of them."""

    def __init__(self) -> None:
        self.games = 0
        self.boards = 0.0  # a lost game counts as the share of its board that was solved
        self._plain_ms: list[int] = []
        self._cases: dict[Habit, list[Case]] = defaultdict(list)

    @property
    def plain_ms(self) -> float:
        """The usual wait before a move that single numbers prove."""
        return quantile(self._plain_ms, 0.5)

    def add(self, record: Record, solved_share: float) -> Work[None]:
        waits, waste = (yield from waits_of(record)), (yield from waste_of(record))
        longest_ms = LONGEST_CASE * usual_wait_ms(waits)
        for habit, wait, ms, cost_ms in _cases(waits, waste):
            times = wait.idle_clicks if habit is Habit.IDLE_CLICKS else 1
            case = Case(self.games, wait.move_index, ms, min(cost_ms, longest_ms), times)
            self._cases[habit].append(case)
        self._plain_ms += [wait.ms for wait in waits if wait.use is Use.PLAIN]
        self.boards += solved_share
        self.games += 1

    def costliest(self) -> list[Finding]:
        findings = []
        for habit, cases in self._cases.items():
            times = sum(case.times for case in cases)
            cost_ms = sum(case.cost_ms for case in cases) / self.boards
            if times >= FEWEST_CASES and cost_ms >= LEAST_COST_MS:
                each_ms = sum(case.ms for case in cases) / times
                worst = max(cases, key=lambda case: case.cost_ms)
                findings.append(Finding(habit, cost_ms, times / self.boards, each_ms, worst))
        return sorted(findings, key=lambda finding: -finding.cost_ms)


def _cases(waits: list[Wait], waste: Waste) -> Iterator[tuple[Habit, Wait, float, float]]:
    """Each with its time and its cost. No millisecond is in the cost of two habits."""
    plain_ms = quantile((wait.thinking_ms for wait in waits if wait.use is Use.PLAIN), 0.5)
    least_stall_ms = stall_ms(waits)
    opened_later = {cell for wait in waits for cell in wait.opened}
    chord_left: Sequence[Cell] = ()
    for wait in waits:
        own_ms, extra_ms = wait.ms - wait.idle_ms, wait.thinking_ms - plain_ms
        is_far = wait.distance >= FAR
        if wait.idle_clicks:
            yield Habit.IDLE_CLICKS, wait, wait.idle_ms, wait.idle_ms
        if is_far and opened_later.intersection(wait.at_hand):
            yield Habit.LEAVING, wait, wait.ms, wait.moving_ms
        if wait.need:
            yield _habit_of(wait.need), wait, wait.ms, extra_ms
        elif wait.use is Use.GUESS:
            yield Habit.GUESSING, wait, wait.ms, extra_ms
        elif wait.use is Use.PLAIN and wait.ms >= least_stall_ms:
            yield Habit.SEARCHING, wait, wait.ms, extra_ms
        elif wait.move_index in waste.unused_flags:
            yield Habit.UNUSED_FLAGS, wait, own_ms, wait.thinking_ms if is_far else own_ms
        elif wait.cell in chord_left and wait.cell in wait.opened:
            yield Habit.UNUSED_CHORDS, wait, own_ms, own_ms
        chord_left = wait.chord_left


def _habit_of(need: Need) -> Habit:
    is_pair = need.idea not in (Idea.SINGLE, Idea.GROUP, Idea.TOTAL)
    if is_pair and need.is_reduced:
        return Habit.REDUCTION
    return Habit.SEARCHING if need.idea is Idea.SINGLE else Habit[need.idea.name]
