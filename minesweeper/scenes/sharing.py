"""Boards and games on their way in and out of the window.

The file formats are imported when first wanted: they would delay every start by 10 ms.
"""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from minesweeper.engine import clipboard
from minesweeper.engine.jobs import in_thread
from minesweeper.language import say
from minesweeper.model.board import Board
from minesweeper.model.record import Aid, Origin, Record
from minesweeper.scenes.context import AppContext
from minesweeper.scenes.routes import Route
from minesweeper.solver.work import Work
from minesweeper.storage import folders
from minesweeper.ui import commands
from minesweeper.ui.message_bar import Message
from minesweeper.ui.words import sentence


def open_record(context: AppContext, record: Record) -> None:
    """Review a game, or play a board. One with no mines yet is just a size to play."""
    if record.layout is None:
        context.play(context.games.new(record.level, record.rules))
    elif record.moves:
        context.scenes.reset()
        context.review(record)
    else:
        context.play(context.games.on_known_board(record))


def open_dropped(context: AppContext, paths: list[Path]) -> None:
    from minesweeper.formats import files

    context.dismiss_notice()
    if len(paths) > 1 or os.path.isdir(paths[0]):  # noqa: PTH112 (this one never raises)
        context.scenes.open(Route.IMPORT, paths)
        return
    context.wait_for(
        Message("Opening the file…"),
        in_thread(partial(files.load, paths[0])),
        partial(open_record, context),
        lambda error: context.notify("That file cannot be opened.", sentence(error)),
    )


def paste(context: AppContext) -> None:
    from minesweeper.formats.text import read_text

    try:
        record = read_text(clipboard.read())
    except (ValueError, pygame.error) as error:
        context.notify("The clipboard holds no board.", sentence(error))
    else:
        open_record(context, record)


def copy(context: AppContext, record: Record, board: Board) -> None:
    from minesweeper.formats import code

    if record.layout is None:
        context.notify("Open a cell first.", "A board has no mines, and so no code, until then.")
        return
    if record.daily and not board.is_over:
        context.notify("Finish the daily board first.", "Its code would give the mines away.")
        return
    try:
        pygame.scrap.put_text(code.encode(record))
    except pygame.error as error:
        context.notify("The code could not be copied.", sentence(error))
    else:
        text = say("Send it to anyone: {key} plays this board.", key=commands.PASTE.key_name)
        context.notify("The board’s code is copied.", text)


def save(context: AppContext, record: Record, extension: str = ".sweep") -> None:
    context.wait_for(
        Message("Saving the game…"),
        _saving(context, record, extension),
        lambda path: context.notify("The game is saved.", say("It is in {path}", path=path)),
        partial(_tell_failure, context),
        can_cancel=False,
    )


def save_win(context: AppContext, record: Record) -> None:
    """As EVF and without a word, unless it is a game that EVF cannot hold."""
    if not (record.position or Aid.UNDO in record.aids):
        work = _saving(context, record, ".evf")
        context.jobs.start(work, failed=partial(_tell_failure, context)).step()


def _saving(context: AppContext, record: Record, extension: str) -> Work[Path]:
    from minesweeper.formats import files

    stem = f"{record.level.name} {context.games.calendar():%Y-%m-%d %H.%M.%S}"
    if record.origin is Origin.OWN and not record.player:
        record = replace(record, player=context.settings.player_name)
    return in_thread(partial(files.save_new, record, folders.save_folder(), stem, extension))


def _tell_failure(context: AppContext, error: ValueError) -> None:
    context.notify("The game could not be saved.", sentence(error))
