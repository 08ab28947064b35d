"""The cells that a guess is about: those that may or may not be mines, by place."""

from collections.abc import Iterator

from minesweeper.model.field import both, mask_of
from minesweeper.solver.counting.simplify import neighbour_steps, places_in
from minesweeper.solver.odds import Odds


class Unknowns:
    def __init__(self, odds: Odds) -> None:
        self.layout_count = odds.layout_count
        self._grid = odds.position.grid
        self._steps = neighbour_steps(self._grid)
        self._unsettled = bytearray(odds.simplified.unsettled)
        self._constraints = odds.simplified.constraints

    def holds(self, place: int) -> bool:
        return bool(self._unsettled[place]) and self.layout_count.chance(place) < 1

    def safety(self, place: int) -> float:
        return 1 - self.layout_count.chance(place)

    def around(self, place: int) -> tuple[int, ...]:
        return tuple([place + step for step in self._steps if self.holds(place + step)])

    def is_dead(self, place: int) -> bool:
        """Whether the number that the cell would show is plainly known already."""
        block = {place, *self.around(place)}
        nearby = filter(None, (self._constraints.get(place + step) for step in self._steps))
        return len(block) == 1 or any(block == set(filter(self.holds, c.cells)) for c in nearby)

    def interior(self) -> Iterator[int]:
        """The cells that no number touches, those with the fewest unsettled neighbours first."""
        block_sizes = self._grid.spread(self._unsettled)
        for size in range(1, 10):
            for place in places_in(both(mask_of(block_sizes, bytes([size])), self._unsettled)):
                if place not in self.layout_count.chances:
                    yield place
