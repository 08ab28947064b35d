"""The ways between scenes. Scenes know each other only by these names; `app.py` has the table."""

from enum import Enum, auto


class Route(Enum):
    MENU = auto()
    CUSTOM = auto()
    PLAY = auto()
    GAME_OVER = auto()
    REVIEW = auto()
    MINE_TOTAL = auto()
    WAITING = auto()
    STATISTICS = auto()
    HISTORY = auto()
    HABITS = auto()
    IMPORT = auto()
    CLEAR_HISTORY = auto()
    LEARN = auto()
    LESSONS = auto()
    PUZZLES = auto()
    PROGRESS = auto()
    LESSON = auto()
    PUZZLE = auto()
    RUN = auto()
    DRILL = auto()
    SETTINGS = auto()
    KEYS = auto()
    HELP = auto()
    LICENCES = auto()
