"""Players who never guess and who share no reasoning with the generator's quick rules."""

from functools import cache
from itertools import combinations

from minesweeper.api.game import Game
from minesweeper.solver.odds import odds
from minesweeper.solver.position import Position
from minesweeper.solver.work import finish


@cache
def solvability(level, start):
    """For every layout with a safe start, whether logic clears it, by brute force."""
    grid = level.grid
    around = {cell: set(grid.neighbours(cell)) for cell in grid.cells()}
    verdicts = {}

    def play(layouts, opened):
        """The player cannot tell these layouts apart yet."""
        safe = around.keys() - opened - frozenset().union(*layouts)
        if not safe:
            verdicts.update(dict.fromkeys(layouts, len(opened) == level.safe_cells))
            return
        by_numbers = {}
        for mines in layouts:
            by_numbers.setdefault(tuple(len(around[c] & mines) for c in safe), []).append(mines)
        for alike in by_numbers.values():
            play(alike, opened | safe)

    play(list(map(frozenset, combinations(around.keys() - {start}, level.mines))), set())
    return verdicts


def is_cleared_by_odds(layout, start):
    game, safe = Game(layout), [start]
    while safe:
        for cell in safe:
            game.open(cell)
        if game.status != "playing":
            break
        safe = finish(odds(Position(game.rows(), len(layout.mines)))).safe
    return game.status == "won"
