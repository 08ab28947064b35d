"""The motion and the sound that a move causes."""

from minesweeper.model.board import COVERED, Board, Status
from minesweeper.model.moves import Change
from minesweeper.scenes.context import AppContext
from minesweeper.ui.board_view import BoardView

RIPPLES_FROM = 10  # cells; a click or a chord that opens fewer shows at once

# How long a wave takes to cross the view, and a cell to arrive, in milliseconds.
WAVES = {"spread": (100, 48), "loss": (800, 200), "win": (500, 200)}


def show_change(context: AppContext, view: BoardView, board: Board, change: Change) -> None:
    if not change:
        return
    event = _event(board, change)
    context.sound(event)
    if event in WAVES and not context.settings.reduced_motion:
        view.spread(board.shown_rows(), (change.exploded or change.opened)[0], *WAVES[event])
    else:
        view.show(board.shown_rows())


def _event(board: Board, change: Change) -> str:
    if board.is_over:
        return "win" if board.status is Status.WON else "loss"
    if change.opened:
        return "spread" if len(change.opened) >= RIPPLES_FROM else "open"
    return "flag" if change.marked and board.face(change.marked[0]) != COVERED else "unflag"
