"""Small games played at random, and what each move staked by brute force."""

from random import Random

from minesweeper.model.layout import random_layout
from minesweeper.model.level import Level
from minesweeper.model.moves import Action, Move
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Record
from minesweeper.solver.position import Position
from tests.solver.every_layout import covered_cells, layouts_of


def careless_game(seed):
    """Random clicks, flags and chords on a small board, up to the end."""
    rng, level = Random(seed), Level(4, 3, 3)
    play = Playthrough(Record(level, random_layout(level, (0, 0), False, rng)))
    play.make(Move(0, Action.OPEN, (0, 0)))
    while not play.board.is_over:
        action = rng.choice([Action.OPEN, Action.FLAG, Action.CHORD, Action.CHORD])
        play.make(Move(0, action, rng.choice(list(level.grid.cells()))))
    return play


def stakes(board, move):
    """The layouts that fit, the move's risk and the lowest risk, by brute force."""
    position = Position(board.rows(), board.level.mines)
    layouts = layouts_of(position)

    def risk(cells):
        return sum(not mines.isdisjoint(cells) for mines in layouts) / len(layouts)

    lowest = min(risk([cell]) for cell in covered_cells(position))
    return layouts, risk(board.targets(move.action, move.cell)), lowest
