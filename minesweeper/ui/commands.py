"""Named commands. Keys, buttons and the help screen all come from these."""

from typing import NamedTuple

import pygame

from minesweeper.engine.events import Key


class Command(NamedTuple):
    label: str
    key_name: str  # as a button shows it
    keys: tuple[int, ...]
    help: str = ""
    ctrl: bool = False
    repeats: bool = False

    def answers(self, key: Key) -> bool:
        return key.code in self.keys and key.held.ctrl == self.ctrl


def _letter(label: str, letter: str, help: str = "", *, ctrl: bool = False) -> Command:
    return Command(label, f"Ctrl+{letter}" if ctrl else letter, (ord(letter.lower()),), help, ctrl)


ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}

CURSOR = Command("", "Arrows", tuple(ARROWS), "Move the cursor; with Shift, five cells")
OPEN = Command("", "Space", (pygame.K_SPACE, *ENTER_KEYS), "Open the cell, or chord a number")
FLAG = _letter("", "F", "Flag the cell at the cursor or pointer")
FLAG_MODE = _letter("Flag", "G", "Flag mode: a left click flags")
NEW_GAME = Command("New game", "R", (pygame.K_r, pygame.K_F2), "New game; F2 does the same")
PAUSE = _letter("Pause", "P", "Pause and resume")
MENU = Command("Menu", "Esc", (pygame.K_ESCAPE,), "Menu; the game is kept")
ZOOM_IN = Command(
    "", "+", (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), "Zoom in", repeats=True
)
ZOOM_OUT = Command("", "−", (pygame.K_MINUS, pygame.K_KP_MINUS), "Zoom out", repeats=True)
ZOOM_FIT = Command("", "0", (pygame.K_0, pygame.K_KP_0), "Fit the board to the window")

HINT = _letter("Hint", "H", "A hint, then each step of its proof")
HINT_BACK = Command("", "Backspace", (pygame.K_BACKSPACE,), "The step before")
ODDS = _letter("Odds", "O", "Each cell’s chance of a mine")
UNDO = _letter("Undo", "U", "Take back the fatal move")
RETRY = _letter("Retry", "T", "Try the same board again")
REVIEW = _letter("Review", "V", "Review the game that has ended")
SAVE = _letter("Save", "S", "Save the game to a file")
EXPORT = _letter("", "E", "Save it as EVF, for other programs")
FEWER_MINES = _letter("Fewer mines", "F")
CLASSIC_BOARD = _letter("Classic board", "C")

PLAY_BACK = Command("", "Space", (pygame.K_SPACE, pygame.K_p), "Play and pause")
STEP_BACK = Command("", "←", (pygame.K_LEFT,), "One move back", repeats=True)
STEP_ON = Command("", "→", (pygame.K_RIGHT,), "One move on", repeats=True)
LAST_MARK = Command("", "↑", (pygame.K_UP, pygame.K_PAGEUP), "The mark before", repeats=True)
NEXT_MARK = Command("", "↓", (pygame.K_DOWN, pygame.K_PAGEDOWN), "The next mark", repeats=True)
TO_START = Command("", "Home", (pygame.K_HOME,), "The start")
TO_END = Command("", "End", (pygame.K_END,), "The end")
SPEED = _letter("Speed", "X", "Change the speed")
PLAY_ON = _letter("Play on", "C", "Play on from this move")

HELP = Command("How to play", "F1", (pygame.K_F1,), "Rules and keys")
FULL_SCREEN = Command("", "F11", (pygame.K_F11,), "Full screen")
MUTE = _letter("", "M", "Sound on and off")
COPY = _letter("", "C", "Copy the board’s code", ctrl=True)
PASTE = _letter("", "V", "Play the code on the clipboard", ctrl=True)
QUIT = _letter("", "Q", "Quit; the game is kept", ctrl=True)

BACK = Command("Back", "Esc", (pygame.K_ESCAPE,))
CONTINUE = Command("Continue", "P", (pygame.K_p, pygame.K_ESCAPE))
CARDS = [Command("", str(n), (ord(str(n)), pygame.K_KP_1 + n - 1)) for n in range(1, 6)]
NO_GUESS = _letter("No guessing", "N")
DAILY = _letter("Daily board", "D")
STATISTICS = _letter("Statistics", "S")
SETTINGS = _letter("Settings", "E")
LICENCES = _letter("Licences", "L")
START = Command("Play", "Enter", ENTER_KEYS)
NEWER = Command("", "[", (pygame.K_LEFTBRACKET,), repeats=True)
OLDER = Command("", "]", (pygame.K_RIGHTBRACKET,), repeats=True)
CLEAR = Command("Clear history", "Del", (pygame.K_DELETE,))
KEEP = _letter("Keep", "K")
CONFIRM = _letter("Delete", "Y")

KEY_GROUPS = {
    "Playing": [CURSOR, OPEN, FLAG, FLAG_MODE, NEW_GAME, PAUSE, MENU, ZOOM_IN, ZOOM_OUT, ZOOM_FIT],
    "The coach": [HINT, HINT_BACK, ODDS, UNDO, RETRY, REVIEW, SAVE, EXPORT],
    "In a review": [
        *(PLAY_BACK, STEP_BACK, STEP_ON, LAST_MARK, NEXT_MARK),
        *(TO_START, TO_END, SPEED, PLAY_ON),
    ],
    "Anywhere": [HELP, FULL_SCREEN, MUTE, COPY, PASTE, QUIT],
}
