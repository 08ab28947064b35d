"""The ways between scenes.

Scenes lead to each other in circles, so each is imported here when it is first wanted.
"""

from typing import TYPE_CHECKING

from minesweeper.engine.window import desktop_size
from minesweeper.model.level import Level
from minesweeper.model.record import Record
from minesweeper.model.rules import CLASSIC, NO_GUESS
from minesweeper.scenes.context import AppContext
from minesweeper.scenes.live_game import LiveGame
from minesweeper.ui import frame

if TYPE_CHECKING:
    from minesweeper.scenes.play import PlayScene


def new_game(context: AppContext, level: Level) -> None:
    play(
        context,
        LiveGame(context, Record(level, rules=NO_GUESS if context.settings.no_guess else CLASSIC)),
    )


def play(context: AppContext, game: LiveGame) -> None:
    from minesweeper.scenes.play import PlayScene

    _make_room(context, game.record.level)
    context.scenes.reset(PlayScene(context, game))


def game_over(scene: "PlayScene") -> None:
    from minesweeper.scenes.game_over import GameOverScene

    scene.context.scenes.push(GameOverScene(scene))


def review(context: AppContext, record: Record) -> None:
    from minesweeper.scenes.review import ReviewScene

    _make_room(context, record.level)
    context.scenes.push(ReviewScene(context, record))


def open_record(context: AppContext, record: Record, seed: int | None = None) -> None:
    """Review a game, or play a board. One with no mines yet is just a size to play."""
    if record.layout is None:
        play(context, LiveGame(context, Record(record.level, rules=record.rules), seed))
    elif record.moves:
        context.scenes.reset()
        review(context, record)
    else:
        play(context, LiveGame.on_known_board(context, record))


def custom(context: AppContext) -> None:
    from minesweeper.scenes.custom import CustomScene

    context.scenes.push(CustomScene(context))


def settings(context: AppContext) -> None:
    from minesweeper.scenes.settings import SettingsScene

    context.scenes.push(SettingsScene(context))


def statistics(context: AppContext) -> None:
    from minesweeper.scenes.statistics import StatisticsScene

    context.scenes.push(StatisticsScene(context))


def clear_history(context: AppContext) -> None:
    from minesweeper.scenes.clear_history import ClearHistoryScene

    context.scenes.push(ClearHistoryScene(context))


def how_to_play(context: AppContext) -> None:
    from minesweeper.scenes.help import HelpScene

    context.scenes.push(HelpScene(context))


def licences(context: AppContext) -> None:
    from minesweeper.scenes.licences import LicencesScene

    context.scenes.push(LicencesScene(context))


def _make_room(context: AppContext, level: Level) -> None:
    """Grow a window that cannot show the whole board, if a larger one can."""
    window = context.window
    if not window.fills_screen and not frame.fits(level.grid, window.size):
        larger = frame.window_for(level.grid, desktop_size())
        if frame.fits(level.grid, larger):
            window.resize(larger)
