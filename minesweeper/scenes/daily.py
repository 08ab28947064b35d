"""The daily board: only the first attempt counts."""

from minesweeper.model.record import board_record
from minesweeper.model.rules import NO_GUESS
from minesweeper.scenes import routes
from minesweeper.scenes.context import AppContext
from minesweeper.scenes.live_game import LiveGame
from minesweeper.solver.work import finish
from minesweeper.storage.statistics import Outcome
from minesweeper.ui import words


def status_line(context: AppContext) -> str:
    status = context.store.daily(context.calendar().date())
    if not status.attempted:
        state = "Everyone gets the same today"
    elif status.outcome is Outcome.WON:
        state = f"Won today in {words.seconds(status.time_ms or 0)}"
    else:
        state = "Today’s try is used; play it for fun" if status.outcome else "Under way"
    return f"{state}{words.DOT}streak {status.streak}"


def begin(context: AppContext) -> None:
    from minesweeper.solver.daily_board import daily_board

    today, game = context.calendar().date(), context.game
    if game and game.record.daily == today.isoformat() and not game.board.is_over:
        game.resume()
    else:
        record = board_record(*finish(daily_board(today)), rules=NO_GUESS)
        if not context.store.daily(today).attempted:
            record.daily, record.aids = today.isoformat(), set()
        game = LiveGame(context, record)
    routes.play(context, game)
