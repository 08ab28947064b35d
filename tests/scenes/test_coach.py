import pytest

import minesweeper
from minesweeper.coach.slides import Mark
from minesweeper.model.level import EXPERT
from minesweeper.model.record import Aid, Record
from tests.scenes.boards import MINES, PICTURE, START, lose, scene_name, win


def ticked(game):
    return [cell for cell, mark in game.table.slide().marks.items() if mark is Mark.SAFE]


def test_a_hint_shows_the_numbers_first_and_then_a_safe_cell(game):
    game.keys("h")
    assert set(game.table.slide().marks.values()) == {Mark.CLUE}
    first = game.message
    game.keys("h backspace")
    assert game.message == first
    while game.table.coach.hint_label == "Next":
        game.keys("h")
    game.click(ticked(game)[0])
    assert (game.board.status, game.table.slide().marks) == ("playing", {})


def test_the_odds_follow_the_game_and_ignore_flags(game):
    game.flag((5, 0))
    game.keys("o")
    game.click((0, 3))
    game.settle()
    odds_map = game.table.coach.odds_map
    odds = minesweeper.odds(game.board.rows(), 4)
    assert {(x, y): odds_map[y][x] for x, y in odds} == {c: round(100 * p) for c, p in odds.items()}
    game.keys("o")
    assert game.table.coach.odds_map is None


@pytest.mark.parametrize(("keys", "aid"), [("h", Aid.HINT), ("o o", Aid.ODDS)])
def test_help_marks_the_game_for_good(game, keys, aid):
    game.keys(keys)
    win(game)
    assert (game.message.tag, game.table.record.aids) == ("Assisted", {aid})
    assert aid in game.message.text


def test_asking_before_the_first_click_costs_nothing(launch):
    game = launch(Record(EXPERT))
    game.keys("h o")
    assert game.message.title == "Open a cell first."
    assert not game.table.record.aids


@pytest.mark.parametrize(
    ("picture", "start", "flags", "fatal", "kind"),
    [
        (PICTURE, START, [], (0, 2), "provable mine"),
        (PICTURE, START, [(0, 3)], (1, 2), "wrong flag"),
        (PICTURE, START, [], (5, 4), "needless guess"),
        ("...* ....", START, [], (3, 0), "forced guess"),
    ],
)
def test_each_loss_gets_its_verdict(deal, picture, start, flags, fatal, kind):
    game = deal(picture)
    game.context.change(single_click_chords=True)
    game.click(start)
    for cell in flags:
        game.flag(cell)
    game.click(fatal)
    game.settle()
    verdict = game.scene.verdict
    assert verdict.kind == kind
    assert (game.message.title, game.table.slide()) == (verdict.slides[0].title, verdict.slides[0])


def test_the_proof_of_a_verdict_hides_the_mines_that_the_player_could_not_see(game):
    lose(game)
    game.keys("h")
    assert game.table.slide() == game.scene.verdict.slides[1]
    assert "M" not in "".join(game.table.view.rows)


def test_undo_takes_back_the_fatal_move_and_the_clock_goes_on(game):
    rows = game.board.rows()
    game.wait(2000)
    lose(game)
    game.keys("u")
    game.wait(1000)
    assert (scene_name(game), game.table.view.rows, game.table.clock_ms()) == ("Play", rows, 3000)
    assert game.table.record.aids == {Aid.UNDO}


def test_after_an_undo_the_hint_does_not_send_the_player_to_the_same_mine(deal):
    game = deal("...* ....")
    game.click(START)
    lose(game)
    game.keys("u h")
    assert game.table.slide().marks == {(3, 0): Mark.MINE, (3, 1): Mark.SAFE}
    assert game.message.text == "Given the mine that you hit, the ticked cell is safe."


def test_a_mine_that_was_hit_stays_marked_and_counts_in_the_odds(game):
    game.click((5, 4))
    game.keys("u o")
    assert game.table.slide().marks == {(5, 4): Mark.MINE}
    assert game.table.coach.odds_map[4][5] == 100


def test_pointing_at_a_cell_does_not_hide_its_odds(game):
    game.keys("o")
    before = game.picture.get_buffer().raw
    game.point(game.at((5, 0)))
    assert game.picture.get_buffer().raw == before


def test_taking_off_the_flag_that_a_hint_calls_wrong_ticks_its_cell(game):
    game.flag((0, 3))
    game.keys("h")
    assert "wrong" in game.message.text
    game.flag((0, 3))
    assert game.table.slide().marks == {(0, 3): Mark.SAFE}


def test_a_retry_has_the_same_mines_and_is_assisted(game):
    lose(game)
    game.keys("t")
    assert (game.board.status, game.board.layout.mines) == ("ready", set(MINES))
    assert (ticked(game), game.table.record.aids) == ([START], {Aid.KNOWN_BOARD})
