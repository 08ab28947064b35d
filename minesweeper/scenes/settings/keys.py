"""Changing the keys: choose a command, then press its new key."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from minesweeper.engine.events import Click, Key
from minesweeper.language import say
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.page import Page
from minesweeper.ui.keys import commands, rebinding
from minesweeper.ui.keys.keymap import Command, declare, shown
from minesweeper.ui.painter import SMALL, STRONG, Painter
from minesweeper.ui.themes import ink_on
from minesweeper.ui.widgets.basic import Column, State, Text, Widget
from minesweeper.ui.widgets.controls import BUTTON_HEIGHT, Button, Control
from minesweeper.ui.widgets.key_table import draw_key_row, key_table

RESET = declare("keys.reset", "Reset all", "Del")


@dataclass
class KeyRow(Control):
    command: Command
    is_listening: bool
    is_rival: bool

    def draw(self, paint: Painter, state: State) -> None:
        theme, command = paint.theme, self.command
        if self.is_listening:
            paint.box(self.rect, theme.accent, 7)
            prompt = say("Press the key for “{meaning}”", meaning=command.help)
            Text(self.rect.inflate(-20, 0), prompt, STRONG, ink_on(theme.accent)).draw(paint, state)
            return
        if self.is_rival:
            paint.box(self.rect, theme.danger, 7)
            paint.box(self.rect.inflate(-4, -4), theme.panel, 5)
        elif state.hovered or state.focused:
            self.draw_plate(paint, state, theme.panel, 7)
        draw_key_row(command.key_names, command.help, paint, self.rect)


class KeysScene(Page):
    title = "Keys"
    widest = 900

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        context.scenes.load_all()  # a new key may collide with one that any of them declares
        self._listening: Command | None = None
        self._contested = ""  # a key that was pressed for it, and that another command has

    def content(self, column: Column) -> list[Widget]:
        top = column.take(BUTTON_HEIGHT, 12)
        advice = say("Choose a row, then press its new key.")
        reset = partial(self.context.change, keys={}) if self.context.settings.keys else None
        groups = {
            title: list(filter(commands.can_rebind, group))
            for title, group in commands.KEY_GROUPS.items()
        }
        return [
            Text(top.move_to(w=top.w - 150), advice, SMALL, self.paint.theme.quiet),
            Button(top.move_to(x=top.right - 140, w=140), RESET, reset),
            *key_table(column, groups, self._row),
        ]

    def keypressed(self, key: Key) -> None:
        if self._listening is None:
            super().keypressed(key)
        elif commands.BACK.answers(key) or "Tab" in key.names:
            self._stop_listening()
        elif key.names and not key.repeated:
            self._offer(self._listening, key.names[0])

    def mousepressed(self, click: Click) -> None:
        self._stop_listening()
        super().mousepressed(click)

    def focuslost(self) -> None:
        super().focuslost()
        self._stop_listening()

    def _row(self, rect: FRect, command: Command) -> Widget:
        listening = self._listening
        is_rival = bool(listening and command in rebinding.rivals(listening, self._contested))
        listen = partial(self._listen, command)
        # Named by the id, since a control named by a command would answer to that command's key.
        return KeyRow(rect, command.id, listen, command, command == listening, is_rival)

    def _listen(self, command: Command) -> None:
        self._listening = command

    def _stop_listening(self) -> None:
        if self._contested:
            self.context.dismiss_notice()
        self._listening, self._contested = None, ""

    def _offer(self, command: Command, key: str) -> None:
        rivals, changed = rebinding.rivals(command, key), rebinding.keys_after(command, key)
        if changed and (not rivals or key == self._contested):
            self.context.change(keys=rebinding.as_setting(changed))
            self._stop_listening()
            return
        self._contested = key
        meaning = rivals[0].help or rivals[0].label
        title = (
            "{key} already means “{meaning}”." if meaning else "{key} is taken on another screen."
        )
        text = (
            "Press {key} again to swap the two, another key to use that, or {back} to cancel."
            if changed
            else "Press another key, or {back} to cancel."
        )
        blanks = {"key": shown(key), "meaning": meaning, "back": commands.BACK.key_name}
        self.context.notify(say(title, **blanks), say(text, **blanks))
