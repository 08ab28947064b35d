"""Seeded random games that use every kind of move, useful or not."""

from random import Random

from minesweeper.model.board import FLAG, Status
from minesweeper.model.layout import random_layout
from minesweeper.model.level import Level
from minesweeper.model.moves import Action, Move
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Record
from minesweeper.model.trail import TRAIL_UNITS, TrailPoint


def random_board(rng, longest_side=9):
    width, height = rng.randint(2, longest_side), rng.randint(1, longest_side)
    density = rng.choice([0.05, 0.1, 0.2, 0.3, 0.9])
    level = Level(width, height, max(1, int(width * height * density)))
    start = rng.randrange(width), rng.randrange(height)
    return level, random_layout(level, start, rng.random() < 0.5, rng), start


def random_game(seed, *, undo=False):
    """Won, lost or unfinished."""
    rng = Random(seed)
    level, layout, _ = random_board(rng)
    play = Playthrough(Record(level, layout, started_at=1_700_000_000_000 + seed))
    care = rng.choice([1, 1, 0.9])
    for _ in range(rng.choice([4, 30, 400, 400])):
        running = play.board.opened_count > 0
        ms = play.record.clock_ms + rng.choice([0, 1, 40, 300, 9000]) * running
        if play.board.is_over:
            if not (undo and play.board.status is Status.LOST and rng.random() < 0.7):
                break
            play.make(Move(ms, Action.UNDO, None))
            continue
        if rng.random() < 0.5:
            x, y = (rng.randint(-40, side * TRAIL_UNITS + 40) for side in level.grid)
            play.record.trail.append(TrailPoint(ms, x, y))
        action, cell = _random_click(play, rng, careful=rng.random() < care)
        play.make(Move(ms, action, cell, both_buttons=action is Action.CHORD and ms % 2 == 1))
    return play


def _random_click(play, rng, careful):
    board, mines = play.board, play.record.layout.mines
    action = rng.choice([Action.OPEN] * 3 + [Action.FLAG, Action.CYCLE, Action.CHORD])
    if action is not Action.CHORD and rng.random() < 0.05:
        return action, None
    cell = rng.choice(list(board.grid.cells()))
    if careful and mines.intersection(board.targets(action, cell)):
        return Action.FLAG, cell
    if action is Action.OPEN and board.face(cell) == FLAG and rng.random() < 0.7:
        return Action.FLAG, cell
    return action, cell
