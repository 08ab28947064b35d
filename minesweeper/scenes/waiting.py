"""What shows while slow work holds up the next screen."""

from pygame import FRect

from minesweeper.engine.jobs import Job
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.screen import Screen, Shortcuts
from minesweeper.ui.keys import commands
from minesweeper.ui.painter import CENTRE, HEADING, SMALL
from minesweeper.ui.widgets.basic import Column, Panel, Text, Widget
from minesweeper.ui.widgets.controls import BUTTON_HEIGHT, Button
from minesweeper.ui.widgets.message_bar import Message


class WaitingScene(Screen):
    def __init__(self, context: AppContext, message: Message, cancellable: Job | None) -> None:
        super().__init__(context)
        self._message = message
        self._cancellable = cancellable

    def widgets(self) -> list[Widget]:
        height = 120 + (BUTTON_HEIGHT + 8) * bool(self._cancellable)
        panel = FRect(0, 0, 460, height).move_to(center=self.paint.bounds.center)
        lines = Column(panel.inflate(-48, -48))
        widgets = [
            Panel(panel),
            Text(lines.take(30, 4), self._message.title, HEADING, align=CENTRE),
            Text(lines.take(38, 8), self._message.text, SMALL, self.paint.theme.quiet, CENTRE),
        ]
        if self._cancellable:
            place = lines.take(BUTTON_HEIGHT).inflate(-280, 0)
            widgets.append(Button(place, commands.BACK, self._cancel, label="Cancel"))
        return widgets

    def shortcuts(self) -> Shortcuts:
        """None that leads to another scene, since the work will do so when it ends."""
        offered = super().shortcuts()
        return {command: offered[command] for command in (commands.FULL_SCREEN, commands.QUIT)}

    def _cancel(self) -> None:
        if self._cancellable:
            self._cancellable.cancel()
            self.context.scenes.pop()
