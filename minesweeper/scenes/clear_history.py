"""The question before the history is cleared."""

from minesweeper.scenes.page import Page
from minesweeper.ui import commands
from minesweeper.ui.controls import Button
from minesweeper.ui.painter import HEADING, SMALL
from minesweeper.ui.widgets import Column, Panel, Text, Widget, columns

WARNING = (
    "Every finished game on every level is deleted, with the best times and the streaks. "
    "This cannot be undone."
)


class ClearHistoryScene(Page):
    title = "Statistics"
    widest = 460

    def content(self, column: Column) -> list[Widget]:
        column.take(80)
        panel = column.take(200)
        lines = Column(panel.inflate(-48, -48))
        title, text = lines.take(28, 4), lines.take(60, 20)
        keep, delete = columns(lines.take(40), 2)
        return [
            Panel(panel),
            Text(title, "Clear the whole history?", HEADING),
            Text(text, WARNING, SMALL, self.paint.theme.quiet),
            Button(keep, commands.KEEP, self.back, primary=True),
            Button(delete, commands.CONFIRM, self._clear, danger=True),
        ]

    def _clear(self) -> None:
        self.context.store.clear_history()
        self.back()
