"""What the screens about past games share: naming a category, and opening a game."""

from functools import partial

from minesweeper.engine.jobs import in_thread
from minesweeper.language import say
from minesweeper.model.level import STANDARD_LEVELS, Level
from minesweeper.model.record import Record
from minesweeper.scenes.common.context import AppContext
from minesweeper.scenes.common.game_names import GRADES, VARIANTS
from minesweeper.storage.statistics import Category, Entry
from minesweeper.ui import words
from minesweeper.ui.widgets.message_bar import Message

UNREADABLE = "Your saved games cannot be read."


def level_name(level: Level) -> str:
    if level in STANDARD_LEVELS:
        return level.name
    return say("{width}×{height}/{mines}", **level._asdict())


def category_name(category: Category) -> str:
    if category.daily:
        return say("Daily board")
    rules = GRADES[category.grade] if category.grade else VARIANTS[category.variant]
    return words.DOT.join([level_name(category.level), say(rules)])


def review(context: AppContext, entry: Entry) -> None:
    def show(record: Record | None) -> None:
        if record:
            context.review(record)
        else:
            context.notify(
                say("That game cannot be opened."), say("Its record is damaged or gone.")
            )

    loading = in_thread(partial(context.store.game, entry.id))
    context.wait_for(Message(say("Opening the game…")), loading, show)
