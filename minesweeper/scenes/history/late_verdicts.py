"""Verdicts that were cut short by the window closing, made up for later."""

from contextlib import suppress
from functools import partial

from minesweeper.coach.verdict import judge
from minesweeper.engine.jobs import in_thread
from minesweeper.solver.work import Work
from minesweeper.storage.history import first_attempt
from minesweeper.storage.store import Store


def judge_losses(store: Store, game_ids: list[int]) -> Work[None]:
    for game_id in game_ids:
        if record := (yield from in_thread(partial(store.game, game_id))):
            with suppress(ValueError):
                verdict = yield from judge(first_attempt(record))
                store.blame_game(game_id, verdict.kind)
