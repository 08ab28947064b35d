"""The odds as a map to draw."""

from minesweeper.solver.odds import odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import Work


def odds_map(position: Position) -> Work[list[bytes]]:
    """Whole percentages row by row, with 0 and 100 kept for what is proven."""
    chances = yield from odds(position)
    rows = []
    for y in range(position.grid.height):
        row = (chances.get((x, y), 0.0) for x in range(position.grid.width))
        rows.append(bytes(min(max(round(100 * p), p > 0), 99 + (p == 1)) for p in row))
        yield None
    return rows
