"""The game itself."""

from functools import partial

from pygame import FRect

from minesweeper.coach.slides import Slide
from minesweeper.engine.events import Point
from minesweeper.language import say
from minesweeper.live.live_game import SAVE_EVERY_MS, LiveGame, Refusal
from minesweeper.model.board import COVERED, Board, Status
from minesweeper.model.grid import Cell
from minesweeper.model.moves import Change, Intent
from minesweeper.model.record import Aid
from minesweeper.model.rules import CLASSIC, Rules
from minesweeper.scenes.common import sharing
from minesweeper.scenes.common.coach_panel import Role
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.game_names import GRADES
from minesweeper.scenes.common.playable_screen import PlayableScreen
from minesweeper.scenes.common.routes import Route
from minesweeper.scenes.common.screen import Shortcuts
from minesweeper.scenes.play import messages
from minesweeper.scenes.play.pending_move import PendingMove
from minesweeper.ui.board.effects import RIPPLE
from minesweeper.ui.board.frame import FIGURES_BAND, Frame
from minesweeper.ui.board.pause_cover import PauseCover
from minesweeper.ui.board.view import BoardView
from minesweeper.ui.board.viewport import Viewport
from minesweeper.ui.keys import commands
from minesweeper.ui.painter import Painter
from minesweeper.ui.widgets.basic import Widget
from minesweeper.ui.widgets.controls import Button, Callback, command_button
from minesweeper.ui.widgets.message_bar import Message

FEWER_MINES_SHARE = 0.85
RIPPLES_FROM = 10  # cells opened by one move


class PlayScene(PlayableScreen):
    """Shows the current game. It asks for moves, and draws what comes of them."""

    coach_role = Role.PLAY

    def __init__(self, context: AppContext, shows_odds: bool) -> None:
        board = context.games.current.board
        super().__init__(context, BoardView(Viewport(board.grid), board.rows()))
        self.flag_mode = context.flag_mode
        self._pending = PendingMove(context.jobs, context.clock)
        self._opens_with_odds = shows_odds
        self._show_current()

    def enter(self) -> None:
        self.context.placement.size_cells(self.viewport)
        super().enter()
        self._show_current()
        if self._opens_with_odds:
            self._opens_with_odds = False
            self.game.resume()
            self._odds()

    def _show_current(self) -> None:
        """The current game may be a new one of the same size, which keeps the zoom and cursor."""
        self._pending.cancel()
        self.game = game = self.context.games.current
        self.record = game.record
        self._pending.error = None
        self.take_up(game.board)
        self.view.show(game.board.rows())
        if game.board.status is Status.READY:
            self.flag_mode = False  # the first thing to do is to open a cell

    def restart(self, mines: int | None = None, rules: Rules | None = None) -> None:
        self.context.games.restart(mines, rules)
        self.coach.stop()
        self._show_current()

    def takes_moves(self) -> bool:
        return not (self.game.is_paused or self._pending.is_waiting or self._pending.error)

    def home_cell(self) -> Cell:
        centre = self.viewport.cell_at(self.viewport.shown.center) or (0, 0)
        return self.game.last_cell or self.record.start or centre

    def move(self, intent: Intent) -> None:
        targets = self.board.targets(intent.action, intent.cell) if intent.cell else []
        if not self.coach.shown_mines.isdisjoint(targets):  # its mark seems to ask for a click
            self.context.notify(*messages.marked_mine(intent.action))
            return
        self._pending.start(self.game.attempt(intent), self._show)
        if self._pending.is_waiting:  # a click on a board that has yet to answer is blind
            self.gestures.cancel()
            self.context.guard.arm()

    def _show(self, change: Change | Refusal) -> None:
        context, board = self.context, self.board
        if isinstance(change, Refusal):
            if change in messages.REFUSALS:
                context.notify(*messages.REFUSALS[change])
            return
        if not change:
            return
        context.dismiss_notice()
        if self.game.was_left_to_luck and not change.marked:
            context.notify(*messages.LEFT_TO_LUCK)
        context.sound(_sound_of(board, change))
        if board.is_over:
            self.coach.stop()
            context.scenes.open(Route.GAME_OVER, self.viewport, change)
            context.after_drawing.append(partial(_file, context, self.game))
        elif len(change.opened) >= RIPPLES_FROM and not context.settings.reduced_motion:
            self.view.spread(board.rows(), change.opened[0], RIPPLE)
        else:
            self.view.show(board.rows())
        self.coach.board_changed()

    # What is shown

    def message(self) -> Message:
        if (progress := self._pending.progress) is not None:
            return messages.dealing(self.record, progress)
        if self._pending.error:
            return messages.no_board(self.record.rules.grade, self._pending.nearest_grade)
        if self.game.is_paused:
            return messages.paused()
        message = self.coach.message() or messages.standing(self.game, self.flag_mode)
        at_stake = None if self.game.has_begun else self.context.games.in_progress
        return messages.with_warning(message, at_stake) if at_stake else message

    def buttons(self) -> list[Button]:
        if self._pending.progress is not None:
            return [command_button(commands.MENU, self._pending.cancel, "Cancel")]
        menu = command_button(commands.MENU, self.context.scenes.reset)
        if self._pending.error:
            return [menu, *self._other_boards()]
        paused, coach = self.game.is_paused, self.coach
        pause = self._resume if paused else self._pause if self.game.is_under_way else None
        return [
            menu,
            command_button(commands.PAUSE, pause, "Resume" if paused else "", primary=paused),
            self.flag_switch(),
            command_button(commands.ODDS, None if paused else self._odds, lit=coach.shows_odds),
            command_button(
                commands.HINT, None if paused else self._hint, coach.hint_label, primary=not paused
            ),
        ]

    def _other_boards(self) -> list[Button]:
        """The ways on, once no board could be found."""
        if grade := self._pending.nearest_grade:
            nearest = partial(self.restart, rules=self.record.rules._replace(grade=grade))
            label = say("Play {grade}", grade=GRADES[grade])
            return [command_button(commands.START, nearest, label, primary=True)]
        fewer = max(1, int(self.record.level.mines * FEWER_MINES_SHARE))
        return [
            command_button(commands.CLASSIC_BOARD, partial(self.restart, rules=CLASSIC)),
            command_button(commands.FEWER_MINES, partial(self.restart, fewer), primary=True),
        ]

    def shortcuts(self) -> Shortcuts:
        return {**super().shortcuts(), commands.NEW_GAME: self.restart}

    def clock_ms(self) -> int:
        return self.game.stopwatch.elapsed

    def mood(self) -> str:
        return "asleep" if self.game.is_paused else super().mood()

    def smiley_action(self) -> Callback:
        return self.restart

    def slide(self) -> Slide | None:
        return messages.known_cells(self.game)

    def is_board_hidden(self) -> bool:
        return self.game.is_paused

    def draw_board(self, paint: Painter, rect: FRect) -> None:
        if not self.game.is_paused:
            super().draw_board(paint, rect)

    def band_height(self) -> float:
        return FIGURES_BAND if self.context.settings.details else 0  # as at game over

    def extras(self, frame: Frame) -> list[Widget]:
        widgets: list[Widget] = []
        if self.game.is_paused:
            widgets.append(PauseCover(frame.board, "pause cover", self._resume))
        if self.context.settings.details and self.context.settings.live_counters:
            # Late, since it would add 3 ms to every start.
            from minesweeper.ui.figures.figure_strip import STRIP_HEIGHT, live_counters

            figures = self.game.playthrough.figures()._replace(time_ms=self.clock_ms())
            widgets.append(live_counters(frame.band.move_to(h=STRIP_HEIGHT), figures))
        return widgets

    def rest_ms(self) -> int | None:
        until_tick = SAVE_EVERY_MS - self.clock_ms() % SAVE_EVERY_MS
        return super().rest_ms() or (until_tick if self.game.stopwatch.running else None)

    # Input

    def leave(self) -> None:
        super().leave()
        self.context.flag_mode = self.flag_mode
        self._pause()

    def focuslost(self) -> None:
        super().focuslost()
        self._pause()

    def mousemoved(self, position: Point) -> None:
        super().mousemoved(position)
        self.game.follow_pointer(*self.viewport.in_cells(self.paint.pixel(position)))

    def _pause(self) -> None:
        self.gestures.cancel()
        self._pending.cancel()
        self.game.pause()

    def _resume(self) -> None:
        self.context.guard.arm()
        self.game.resume()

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


def _file(context: AppContext, game: LiveGame) -> None:
    """This waits for the last move to be drawn, and then has its rank drawn too."""
    game.save_if_due()
    if context.settings.save_wins and game.board.status is Status.WON:
        sharing.save_win(context, game.record)


def _sound_of(board: Board, change: Change) -> str:
    if board.is_over:
        return "win" if board.status is Status.WON else "loss"
    if change.opened:
        return "spread" if len(change.opened) >= RIPPLES_FROM else "open"
    return "unflag" if board.face(change.marked[0]) == COVERED else "flag"
