"""Plausible games, and folders full of them."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from sqlite3 import Connection

from minesweeper.model.figures import Figures, completed
from minesweeper.model.grid import Cell
from minesweeper.model.layout import random_layout
from minesweeper.model.level import EASY, EXPERT, MEDIUM, Level
from minesweeper.model.moves import Action, Move
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Aid, Record
from minesweeper.model.rules import Rules
from minesweeper.model.trail import TRAIL_UNITS, TrailPoint
from minesweeper.storage import history, journal
from minesweeper.storage.statistics import BAD_LUCK, FIGURE_COLUMNS, Category, Outcome
from minesweeper.storage.store import Store

CATEGORIES = (Category(EASY), Category(MEDIUM), Category(EXPERT))
BLAMES = ("provable mine", "wrong flag", "needless guess", BAD_LUCK)
YEAR_MS = 365 * 24 * 3600 * 1000


def steps(
    level: Level, rng: Random, outcome: Outcome = Outcome.WON, pace_ms: float = 400
) -> Iterator[Playthrough]:
    """Play a random board outwards from its middle. Yields the same playthrough after each move."""
    cell = start = (level.width // 2, level.height // 2)
    layout = random_layout(level, start, True, rng)
    play = Playthrough(Record(level, layout))
    enough = level.safe_cells * (1 if outcome is Outcome.WON else rng.uniform(0.1, 0.9))
    edge: list[Cell] = []
    while True:
        ms = play.record.clock_ms + round(pace_ms * rng.uniform(0.4, 1.6)) if edge else 0
        x, y = (round((part + rng.uniform(0.2, 0.8)) * TRAIL_UNITS) for part in cell)
        play.record.trail.append(TrailPoint(ms, x, y))
        for opened in play.make(Move(ms, Action.OPEN, cell)).opened:
            edge += level.grid.neighbours(opened)
        yield play
        giving_up = play.board.opened_count >= enough
        if play.board.is_over or (giving_up and outcome is Outcome.ABANDONED):
            return
        fits = (
            other
            for cells in (reversed(edge), level.grid.cells())
            for other in cells
            if (other in layout.mines) == giving_up and not play.board.is_open(other)
        )
        cell = next(fits)


def figures_of(record: Record) -> Figures:
    return completed(Playthrough(record).figures(), record)


def fill(
    folder: Path,
    count: int,
    categories: Sequence[Category] = CATEGORIES,
    seed: int = 1,
    most_records: int = 300,
) -> None:
    """Add games from the past year, by a player who gets faster. Many games share few records."""
    with closing(Store(folder)) as store:
        assert store.commit(lambda db: _fill(db, count, categories, Random(seed), most_records))


def _fill(
    db: Connection, count: int, categories: Sequence[Category], rng: Random, most_records: int
) -> None:
    distinct, now = min(count, most_records), time.time_ns() // 1_000_000
    pool = [_pooled(db, categories[n % len(categories)], rng, n, distinct) for n in range(distinct)]
    rows = []
    for n in range(count):
        near = n if count == distinct else round(n * distinct / count + rng.uniform(-40, 40))
        outcome, *rest = pool[min(abs(near), 2 * distinct - 2 - near) % distinct]
        blame = rng.choice(BLAMES) if outcome is Outcome.LOST else None
        played_at = now - round(YEAR_MS * (count - n - rng.random()) / count)
        rows.append((played_at, blame, outcome, *rest))
    db.executemany(
        f"""INSERT INTO games (searched, played_at, blame, outcome, category, record, assisted,
        paused, digest, {FIGURE_COLUMNS}) VALUES (1, {", ".join("?" * len(rows[0]))})""",
        rows,
    )


def _pooled(
    db: Connection, category: Category, rng: Random, index: int, count: int
) -> tuple[object, ...]:
    (outcome,) = rng.choices(list(Outcome), weights=(50, 44, 6))
    *_, play = steps(category.level, rng, outcome, pace_ms=900 - 450 * index / count)
    record = play.record
    record.rules = Rules(category.variant, category.grade)
    record.paused = index % 13 == 12
    if rng.random() < 0.1:
        record.aids.add(Aid.HINT)
    result = history.result_of(record)
    keys = history.ensure_category(db, category), journal.insert(db, journal.pack(record))
    return result.outcome, *keys, bool(record.aids), record.paused, result.digest, *result.figures
