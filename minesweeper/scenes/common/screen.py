"""What every scene does with its widgets and its keys."""

from collections.abc import Hashable, Mapping
from pathlib import Path

from pygame import FRect, Rect

from minesweeper.engine.events import LEFT, Click, Key, Point
from minesweeper.engine.scene_manager import Scene
from minesweeper.language import say
from minesweeper.scenes.common import sharing
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.routes import Route
from minesweeper.ui.keys import commands
from minesweeper.ui.keys.keymap import Command, command_for
from minesweeper.ui.widgets.basic import Widget
from minesweeper.ui.widgets.controls import Callback, Control
from minesweeper.ui.widgets.focus import Focus, control_at

Shortcuts = Mapping[Command, Callback | None]


class Screen(Scene):
    def __init__(self, context: AppContext) -> None:
        self.context = context
        self.paint = context.paint
        self.focus = Focus()
        self._last_press: tuple[Point, Hashable] | None = None  # its place, and the control there

    def widgets(self) -> list[Widget]:
        """All that is on the screen, from the back to the front."""
        raise NotImplementedError

    def shortcuts(self) -> Shortcuts:
        """The commands that have a key here but no button."""
        context = self.context
        return {
            commands.HELP: lambda: context.scenes.open(Route.HELP),
            commands.FULL_SCREEN: context.window.toggle_fullscreen,
            commands.MUTE: self._mute,
            commands.PASTE: lambda: sharing.paste(context),
            commands.QUIT: context.window.ask_to_close,
        }

    def draw(self) -> None:
        paint, window = self.paint, self.context.window
        paint.fill(paint.bounds, paint.theme.background)
        widgets = self.widgets()
        for widget, state in self.focus.states(widgets, self.context.pointer):
            widget.draw(paint, state)
        focused = self.focus.control(widgets)
        window.type_into(self._in_window(focused.rect) if focused and focused.takes_text else None)

    def leave(self) -> None:
        self.focus.pressed = None

    def focuslost(self) -> None:
        self.focus.pressed = None

    def mousepressed(self, click: Click) -> None:
        if click.button != LEFT:
            return
        widgets = self.widgets()
        if click.double and self._last_press:
            place, name = self._last_press
            if getattr(control_at(widgets, place), "name", None) != name:
                return  # the first click put another button in the place of its own
        self.focus.press(widgets, click.position)
        self._last_press = (click.position, self.focus.pressed) if self.focus.pressed else None

    def mousemoved(self, position: Point) -> None:
        if self.focus.pressed:
            self.focus.drag(self.widgets(), position)

    def mousereleased(self, click: Click) -> None:
        if click.button == LEFT and self.focus.pressed:
            self._run(self.focus.release(self.widgets(), click.position))

    def keypressed(self, key: Key) -> None:
        widgets = self.widgets()
        focused = self.focus.control(widgets)
        if focused and focused.take_key(key):
            return
        if focused and not focused.click_focuses and commands.PRESS.answers(key):
            self._run(None if key.repeated else focused.action)
            return
        offered = dict(self.shortcuts())
        for widget in widgets:
            if isinstance(widget, Control) and isinstance(widget.name, Command):
                offered[widget.name] = widget.action
        if command := command_for(key, offered):
            self._run(offered[command] if command.repeats or not key.repeated else None)
        else:
            self.move_focus(widgets, key)

    def filesdropped(self, paths: list[Path]) -> None:
        sharing.open_dropped(self.context, paths)

    def move_focus(self, widgets: list[Widget], key: Key) -> None:
        self.focus.move(widgets, key)

    def _in_window(self, rect: FRect) -> Rect:
        points = self.paint.scale / self.paint.density
        return Rect([length * points for length in rect])

    def _run(self, action: Callback | None) -> None:
        if action:
            self.context.dismiss_notice()
            action()

    def _mute(self) -> None:
        self.context.toggle("sound")
        self.context.notify(
            say("Sound is on." if self.context.settings.sound else "Sound is off."),
            say("{key} switches it.", key=commands.MUTE.key_name),
        )
