"""The game itself."""

from collections.abc import Mapping

from pygame import FRect

from minesweeper.coach.slides import Slide
from minesweeper.engine.events import LEFT, Click, Key, Point
from minesweeper.model import moves
from minesweeper.model.board import Status
from minesweeper.model.gestures import Gestures
from minesweeper.model.grid import Cell
from minesweeper.model.moves import Intent
from minesweeper.model.record import Aid, Record
from minesweeper.model.rules import CLASSIC, Rules
from minesweeper.scenes import play_messages as messages
from minesweeper.scenes import routes
from minesweeper.scenes.board_input import BoardInput
from minesweeper.scenes.board_screen import BoardScreen
from minesweeper.scenes.context import AppContext
from minesweeper.scenes.dealer import Dealer
from minesweeper.scenes.feedback import show_change
from minesweeper.scenes.live_game import SAVE_EVERY_MS, LiveGame
from minesweeper.scenes.screen import Shortcuts
from minesweeper.ui import commands
from minesweeper.ui.board_view import BoardView
from minesweeper.ui.controls import Button, Callback, command_button
from minesweeper.ui.marks import draw_cursor
from minesweeper.ui.message_bar import Message
from minesweeper.ui.painter import Painter
from minesweeper.ui.pause_cover import draw_pause_cover
from minesweeper.ui.tiles import Look

BOARD_KEYS = (commands.CURSOR, commands.OPEN, commands.FLAG)
FEWER_MINES_SHARE = 0.85


class PlayScene(BoardScreen):
    def __init__(self, context: AppContext, game: LiveGame) -> None:
        super().__init__(context, BoardView(game.board.grid, game.board.rows()))
        self.input = BoardInput(context, self.viewport, game.board)
        self.dealer = Dealer(context, game)
        self._resume_on_release = False
        self.begin(game)

    def begin(self, game: LiveGame) -> None:
        """Change to a game of the same size, keeping the zoom and the cursor."""
        self.dealer.cancel()
        self.game, self.record, self.board = game, game.record, game.board
        self.dealer = Dealer(self.context, game)
        self.input.gestures = Gestures(game.board)
        self.view.show(game.board.shown_rows())
        self.coach.stop()
        if game.board.status is Status.READY:
            self.context.flag_mode = False  # the first thing to do is to open a cell

    def restart(self, mines: int | None = None, rules: Rules | None = None) -> None:
        level = self.record.level._replace(mines=mines or self.record.level.mines)
        record = Record(level, rules=rules or self.record.rules)
        self.game.pause()
        self.begin(LiveGame(self.context, record))

    def retry(self) -> None:
        self.begin(LiveGame.on_known_board(self.context, self.record))

    def undo(self) -> None:
        self.move(Intent(moves.Action.UNDO, None))

    def move(self, intent: Intent | None) -> None:
        if intent is None or self.game.is_paused or self.dealer.is_busy:
            return
        action, cell, _ = intent
        if cell and self.record.layout is None and self.board.targets(action, cell):
            self.dealer.deal(cell, then=lambda: self.move(intent))
            return
        change = self.game.make(action, cell)
        show_change(self.context, self.view, self.board, change)
        if self.board.is_over:
            self.coach.stop()
            routes.game_over(self)
        elif change.opened or change.covered:
            self.coach.position_changed()
        elif change.marked:
            self.coach.flag_changed(change.marked[0])

    # What is shown

    def message(self) -> Message:
        if (progress := self.dealer.progress) is not None:
            return messages.searching(progress)
        if self.dealer.has_failed:
            return messages.NO_BOARD
        if self.game.is_paused:
            return messages.PAUSED
        if coached := self.coach.message():
            return coached
        if self.board.status is Status.READY and not self.context.flag_mode:
            return messages.invitation(self.record)
        return messages.under_way(self.record, self.context.flag_mode)

    def buttons(self) -> list[Button]:
        if self.dealer.progress is not None:
            return [command_button(commands.MENU, self.dealer.cancel, "Cancel")]
        menu = command_button(commands.MENU, self.context.scenes.reset)
        if self.dealer.has_failed:
            fewer = max(1, int(self.record.level.mines * FEWER_MINES_SHARE))
            return [
                menu,
                command_button(commands.CLASSIC_BOARD, lambda: self.restart(rules=CLASSIC)),
                command_button(commands.FEWER_MINES, lambda: self.restart(fewer), primary=True),
            ]
        paused, coach = self.game.is_paused, self.coach
        pause = self._toggle_pause if self.game.is_under_way else None
        return [
            menu,
            command_button(commands.PAUSE, pause, "Resume" if paused else "", primary=paused),
            Button(
                FRect(), commands.FLAG_MODE, self._toggle_flag_mode, switch=self.context.flag_mode
            ),
            command_button(commands.ODDS, None if paused else self._odds, lit=coach.shows_odds),
            command_button(
                commands.HINT, None if paused else self._hint, coach.hint_label, primary=not paused
            ),
        ]

    def shortcuts(self) -> Shortcuts:
        return {**super().shortcuts(), commands.NEW_GAME: self.restart}

    def clock_ms(self) -> int:
        return self.game.stopwatch.elapsed

    def mood(self) -> str:
        return "asleep" if self.game.is_paused else "worried" if self.input.is_pressing else "happy"

    def smiley_action(self) -> Callback:
        return self.restart

    def slide(self) -> Slide | None:
        return self.coach.slide or messages.known_cells(self.game)

    def touched_cells(self) -> Mapping[Cell, Look]:
        return {} if self.focus.pressed else self.input.looks(hover=not self.coach.odds_map)

    def draw_board(self, paint: Painter, rect: FRect) -> None:
        if self.game.is_paused:
            draw_pause_cover(paint, rect)
            return
        super().draw_board(paint, rect)
        if self.input.cursor:
            draw_cursor(paint, self.viewport, self.input.cursor)

    def rest_ms(self) -> int | None:
        until_tick = SAVE_EVERY_MS - self.clock_ms() % SAVE_EVERY_MS
        return super().rest_ms() or (until_tick if self.game.stopwatch.running else None)

    # Input

    def leave(self) -> None:
        super().leave()
        in_progress = self.context.game and self.context.game.is_under_way
        if not in_progress and (self.record.moves or self.record.layout):
            self.context.game = self.game

    def focuslost(self) -> None:
        super().focuslost()
        self.input.gestures.cancel()
        self._resume_on_release = False
        self.dealer.cancel()
        self.game.pause()

    def mousepressed(self, click: Click) -> None:
        is_on_board = self.cell_at(click.position) is not None
        if self.grabs_board(click) or not (is_on_board or self.input.gestures.held):
            super().mousepressed(click)
        if self.grabs_board(click) or self.focus.pressed:
            return
        self.focus.name = None
        if self.game.is_paused:
            self._resume_on_release = is_on_board and click.button == LEFT
        else:
            self.move(self.input.press(click))

    def mousereleased(self, click: Click) -> None:
        super().mousereleased(click)
        if self._resume_on_release:
            self._resume_on_release = False
            self.context.dismiss_notice()
            self.game.resume()
        self.move(self.input.release(click))

    def mousemoved(self, position: Point) -> None:
        super().mousemoved(position)
        self.game.follow_pointer(*self.viewport.in_cells(self.paint.pixel(position)))

    def keypressed(self, key: Key) -> None:
        if commands.CURSOR.answers(key):
            self.focus.name = None
        is_for_board = not (self.focus.name or self.dealer.has_failed or self.game.is_paused)
        if is_for_board and any(command.answers(key) for command in BOARD_KEYS):
            centre = self.viewport.cell_at(self.viewport.shown.center) or (0, 0)
            self.move(self.input.key(key, self.game.last_cell or self.record.start or centre))
        else:
            super().keypressed(key)

    def _toggle_pause(self) -> None:
        if self.game.is_paused:
            self.game.resume()
        else:
            self.focuslost()

    def _toggle_flag_mode(self) -> None:
        self.context.flag_mode = not self.context.flag_mode

    def _hint(self) -> None:
        if self._coach_may_speak(Aid.HINT):
            self.coach.hint(self.game.last_cell)

    def _odds(self) -> None:
        if self._coach_may_speak(Aid.ODDS):
            self.coach.toggle_odds()

    def _coach_may_speak(self, aid: Aid) -> bool:
        """Before a first click that is known to be safe there is nothing to give away."""
        if self.board.status is Status.READY and (self.record.start or not self.record.layout):
            self.context.notify("Open a cell first.", "Hints and odds come from the open numbers.")
            return False
        self.game.use(aid)
        return True
