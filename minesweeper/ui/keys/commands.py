"""The commands of the board and the menu, and those that several screens share.

A command that only one other screen has is declared in that screen's module.
"""

import pygame

from minesweeper.engine.events import Key
from minesweeper.ui.keys.keymap import Command, declare

ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}

CURSOR_STEPS = {
    declare("cursor_left", "", "Left", help="Cursor left; with Shift, five cells"): (-1, 0),
    declare("cursor_right", "", "Right", help="Cursor right"): (1, 0),
    declare("cursor_up", "", "Up", help="Cursor up"): (0, -1),
    declare("cursor_down", "", "Down", help="Cursor down"): (0, 1),
}
OPEN = declare("open", "", "Space", "Enter", help="Open the cell, or chord a number")
FLAG = declare("flag", "", "F", help="Flag the cell")
FLAG_MODE = declare("flag_mode", "Flag", "G", help="Flag mode: a left click flags")
NEW_GAME = declare("new_game", "New game", "R", "F2", help="New game")
PAUSE = declare("pause", "Pause", "P", help="Pause and resume")
MENU = declare("menu", "Menu", "Esc", help="Menu; the game is kept")
ZOOM_IN = declare("zoom_in", "", "+", "=", help="Larger cells", repeats=True)
ZOOM_OUT = declare("zoom_out", "", "-", help="Smaller cells", repeats=True)
ZOOM_FIT = declare("zoom_fit", "", "0", help="Fit the board to the window")

HINT = declare("hint", "Hint", "H", help="A hint, then each step of its proof")
HINT_BACK = declare("hint_back", "Back", "Backspace", help="The step before")
WHY = declare("why", "Why?", "W", help="Ask about one cell")
ODDS = declare("odds", "Odds", "O", help="Each cell’s chance of a mine")
UNDO = declare("undo", "Undo", "U", help="Take back the fatal move")
RETRY = declare("retry", "Retry", "T", help="Try the same board again")
REVIEW = declare("review", "Review", "V", help="Review the game")
SAVE = declare("save", "Save", "S", help="Save the game to a file")
EXPORT = declare("export", "", "E", help="Save it for other programs")
FEWER_MINES = declare("fewer_mines", "Fewer mines", "F")
CLASSIC_BOARD = declare("classic_board", "Classic board", "C")

PLAY_BACK = declare("play_back", "", "Space", "P", help="Play and pause")
STEP_BACK = declare("step_back", "", "Left", help="One move back", repeats=True)
STEP_ON = declare("step_on", "", "Right", help="One move on", repeats=True)
LAST_MARK = declare("last_mark", "", "Up", "PgUp", help="The mark before", repeats=True)
NEXT_MARK = declare("next_mark", "", "Down", "PgDn", help="The next mark", repeats=True)
TO_START = declare("to_start", "", "Home", help="The start")
TO_END = declare("to_end", "", "End", help="The end")
SPEED = declare("speed", "Speed", "X", help="Change the playback speed")
PUZZLE = declare("puzzle", "Puzzle", "Z", help="Make a puzzle of this mark")
SPEED_COACH = declare("speed_coach", "Speed coach", "A", help="Where the time and the clicks went")
PLAY_ON = declare("play_on", "Play on", "C", help="Play on from this move")

HELP = declare("help", "How to play", "F1", help="Rules and keys")
FULL_SCREEN = declare("full_screen", "", "F11", "Alt+Enter", help="Full screen")
MUTE = declare("mute", "", "M", help="Sound on and off")
COPY = declare("copy", "", "Ctrl+C", help="Copy the board")
PASTE = declare("paste", "", "Ctrl+V", help="Play the board on the clipboard")
QUIT = declare("quit", "", "Ctrl+Q", help="Quit; the game is kept")

PRESS = declare("press", "", "Space", "Enter")  # the control in focus
BACK = declare("back", "Back", "Esc")
CONTINUE = declare("continue", "Continue", "P", "Esc")
CARDS = [declare(f"card_{number}", "", str(number)) for number in range(1, 6)]
RULES = declare("rules", "Rules", "N")
GRADE = declare("grade", "Logic", "G")
LEARN = declare("learn", "Learn", "L")
DAILY = declare("daily", "Daily board", "D")
STATISTICS = declare("statistics", "Statistics", "S")
SETTINGS = declare("settings", "Settings", "E")
KEYS = declare("keys", "Change keys", "K")
START = declare("start", "Play", "Enter")

_ZOOM = [ZOOM_IN, ZOOM_OUT, ZOOM_FIT]
_PLAYING = [OPEN, FLAG, FLAG_MODE, NEW_GAME, PAUSE, MENU]
_COACH = [HINT, HINT_BACK, WHY, ODDS]
_ENDED = [UNDO, RETRY, REVIEW]
_SAVING = [SAVE, EXPORT]
_REVIEW = [PLAY_BACK, STEP_BACK, STEP_ON, LAST_MARK, NEXT_MARK, TO_START, TO_END, SPEED]
_FROM_A_REVIEW = [PLAY_ON, PUZZLE, SPEED_COACH]
ANYWHERE = [HELP, FULL_SCREEN, MUTE, COPY, PASTE, QUIT]

# As the help lists them.
KEY_GROUPS = {
    "Playing": [*_PLAYING, *CURSOR_STEPS, *_ZOOM],
    "The coach": _COACH,
    "After a game": [*_ENDED, *_SAVING],
    "In a review": [*_REVIEW, *_FROM_A_REVIEW],
    "Anywhere": ANYWHERE,
}
# What play, game over and a review each offer. On one screen no two commands may share a key.
BOARD_SCREENS = [
    [*_ZOOM, *_COACH, *CURSOR_STEPS, *_PLAYING],
    [*_ZOOM, *_COACH, *CURSOR_STEPS, *_ENDED, *_SAVING, NEW_GAME, MENU, *CARDS[:3]],
    [*_ZOOM, *_COACH, *_REVIEW, *_FROM_A_REVIEW, *_SAVING, BACK],
]


def can_rebind(command: Command) -> bool:
    """The way out of every screen keeps its key."""
    return command != MENU and any(command in group for group in KEY_GROUPS.values())


def cursor_step(key: Key) -> tuple[int, int] | None:
    """How far right and down a key moves the cursor on a board, if it does."""
    return next((step for command, step in CURSOR_STEPS.items() if command.answers(key)), None)
