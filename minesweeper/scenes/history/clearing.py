"""The question before the history is cleared."""

from minesweeper.engine.jobs import in_thread
from minesweeper.language import say
from minesweeper.scenes.common.page import Page
from minesweeper.ui.keys.keymap import declare
from minesweeper.ui.painter import HEADING, SMALL
from minesweeper.ui.widgets.basic import Column, Panel, Text, Widget, columns, text_height
from minesweeper.ui.widgets.controls import Button
from minesweeper.ui.widgets.message_bar import Message

KEEP = declare("clearing.keep", "Keep", "K")
CLEAR = declare("clearing.clear", "Clear", "Y")

_WARNINGS = (
    "This erases every finished and imported game on every level, with the best times and the "
    "streaks. It also erases the puzzles made from your mistakes, your puzzle progress and your "
    "best three-minute run. It cannot be undone.",
    "Your settings, finished lessons, the game in progress and your replay files are kept.",
)
PADDING = 24


class ClearHistoryScene(Page):
    title = "Clear history"
    widest = 480

    def content(self, column: Column) -> list[Widget]:
        column.take(32)
        panel = column.take(0)
        lines = Column(panel.inflate(-2 * PADDING, 0).move(0, PADDING))
        widgets: list[Widget] = [Text(lines.take(28, 8), say("Clear the whole history?"), HEADING)]
        for warning in map(say, _WARNINGS):
            place = lines.take(text_height(self.paint, warning, SMALL, lines.width), 12)
            widgets.append(Text(place, warning, SMALL, self.paint.theme.quiet))
        lines.take(8)
        keep, clear = columns(lines.take(40, PADDING), 2)
        return [
            Panel(column.take(lines.y - panel.y)),
            *widgets,
            Button(keep, KEEP, self.back, primary=True),
            Button(clear, CLEAR, self._clear, danger=True),
        ]

    def _clear(self) -> None:
        context = self.context
        importing, context.importing = context.importing, None

        def clear() -> bool:
            if importing:
                importing.cancel()
                importing.wait()
            return context.store.clear_history()

        waiting = Message(say("Clearing the history…"), say("A long one takes a few seconds."))
        context.wait_for(waiting, in_thread(clear), self._finish, can_cancel=False)

    def _finish(self, is_cleared: bool) -> None:
        self.back()
        if not is_cleared:
            cause = say("Your saved games cannot be changed just now.")
            self.context.notify(say("The history is not cleared."), cause)
