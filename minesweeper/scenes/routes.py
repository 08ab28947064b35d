"""The ways between scenes.

Scenes lead to each other in circles, so each is imported here when it is first wanted.
"""

from typing import TYPE_CHECKING

from minesweeper.engine.window import desktop_size
from minesweeper.model.level import Level
from minesweeper.model.record import Record
from minesweeper.scenes.live_game import LiveGame
from minesweeper.scenes.shell import Shell
from minesweeper.ui import frame

if TYPE_CHECKING:
    from minesweeper.scenes.play import PlayScene


def new_game(shell: Shell, level: Level) -> None:
    play(shell, LiveGame(shell, Record(level, no_guess=shell.settings.no_guess)))


def play(shell: Shell, game: LiveGame) -> None:
    from minesweeper.scenes.play import PlayScene

    _make_room(shell, game.record.level)
    shell.stage.reset(PlayScene(shell, game))


def game_over(scene: "PlayScene") -> None:
    from minesweeper.scenes.game_over import GameOverScene

    scene.shell.stage.push(GameOverScene(scene))


def review(shell: Shell, record: Record) -> None:
    from minesweeper.scenes.review import ReviewScene

    _make_room(shell, record.level)
    shell.stage.push(ReviewScene(shell, record))


def open_record(shell: Shell, record: Record, seed: int | None = None) -> None:
    """Review a game, or play a board. One with no mines yet is just a size to play."""
    if record.layout is None:
        play(shell, LiveGame(shell, Record(record.level, no_guess=record.no_guess), seed))
    elif record.moves:
        shell.stage.reset()
        review(shell, record)
    else:
        play(shell, LiveGame.on_known_board(shell, record))


def custom(shell: Shell) -> None:
    from minesweeper.scenes.custom import CustomScene

    shell.stage.push(CustomScene(shell))


def settings(shell: Shell) -> None:
    from minesweeper.scenes.settings import SettingsScene

    shell.stage.push(SettingsScene(shell))


def statistics(shell: Shell) -> None:
    from minesweeper.scenes.statistics import StatisticsScene

    shell.stage.push(StatisticsScene(shell))


def clear_history(shell: Shell) -> None:
    from minesweeper.scenes.clear_history import ClearHistoryScene

    shell.stage.push(ClearHistoryScene(shell))


def how_to_play(shell: Shell) -> None:
    from minesweeper.scenes.help import HelpScene

    shell.stage.push(HelpScene(shell))


def licences(shell: Shell) -> None:
    from minesweeper.scenes.licences import LicencesScene

    shell.stage.push(LicencesScene(shell))


def _make_room(shell: Shell, level: Level) -> None:
    """Grow a window that cannot show the whole board, if a larger one can."""
    window = shell.window
    if not window.fills_screen and not frame.fits(level.grid, window.size):
        larger = frame.window_for(level.grid, desktop_size())
        if frame.fits(level.grid, larger):
            window.resize(larger)
