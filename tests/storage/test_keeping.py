import threading
from copy import deepcopy
from random import Random

import pytest

from minesweeper.model.board import Status
from minesweeper.model.layout import Layout
from minesweeper.model.level import MEDIUM
from minesweeper.model.moves import Action, Move
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import Aid
from minesweeper.model.rules import FAIR
from minesweeper.model.trail import Trail
from minesweeper.storage import history
from minesweeper.storage.statistics import Outcome, category_of
from tests.pictures import played
from tests.storage.games import (
    FLAGGING,
    LOSING,
    SMALL,
    UNDO,
    WINNING,
    begun,
    go_on,
    lost,
    outcomes,
    won,
)
from tests.storage.probes import eventually, notices, sql
from tools.samples import figures_of, steps


@pytest.fixture
def left_in_progress(start):
    store, play = start(), go_on(begun(started_at=5000), FLAGGING)
    store.keep(play.record)
    store.close()
    return play.record


def test_a_game_resumes_exactly_through_many_restarts(start):
    rng, store, kept = Random(1), start(), None
    for play in steps(MEDIUM, rng, Outcome.ABANDONED):
        play.record.clock_ms += 7
        if rng.random() < 0.05:
            play.record.aids.add(Aid.HINT)
        kept = kept or deepcopy(play.record)
        vars(kept).update(vars(deepcopy(play.record)))
        store.keep(kept)
        if rng.random() < 0.5:
            store.wait()
        elif rng.random() < 0.3:
            store.close()
            store = start()
            kept = store.resume()
            assert kept == play.record
    assert store.categories() == []


def test_a_game_reaches_the_disk_unprompted(store, start):
    play = begun()
    store.keep(play.record)
    store.keep(go_on(play, FLAGGING, ("open", None)).record)
    assert eventually(lambda: start().resume() == play.record)


def test_keeping_writes_only_what_is_new(store, path):
    record = begun(trail=Trail((0, n * n % 997, n) for n in range(5000))).record
    for clock_ms in 0, 0, 500, 500, 500:
        record.clock_ms = clock_ms
        store.keep(record)
        store.wait()
    [(size,)] = sql(path, "SELECT length(entry) FROM journal")
    assert size < 40


def test_the_journal_keeps_pauses_and_how_a_chord_was_played(store, start):
    play = begun()
    store.keep(play.record)
    store.wait()
    play.make(Move(50, Action.CHORD, (1, 0), both_buttons=True))
    play.record.paused = True
    store.keep(play.record)
    store.wait()
    assert start().resume() == play.record
    store.finish(go_on(play, WINNING))
    assert (store.best_game(SMALL).paused, store.best_ms(SMALL)) == (True, 1050)


def test_moves_are_stored_with_the_mines_that_they_were_made_on(store, start):
    play = played("....*\n*....", ("open", (1, 0)))
    play.record.rules = FAIR
    for mine, guess in ((0, 0), (0, 1)), ((0, 0), (1, 1)):
        store.keep(play.record)
        kept = deepcopy(play.record)
        play.lay(Layout(5, 2, [mine, (4, 0)]))  # before the writer gets to the earlier state
        go_on(play, ("open", guess))
        store.wait()
        assert start().resume() == kept
    store.finish(go_on(play, ("open", (4, 0))))
    [entry] = store.history(category_of(play.record), 0, 9)
    assert store.game(entry.id) == play.record


def test_no_read_waits_for_a_large_game_to_be_stored(store, monkeypatch):
    may_store, result_of = threading.Event(), history.result_of
    monkeypatch.setattr(history, "result_of", lambda r: may_store.wait(30) and result_of(r))
    store.finish(go_on(begun(), *[FLAGGING] * 2001, WINNING, ms=1))
    assert (outcomes(store), store.best_ms(SMALL)) == ([], 2002)
    may_store.set()
    store.wait()
    assert outcomes(store) == ["won"]


def test_a_finished_game_moves_to_the_history(store, start, path):
    play = begun(started_at=5000)
    store.keep(play.record)
    assert store.resume() is play.record
    store.keep(go_on(play, WINNING).record)
    for _ in range(2):
        store.finish(play)
        store.keep(play.record)
    assert store.resume() is None
    store.close()
    later = start()
    assert later.resume() is None
    [entry] = later.history(SMALL, 0, 9)
    assert (entry[:3], entry.figures) == ((1, 5000, Outcome.WON), figures_of(play.record))
    assert (later.game(1), later.game(2)) == (play.record, None)
    assert sql(path, "SELECT * FROM journal") == []


@pytest.mark.parametrize("resumed", [False, True])
def test_a_new_game_abandons_the_stored_one(left_in_progress, store, start, resumed):
    if resumed:
        store.keep(store.resume())
    assert outcomes(store) == []
    new = begun().record
    store.keep(new)
    [entry] = store.history(SMALL, 0, 9)
    assert (entry[:3], entry.figures[:3]) == ((1, 5000, Outcome.ABANDONED), (1000, 2, 1))
    assert store.game(entry.id) == left_in_progress
    assert start().resume() == new


def test_a_game_won_by_its_first_click_abandons_the_one_before(store):
    store.keep(begun().record)
    store.finish(won(ms=0))
    assert outcomes(store) == ["abandoned", "won"]
    assert store.best_ms(SMALL) == 0


def test_an_undone_loss_resumes_alive_and_stays_one_loss(store, start):
    play = lost()
    store.finish(play)
    store.blame(play.record, "needless guess")
    store.keep(go_on(play, UNDO).record)
    store.close()
    later = start()
    play = Playthrough(later.resume())
    assert (play.board.status, play.record.aids) == (Status.PLAYING, {Aid.UNDO})
    later.finish(go_on(play, LOSING))
    later.blame(play.record, "provable mine")
    later.finish(go_on(play, UNDO, WINNING))
    [entry] = later.history(SMALL, 0, 9)
    assert (entry.outcome, entry.blame, entry.assisted) == (Outcome.LOST, "needless guess", True)
    assert entry.figures == figures_of(lost().record)
    assert later.game(entry.id) == play.record
    assert (later.best_ms(SMALL), start().resume()) == (None, None)


def test_an_undone_loss_that_is_given_up_stays_a_loss(store, start):
    play = lost()
    store.finish(play)
    store.keep(go_on(play, UNDO).record)
    store.finish(won())
    assert outcomes(store) == ["lost", "won"]
    assert start().resume() is None


def test_a_game_that_ended_just_before_a_kill_counts(store, start):
    store.keep(won().record)
    store.close()
    later = start()
    assert (later.resume(), outcomes(later), later.best_ms(SMALL)) == (None, ["won"], 1000)


def test_a_record_that_cannot_be_stored_holds_up_no_other(store):
    store.finish(won(player=object()))
    store.finish(lost())
    assert outcomes(store) == ["lost"]
    assert "cannot save" in store.take_notice()


class TestTwoCopies:
    def test_both_finish_the_same_game(self, left_in_progress, start):
        first, second = start(), start()
        plays = [Playthrough(first.resume()), Playthrough(second.resume())]
        for store, play in zip((first, second), plays, strict=True):
            store.keep(go_on(play, FLAGGING).record)
            store.wait()
        for store, play, last in zip((first, second), plays, (WINNING, LOSING), strict=True):
            store.finish(go_on(play, last))
            store.wait()
        assert outcomes(first) == ["won", "lost"]
        assert [second.game(1), second.game(2)] == [play.record for play in plays]

    def test_mines_that_one_has_shown_win_the_other_no_record(self, left_in_progress, start):
        first, second = start(), start()
        plays = [Playthrough(first.resume()), Playthrough(second.resume())]
        first.finish(go_on(plays[0], LOSING))
        first.wait()
        second.finish(go_on(plays[1], WINNING))
        assert (outcomes(second), second.best_ms(SMALL)) == (["lost", "won"], None)

    def test_one_resumes_a_game_that_the_other_plays_on(self, start):
        first, play = start(), begun()
        first.keep(play.record)
        first.wait()
        second = start()
        twin = Playthrough(second.resume())
        first.keep(go_on(play, FLAGGING).record)
        first.wait()
        second.finish(go_on(twin, LOSING))
        second.wait()
        assert start().resume() == play.record
        first.finish(go_on(play, WINNING))
        assert outcomes(first) == ["won", "lost"]

    def test_nor_do_those_that_a_stale_copy_shows(self, start):
        first, play = start(), begun(started_at=5)
        first.keep(play.record)
        first.wait()
        second = start()
        twin = Playthrough(second.resume())
        first.keep(go_on(play, FLAGGING).record)
        first.wait()
        assert not first.is_given_away(play.record)
        second.finish(go_on(twin, LOSING))
        second.wait()
        assert first.is_given_away(play.record)
        first.finish(go_on(play, WINNING))
        assert first.best_ms(SMALL) is None

    @pytest.mark.parametrize("is_reviewed", [False, True])
    def test_a_game_ranks_unless_the_other_has_reviewed_it_as_abandoned(self, start, is_reviewed):
        first, second, play = start(), start(), begun(started_at=5)
        first.keep(play.record)
        first.wait()
        second.keep(begun().record)
        if is_reviewed:
            assert second.game(1).layout == play.record.layout
        second.wait()
        assert first.is_given_away(play.record) == is_reviewed
        first.finish(go_on(play, WINNING))
        assert first.best_ms(SMALL) == (None if is_reviewed else 1000)

    def test_merely_looking_at_a_game_does_not_double_it(self, left_in_progress, start):
        first, second = start(), start()
        play, seen = Playthrough(first.resume()), second.resume()
        first.finish(go_on(play, WINNING))
        first.wait()
        second.keep(seen)
        second.finish(lost())
        assert outcomes(second) == ["won", "lost"]

    def test_one_starts_anew_while_the_other_plays_on(self, left_in_progress, start):
        first, second = start(), start()
        old, new = Playthrough(first.resume()), begun()
        second.keep(new.record)
        assert outcomes(second) == ["abandoned"]
        first.keep(go_on(old, FLAGGING).record)
        first.wait()
        assert (outcomes(second), second.summary(SMALL).games) == ([], 0)
        first.finish(go_on(old, WINNING))
        first.wait()
        second.finish(go_on(new, LOSING))
        assert outcomes(second) == ["won", "lost"]
        assert (second.game(1), second.summary(SMALL).abandoned) == (old.record, 0)

    def test_both_write_at_once_from_a_first_run(self, start):
        stores = [start(), start()]
        for ms in range(60):
            play = begun()
            stores[ms % 2].keep(play.record)
            stores[ms % 2].finish(go_on(play, WINNING, ms=ms))
        for store in stores:
            store.close()
            assert not notices(store)
        entries = start().history(SMALL, 0, 99)
        assert sorted((entry.outcome, entry.time_ms) for entry in entries) == [
            ("won", ms) for ms in range(60)
        ]
