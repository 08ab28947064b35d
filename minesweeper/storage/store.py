"""All that the game keeps, behind one object that never raises for a fault of the disk."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Record
from minesweeper.storage import history, statistics
from minesweeper.storage.daily_streak import DailyStatus, daily_status
from minesweeper.storage.database import Database
from minesweeper.storage.faults import Notices
from minesweeper.storage.game_saver import GameSaver, latest_in_progress, settle, stored_game
from minesweeper.storage.journal import Progress, progress_of
from minesweeper.storage.settings import Settings, read_settings, write_settings
from minesweeper.storage.statistics import Category, Entry, Summary
from minesweeper.storage.tally import BLAMES, Outcome
from minesweeper.storage.writer import Writer

REMEMBERED_GAMES = 8  # a verdict or an undo may come after later games have begun

T = TypeVar("T")


@dataclass
class _Game:
    keeper: GameSaver
    sent: Progress | None = None  # the last that went to the writer
    ended_after: int | None = None  # the number of moves at its latest win or loss

    @property
    def is_over(self) -> bool:
        return self.ended_after == len(self.keeper.record.moves)


class Store:
    """For use from one thread. Changes are made in the background, and reads see them."""

    def __init__(self, folder: Path) -> None:
        self.settings = Settings()
        self._games: deque[_Game] = deque(maxlen=REMEMBERED_GAMES)  # the latest first
        self._bests: dict[Category, int] = {}  # of this run, which the disk may have refused
        self._notices = Notices()
        self._database = Database(folder, self._notices, self._store_again)
        cannot_save = f"Minesweeper cannot save to {folder}. You can still play."
        self._writer = Writer(self._database.write, lambda: self._notices.add(cannot_save))
        self.settings = self.read(read_settings, self.settings)

    def close(self) -> None:
        if self._games:
            self.keep(self._games[0].keeper.record)
        self._writer.close()
        self._database.close()

    def take_notice(self) -> str | None:
        """The next thing that the player should be told, if any."""
        return self._notices.take()

    def save_settings(self, settings: Settings) -> None:
        """Only what changed is written, so that another copy's changes survive."""
        old, self.settings = vars(self.settings), settings
        if changed := {name: new for name, new in vars(settings).items() if new != old[name]}:
            self._writer.put(lambda db: write_settings(db, changed), topic=changed.keys())

    def resume(self) -> Record | None:
        """The game in progress. Go on with this very object: a copy would be a new game."""
        if self._games:
            return None if self._games[0].is_over else self._games[0].keeper.record
        if not (stored := self.read(latest_in_progress, None)):
            return None
        if stored.record and not Playthrough(stored.record).board.is_over:
            self._games.append(_Game(GameSaver(stored.record, stored), progress_of(stored.record)))
            return stored.record
        if not stored.record:
            self._notices.add("The game in progress is damaged and cannot be resumed.")
        self._writer.put(lambda db: settle(db, stored.id))
        return None

    def keep(self, record: Record) -> None:
        """Store a game as far as it has come. Any other unfinished game is abandoned."""
        game = self._known(record)
        if game and game.is_over:
            return
        game, progress = self._make_current(record), progress_of(record)
        if progress != game.sent:
            keeper, is_first = game.keeper, game.sent is None
            game.sent = progress
            topic = keeper, is_first
            self._writer.put(lambda db: keeper.keep(db, progress), topic=topic, awaited=is_first)

    def finish(self, play: Playthrough) -> None:
        """Move a game that is won or lost into the history."""
        record = play.record
        game = self._known(record)
        if game and game.is_over:
            return
        game, progress = self._make_current(record), progress_of(record)
        game.sent, game.ended_after = progress, progress.move_count
        keeper, result = game.keeper, history.result_of(record, play.board)
        self._writer.put(lambda db: keeper.finish(db, progress, result))
        if result.outcome is Outcome.WON and not statistics.is_assisted(record):
            category = statistics.category_of(record)
            self._bests[category] = min(result.time_ms, self._bests.get(category, result.time_ms))

    def blame(self, record: Record, kind: str) -> None:
        """Note the verdict on the first loss of a game that was finished here."""
        _check_blame(kind)
        if game := self._known(record):
            self._writer.put(lambda db: game.keeper.blame(db, kind))

    def blame_game(self, game_id: int, kind: str) -> None:
        _check_blame(kind)
        self._writer.put(lambda db: history.blame(db, game_id, kind))

    def clear_history(self) -> None:
        self._bests.clear()
        self._writer.put(history.clear)

    def unjudged(self) -> list[int]:
        """The ids of the latest few losses that have no verdict."""
        return self.read(statistics.unjudged, [])

    def categories(self) -> list[Category]:
        """Those that have games, the latest played first."""
        return self.read(statistics.categories, [])

    def best_ms(self, category: Category) -> int | None:
        stored = self.read(lambda db: statistics.best_ms(db, category), None)
        bests = (ms for ms in (stored, self._bests.get(category)) if ms is not None)
        return min(bests, default=None)

    def summary(self, category: Category) -> Summary:
        return self.read(lambda db: statistics.summary(db, category), statistics.no_games())

    def history(self, category: Category, offset: int, limit: int) -> list[Entry]:
        """A page of games, the newest first."""
        return self.read(lambda db: statistics.history(db, category, offset, limit), [])

    def game(self, game_id: int) -> Record | None:
        """The record of a game in the history, or None if it is gone or damaged."""
        self._writer.catch_up(fully=True)  # after an undo, it may be growing still
        stored = self.read(lambda db: stored_game(db, game_id), None)
        return stored.record if stored else None

    def daily(self, day: date) -> DailyStatus:
        return self.read(lambda db: daily_status(db, day), DailyStatus())

    def read(self, query: Callable[[Connection], T], default: T) -> T:
        """The query's answer after all changes so far, or the default if nothing can be read."""
        self._writer.catch_up()
        return self._database.read(query, default)

    def write(self, change: Callable[[Connection], object]) -> None:
        """Make a change in the background, wholly or not at all. It may be tried again."""
        self._writer.put(change)

    def _known(self, record: Record) -> _Game | None:
        return next((game for game in self._games if game.keeper.record is record), None)

    def _make_current(self, record: Record) -> _Game:
        game = self._known(record)
        if game and game is self._games[0]:
            return game
        if game:
            self._games.remove(game)
        game = game or _Game(GameSaver(record))
        game.sent = None
        self._games.appendleft(game)
        self._writer.put(game.keeper.abandon_others)
        return game

    def _store_again(self) -> None:
        """The file has been set aside: what is still in memory goes into its successor."""
        if self.settings != Settings():
            self._writer.put(lambda db: write_settings(db, vars(self.settings)))
        for game in list(self._games):
            game.sent = None


def _check_blame(kind: str) -> None:
    if kind not in BLAMES:
        raise ValueError(f"a verdict is one of {', '.join(BLAMES)}, not {kind!r}")
