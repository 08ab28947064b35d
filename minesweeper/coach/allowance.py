"""One budget for the many questions that a whole game asks of the solver."""

from typing import TypeVar

from minesweeper.solver.work import OverBudget, Work

T = TypeVar("T")

LEAST_COST = 0.1  # in slices, of a question that is answered at once


class Allowance:
    """It counts the slices of work, never time, so a game is judged alike on every machine."""

    def __init__(self, slices: int) -> None:
        self._left: float = slices

    def pay_for(self, work: Work[T]) -> Work[T]:
        """The same work, which raises OverBudget once the allowance is spent."""
        self._left -= LEAST_COST
        while self._left > 0:
            try:
                next(work)
            except StopIteration as end:
                result: T = end.value
                return result
            self._left -= 1
            yield None
        raise OverBudget("the game is too large to judge in full")
