"""Each covered cell's true chance of a mine, all layouts that fit being equally likely."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from minesweeper.model.board import NUMBERS
from minesweeper.model.grid import Cell
from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.frontier import Frontier, frontier_of, places_in
from minesweeper.solver.counting.layout_count import LayoutCount, count_layouts
from minesweeper.solver.position import ImpossiblePosition, Position
from minesweeper.solver.work import Work

STEPS = 5_000_000


@dataclass(frozen=True, eq=False)
class Odds(Mapping[Cell, float]):
    """The chances of all cells that are not open: exactly 0.0 or 1.0 only where that is proven."""

    position: Position
    safe: frozenset[Cell]
    mined: frozenset[Cell]
    frontier: Frontier = field(repr=False)
    layout_count: LayoutCount = field(repr=False)  # of the frontier's unsettled cells

    def __getitem__(self, cell: Cell) -> float:
        grid = self.position.grid
        try:
            place = grid.place(grid.checked_cell(cell))
        except ValueError:
            raise KeyError(cell) from None
        if self.frontier.unsettled[place]:
            return self.layout_count.chance(place)
        if self.frontier.mined[place]:
            return 1.0
        if self.frontier.safe[place]:
            return 0.0
        raise KeyError(cell)

    def __iter__(self) -> Iterator[Cell]:
        for y, row in enumerate(self.position.rows):
            yield from ((x, y) for x, face in enumerate(row) if face not in NUMBERS)

    def __len__(self) -> int:
        return self.layout_count.size + self.frontier.safe.count(1) + self.frontier.mined.count(1)


def odds(position: Position) -> Work[Odds]:
    """Raises ImpossiblePosition if no layout fits, and OverBudget if there is too much to count."""
    budget = Budget(STEPS)
    frontier = yield from frontier_of(position, budget)
    size, mines = frontier.unsettled.count(1), position.mines - frontier.mined.count(1)
    layout_count = yield from count_layouts(list(frontier.clues.values()), size, mines, budget)
    if not layout_count.layouts:
        cause = _why_impossible(position, frontier, layout_count)
        raise ImpossiblePosition(f"the position is impossible: {cause}")
    yield from layout_count.weigh(budget)

    proven = []
    for settled, chance in (frontier.safe, 0.0), (frontier.mined, 1.0):
        cells = set()
        for place in _places_with(chance, settled, frontier, layout_count):
            cells.add(position.grid.cell(place))
            if budget.spend(1):
                yield None
        proven.append(frozenset(cells))
    return Odds(position, proven[0], proven[1], frontier, layout_count)


def _places_with(
    chance: float, settled: bytes, frontier: Frontier, layout_count: LayoutCount
) -> Iterator[int]:
    yield from places_in(settled)
    has_interior = layout_count.interior and layout_count.interior_chance == chance
    places = places_in(frontier.unsettled) if has_interior else layout_count.chances
    yield from (place for place in places if layout_count.chances.get(place, chance) == chance)


def _why_impossible(position: Position, frontier: Frontier, layout_count: LayoutCount) -> str:
    fewest = most = position.mines - layout_count.mines
    for tally in layout_count.tallies:
        if not tally.fillings:
            cell = position.grid.cell(list(frontier.clues)[min(tally.component.clues)])
            return f"the number at {cell} and those linked to it contradict each other"
        fewest += tally.least
        most += tally.least + len(tally.fillings) - 1
    most += layout_count.interior
    if position.mines < fewest:
        return f"the mine total is {position.mines}, but the board needs at least {fewest}"
    if position.mines > most:
        return f"the mine total is {position.mines}, but the board has room for at most {most}"
    return f"no layout that fits the numbers has a mine total of exactly {position.mines}"
