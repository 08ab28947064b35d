"""The daily board: only the first attempt counts."""

from minesweeper.model.record import board_record
from minesweeper.scenes import routes
from minesweeper.scenes.live_game import LiveGame
from minesweeper.scenes.shell import Shell
from minesweeper.solver.work import finish
from minesweeper.storage.statistics import Outcome
from minesweeper.ui import words


def status_line(shell: Shell) -> str:
    status = shell.store.daily(shell.calendar().date())
    if not status.attempted:
        state = "Everyone gets the same today"
    elif status.outcome is Outcome.WON:
        state = f"Won today in {words.seconds(status.time_ms or 0)}"
    else:
        state = "Today’s try is used; play it for fun" if status.outcome else "Under way"
    return f"{state}{words.DOT}streak {status.streak}"


def begin(shell: Shell) -> None:
    from minesweeper.solver.daily import daily_board

    today, game = shell.calendar().date(), shell.game
    if game and game.record.daily == today.isoformat() and not game.board.is_over:
        game.resume()
    else:
        record = board_record(*finish(daily_board(today)), no_guess=True)
        if not shell.store.daily(today).attempted:
            record.daily, record.aids = today.isoformat(), set()
        game = LiveGame(shell, record)
    routes.play(shell, game)
