"""Boards and games on their way in and out of the window."""

from pathlib import Path

import pygame

from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Record
from minesweeper.scenes import routes
from minesweeper.scenes.context import AppContext
from minesweeper.storage import folders
from minesweeper.ui.words import sentence


def open_file(context: AppContext, path: str) -> None:
    from minesweeper.formats import files

    try:
        record = files.load(Path(path))
    except ValueError as error:
        context.notify("That file cannot be opened.", sentence(error))
    else:
        context.dismiss_notice()
        routes.open_record(context, record)


def paste(context: AppContext) -> None:
    from minesweeper.formats.text import read_text

    try:
        record = read_text(pygame.scrap.get_text())
    except (ValueError, pygame.error) as error:
        context.notify("The clipboard holds no board.", sentence(error))
    else:
        routes.open_record(context, record)


def copy_code(context: AppContext, record: Record) -> None:
    from minesweeper.formats import code

    if record.layout is None:
        context.notify("Open a cell first.", "A board has no mines, and so no code, until then.")
        return
    if record.daily and not Playthrough(record).board.is_over:
        context.notify("Finish the daily board first.", "Its code would give the mines away.")
        return
    try:
        pygame.scrap.put_text(code.encode(record))
    except pygame.error as error:
        context.notify("The code could not be copied.", sentence(error))
    else:
        context.notify("The board’s code is copied.", "Send it to anyone: Ctrl+V plays this board.")


def save(context: AppContext, record: Record, extension: str = ".sweep") -> None:
    from minesweeper.formats import files

    stem = f"{record.level.name} {context.calendar():%Y-%m-%d %H.%M.%S}"
    try:
        path = files.save_new(record, folders.save_folder(), stem, extension)
    except ValueError as error:
        context.notify("The game could not be saved.", sentence(error))
    else:
        context.notify("The game is saved.", f"It is in {path}")
