"""Plausible games, and folders full of them."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from random import Random
from sqlite3 import Connection

from minesweeper.model.grid import Cell
from minesweeper.model.layout import random_layout
from minesweeper.model.level import EASY, EXPERT, MEDIUM, Level
from minesweeper.model.moves import Action, Move
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import TRAIL_UNITS, Aid, Record, TrailPoint
from minesweeper.model.rules import CLASSIC, NO_GUESS
from minesweeper.storage import history, journal
from minesweeper.storage.database import Database
from minesweeper.storage.faults import Notices
from minesweeper.storage.statistics import Category, tally_of
from minesweeper.storage.tally import BLAMES, Outcome, letter_for

CATEGORIES = (Category(EASY, False), Category(MEDIUM, False), Category(EXPERT, False))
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


def fill(
    folder: Path,
    count: int,
    categories: Sequence[Category] = CATEGORIES,
    seed: int = 1,
    most_records: int = 300,
) -> None:
    """Add games from the past year, by a player who gets faster. Many games share few records."""
    database = Database(folder, Notices(), on_replaced=lambda: None)
    with closing(database):
        fault = database.write(lambda db: _fill(db, count, categories, Random(seed), most_records))
    assert fault is None, fault


def _fill(
    db: Connection, count: int, categories: Sequence[Category], rng: Random, most_records: int
) -> None:
    distinct, now = min(count, most_records), time.time_ns() // 1_000_000
    pool = [_pooled(db, categories[n % len(categories)], rng, n, distinct) for n in range(distinct)]
    tallies = {key: list(tally_of(db, key)) for key, *_ in pool}
    rows = []
    for n in range(count):
        near = n if count == distinct else round(n * distinct / count + rng.uniform(-40, 40))
        key, record_id, assisted, result = pool[min(abs(near), 2 * distinct - 2 - near) % distinct]
        blame = rng.choice(list(BLAMES)) if result.outcome is Outcome.LOST else None
        tallies[key].append(letter_for(result.outcome, assisted, blame))
        played_at = now - round(YEAR_MS * (count - n - rng.random()) / count)
        rows.append((key, record_id, played_at, assisted, len(tallies[key]), blame, *result))
    db.executemany(
        """INSERT INTO games (category, record, played_at, assisted, number, blame,
        outcome, time_ms, bbbv, solved_bbbv) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        rows,
    )
    for key, letters in tallies.items():
        db.execute("UPDATE categories SET tally = ? WHERE id = ?", ["".join(letters), key])


def _pooled(
    db: Connection, category: Category, rng: Random, index: int, count: int
) -> tuple[int | None, int, bool, history.Result]:
    (outcome,) = rng.choices(list(Outcome), weights=(50, 44, 6))
    *_, play = steps(category.level, rng, outcome, pace_ms=900 - 450 * index / count)
    record = play.record
    record.rules = NO_GUESS if category.no_guess else CLASSIC
    if rng.random() < 0.1:
        record.aids.add(Aid.HINT)
    key, result = history.ensure_category(db, category), history.result_of(record, play.board)
    return key, journal.insert(db, record), bool(record.aids), result
