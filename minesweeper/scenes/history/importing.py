"""Importing replays: its progress, what was refused, and which names are the player's."""

import os
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from minesweeper.engine.events import Key
from minesweeper.engine.jobs import in_thread
from minesweeper.formats.names import clean
from minesweeper.language import say, say_count
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.page import Page
from minesweeper.scenes.common.routes import Route
from minesweeper.storage.library.importing import Import, Skipped
from minesweeper.storage.library.players import Player, most_imported, players, set_own
from minesweeper.storage.library.selection import Source
from minesweeper.ui import words
from minesweeper.ui.figures.charts import draw_progress
from minesweeper.ui.keys import commands
from minesweeper.ui.keys.keymap import declare
from minesweeper.ui.painter import CENTRE, HEADING, SMALL, STRONG
from minesweeper.ui.widgets.basic import (
    GAP,
    Column,
    Drawing,
    Panel,
    Text,
    Widget,
    spread,
    text_height,
)
from minesweeper.ui.widgets.controls import BUTTON_HEIGHT, Button, Tile, command_button
from minesweeper.ui.widgets.message_bar import Message
from minesweeper.ui.widgets.text_field import TextField

CANCEL = declare("import.cancel", "Cancel", "C")
GAMES = declare("import.games", "See the games", "A")

WATCH_MS = 100
LISTED = 20  # names or refusals at a time
LONGEST_PATH = 4096
PATH_FIELD = "path"

_INVITATION = (
    "Drop a folder of replays, or several files, on this window.\n"
    "It reads AVF, RMV, EVF, MVF, RAWVF and this game’s own files.\n"
    "Your files are not changed, and no game is added twice."
)
_ABOUT_NAMES = (
    "Their games count in your statistics and records, by the dates they were played. "
    "The others can only be reviewed."
)


class ImportScene(Page):
    """The import runs in a thread of its own, and goes on when the player leaves."""

    title = "Import replays"

    def __init__(self, context: AppContext, paths: list[Path]) -> None:
        super().__init__(context)
        self.path = ""
        self.players: list[Player] = context.store.read(players, [])
        self._first = {"names": 0, "refusals": 0}  # of each list, the first that is shown
        self._seen: tuple[Import, bool] | None = None
        if not (context.importing or self.players):  # so the field is in view
            self.focus.name = PATH_FIELD
        self._start(paths)

    def enter(self) -> None:
        self.players = self.context.store.read(players, [])

    def rest_ms(self) -> int | None:
        run = self.context.importing
        return WATCH_MS if run and self._seen != (run, True) else None

    def keypressed(self, key: Key) -> None:
        if self.focus.name == PATH_FIELD and key.code in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self._start_typed()
        elif not (key.repeated and key.text and not self.path):  # the key that led here is held
            super().keypressed(key)

    def filesdropped(self, paths: list[Path]) -> None:
        self._start(paths)

    def header_buttons(self) -> list[Button]:
        return [command_button(GAMES, self._see_games if self.players else None)]

    def content(self, column: Column) -> list[Widget]:
        run = self.context.importing
        if run and self._seen != (now := (run, run.is_done)):
            self._seen = now
            self.enter()
        is_running = run and not run.is_done
        widgets = self._status(column, run) if run else []
        if not is_running:
            widgets += self._names(column) if self.players else []
        widgets += self._refusals(column, run) if run and run.refused else []
        if not is_running:
            widgets += self._invitation(column, is_first=not widgets)
        return widgets

    def _start(self, paths: list[Path]) -> None:
        context, running = self.context, self.context.importing
        if paths and not (running and running.take_on(paths)):
            context.importing = run = Import(context.store, paths)
            run.start(lambda: context.after_drawing.append(partial(_announce, context, run)))
            self._first["refusals"], self.scroll, self.focus.name = 0, 0, None

    def _start_typed(self) -> None:
        """File managers put quotes around a path that they copy."""
        if text := self.path.strip().strip("\"'"):
            self.path, self.focus.name = "", None
            self._start([Path(os.path.expanduser(text))])  # noqa: PTH111 (Path's can raise)

    def _status(self, column: Column, run: Import) -> list[Widget]:
        panel = column.take(84 if run.is_done else 124, 16)
        lines = Column(panel.inflate(-40, -32))
        widgets: list[Widget] = [
            Panel(panel),
            Text(lines.take(28, 2), _headline(run), HEADING),
            Text(lines.take(22, 6), _counts(run), SMALL, self.paint.theme.quiet),
        ]
        if not run.is_done:
            bar, cancel = spread(lines.take(BUTTON_HEIGHT), [lines.width - 120, 104], 16)
            widgets += [
                Drawing(bar, partial(draw_progress, run.handled / max(run.total, 1))),
                Button(cancel, CANCEL, None if run.is_cancelled else run.cancel),
            ]
        return widgets

    def _names(self, column: Column) -> list[Widget]:
        widgets = self._section(column, say("Which of these names are yours?"), say(_ABOUT_NAMES))
        shown, pager = self._part(column, "names", len(self.players))
        for player in self.players[shown]:
            name = player.name or say("No name")
            games = say_count(player.games, "{count} game", "{count:,} games")
            place, toggle = column.take(54, 6), partial(self._toggle, player)
            widgets.append(Tile(place, ("name", player.name), toggle, name, games, player.is_own))
        column.take(10)
        return widgets + pager

    def _refusals(self, column: Column, run: Import) -> list[Widget]:
        count = len(run.refused)
        title = say_count(count, "{count} file was skipped", "{count:,} files were skipped")
        widgets = self._section(column, title)
        shown, pager = self._part(column, "refusals", count)
        widgets += [self._line(column, _why(refusal)) for refusal in run.refused[shown]]
        column.take(10)
        return widgets + pager

    def _invitation(self, column: Column, *, is_first: bool) -> list[Widget]:
        title = say("Bring your games from other programs" if is_first else "Import more")
        target = column.take(240 if is_first else 124, 12)
        lines = Column(target.move_to(h=92, center=target.center))
        field, button = spread(column.take(40), [column.width - 110, 110 - GAP])
        change, prompt = partial(setattr, self, "path"), say("Or type or paste a path")
        start = self._start_typed if self.path.strip() else None
        return [
            Panel(target),
            Text(lines.take(28, 6), title, HEADING, align=CENTRE),
            Text(lines.take(58), say(_INVITATION), SMALL, self.paint.theme.quiet, CENTRE),
            TextField(
                field, PATH_FIELD, self.path, change, placeholder=prompt, longest=LONGEST_PATH
            ),
            Button(button, commands.START, start, label=say("Import"), primary=True),
        ]

    def _section(self, column: Column, title: str, text: str = "") -> list[Widget]:
        heading = Text(column.take(26, 2), title, STRONG)
        return [heading, self._line(column, text)] if text else [heading]

    def _line(self, column: Column, text: str) -> Widget:
        place = column.take(text_height(self.paint, text, SMALL, column.width), 6)
        return Text(place, text, SMALL, self.paint.theme.quiet)

    def _part(self, column: Column, name: str, count: int) -> tuple[slice, list[Widget]]:
        """Which items of a list are shown, and buttons that lead to the others."""
        first = self._first[name]
        if count <= LISTED:
            return slice(None), []
        row = column.take(30, 6)
        span = say("{first:,}–{last:,}", first=first + 1, last=min(first + LISTED, count))
        widgets: list[Widget] = [Text(row, span, SMALL)]
        for x, icon, to in (-106, "left", first - LISTED), (-50, "right", first + LISTED):
            turn = partial(self._first.update, {name: to}) if 0 <= to < count else None
            widgets.append(
                Button(FRect(row.right + x, row.y, 50, row.h), (name, icon), turn, icon=icon)
            )
        return slice(first, first + LISTED), widgets

    def _toggle(self, player: Player) -> None:
        if not any(other.is_own for other in self.players):
            self.context.change(details=True)  # whoever keeps replays knows the speed figures
        change = partial(set_own, name=player.name, is_own=not player.is_own)
        work = in_thread(partial(self.context.store.commit, change, slow=True))
        waiting = Message(say("Counting the games…"), say("A large library takes a few seconds."))
        self.context.wait_for(waiting, work, lambda _: self.enter(), can_cancel=False)

    def _see_games(self) -> None:
        if category := self.context.store.read(most_imported, None):
            self.context.scenes.open(Route.HISTORY, category, Source.ALL)


def _announce(context: AppContext, run: Import) -> None:
    if run is context.importing and not isinstance(context.scenes.top, ImportScene):
        context.notify(_headline(run), _counts(run))


def _why(refusal: Skipped) -> str:
    """Years of replays lie in many folders, in which the same names recur."""
    folder = clean(refusal.path.absolute().parent.name)
    cause = say("{cause} (in {folder})", cause=refusal.cause, folder=folder)
    return words.sentence(ValueError(cause if folder else refusal.cause))


def _headline(run: Import) -> str:
    if not run.is_done:
        return say("Importing: {done:,} of {total:,} files", done=run.handled, total=run.total)
    if run.could_not_save:
        return say("The import stopped, since the games cannot be saved.")
    if run.is_cancelled:
        return say("The import is cancelled. What it added stays.")
    return say("The import is done." if run.total else "There were no files to import.")


def _counts(run: Import) -> str:
    counts = [
        say_count(run.added, "{count} game added", "{count:,} games added"),
        say("{count:,} already known", count=run.known),
        say("{count:,} skipped", count=len(run.refused)),
    ]
    if not run.is_done:
        counts.append(say("It goes on if you leave this page."))
    return words.DOT.join(counts)
