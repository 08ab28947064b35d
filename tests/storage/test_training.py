from datetime import datetime, timedelta

import pytest

from minesweeper.coach.learn.drill import Drill
from minesweeper.storage.training import Training
from tests.storage.games import lost, outcomes

NOW = datetime(2027, 1, 4, 19)
DRILL = Drill(["1F.", "11."], 1, (2, 0))


@pytest.fixture
def training(store):
    return Training(store)


def test_all_of_it_is_there_at_the_next_start(start, training):
    training.note_lesson("flags", 2)
    training.note_lesson("flags", 1)
    training.note_attempt("1-1", NOW, True, 4000)
    training.note_attempt("1-1", NOW, False, 900)
    training.note_run(NOW, 1)
    training.note_run(NOW, 2)
    training.add_drill(DRILL, 0, NOW)
    again = Training(start())
    assert again.lessons() == {"flags": 2}
    assert (again.times("1-1", 9), again.times("1-1", 1)) == ([4000, None], [None])
    assert (again.best_run(), again.due_drill(NOW).drill) == (2, DRILL)


def test_a_solved_drill_returns_after_growing_gaps_and_then_retires(training):
    training.add_drill(DRILL, 0, NOW)
    now = NOW
    for days in 1, 3, 7, 21:
        assert training.note_drill(training.due_drill(now), now, True) == timedelta(days)
        assert training.due_count(now + timedelta(days - 0.5)) == 0
        now += timedelta(days)
    assert training.note_drill(training.due_drill(now), now, True) is None
    assert training.due_count(now + timedelta(9999)) == training.next_due() == 0


def test_a_failed_drill_returns_soon_and_starts_its_gaps_afresh(training):
    training.note_drill(training.add_drill(DRILL, 0, NOW), NOW, True)
    now = NOW + timedelta(1)
    training.note_drill(training.due_drill(now), now, False)
    assert training.due_count(now) == 0
    now += timedelta(minutes=10)
    assert training.note_drill(training.due_drill(now), now, True) == timedelta(1)


def test_a_game_is_searched_once_and_a_position_kept_once(store, training):
    store.finish(lost())
    store.finish(lost())
    for _ in range(2):
        assert training.note_search(training.unsearched_game(), [DRILL], NOW)
    assert (training.unsearched_game(), training.due_count(NOW)) == (None, 1)
    assert outcomes(store) == ["lost", "lost"]


def test_clearing_the_history_keeps_only_the_lessons_even_in_mid_search(store, training):
    assert training.is_newcomer()
    store.finish(lost())
    game = training.unsearched_game()
    training.note_lesson("flags", 3)
    training.note_attempt("1-1", NOW, True, 4000)
    training.note_run(NOW, 1)
    training.add_drill(DRILL, 0, NOW)
    store.clear_history()
    training.note_search(game, [DRILL], NOW)
    assert (training.due_count(NOW), training.best_run(), training.times("1-1", 9)) == (0, 0, [])
    assert training.lessons() == {"flags": 3} and not training.is_newcomer()
