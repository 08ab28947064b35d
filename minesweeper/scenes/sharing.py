"""Boards and games on their way in and out of the window.

The file formats are imported when first wanted: they would delay every start by 10 ms.
"""

from functools import partial
from pathlib import Path

import pygame

from minesweeper.engine import clipboard
from minesweeper.engine.jobs import in_thread
from minesweeper.language import say
from minesweeper.model.board import Board
from minesweeper.model.record import Record
from minesweeper.scenes.context import AppContext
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
    context.wait_for(
        Message("Opening the file…"),
        in_thread(partial(files.load, paths[-1])),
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
    from minesweeper.formats import files

    stem = f"{record.level.name} {context.games.calendar():%Y-%m-%d %H.%M.%S}"
    context.wait_for(
        Message("Saving the game…"),
        in_thread(partial(files.save_new, record, folders.save_folder(), stem, extension)),
        lambda path: context.notify("The game is saved.", say("It is in {path}", path=path)),
        lambda error: context.notify("The game could not be saved.", sentence(error)),
        can_cancel=False,
    )
