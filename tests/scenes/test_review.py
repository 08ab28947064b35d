from dataclasses import replace

import pytest

from minesweeper.coach.slides import Mark
from minesweeper.model.record import Aid
from minesweeper.ui import commands
from minesweeper.ui.widgets import Text
from tests.pictures import played
from tests.scenes.boards import PICTURE, START, lose, scene_name


@pytest.fixture
def review(deal):
    """A flag, a long think, a lucky needless guess, and then a provable mine."""
    game = deal(PICTURE)
    game.click(START)
    for ms, cell, button in (
        (500, (0, 2), 3), (500, (0, 3), 1), (500, (0, 2), 3), (9000, (5, 3), 1), (500, (0, 2), 1),
    ):  # fmt: skip
        game.wait(ms)
        game.point(game.at(cell))
        game.click(cell, button)
    game.keys("v")
    return game


def test_a_review_plays_at_the_chosen_speed_and_stops_at_the_end(review):
    review.wait(720)
    assert review.board.face((0, 2)) == "F"
    review.keys("x")
    review.wait(720)
    assert review.table.clock_ms() == 2160
    review.keys("space")
    review.wait(720)
    assert review.table.clock_ms() == 2160
    review.keys("space")
    review.wait(6000)
    assert (review.board.status, review.scene.is_playing) == ("lost", False)


def test_steps_go_both_ways(review):
    review.keys("home right")
    first = review.board.rows()
    review.keys("right right left left")
    assert (review.board.rows(), review.board.status) == (first, "playing")


def test_keys_jump_between_the_marks(review):
    kinds = [moment.kind for moment in review.scene.analysis.moments]
    assert kinds == ["hesitation", "needless guess", "mistake"]
    review.keys("down")
    assert "needless" in review.message.title
    review.keys("down")
    assert "had to be a mine" in review.message.title
    review.keys("up")
    assert "needless" in review.message.title


def test_the_timeline_can_be_dragged(review):
    x, y = review.place_of("timeline")
    review.press((x, y + 8))
    assert abs(review.table.clock_ms() - 5500) < 50
    review.point((9000, y))
    assert review.board.status == "lost"


def test_the_summary_gives_the_chance_of_surviving(review):
    survival = review.scene.analysis.survival
    assert 0 < survival < 1
    assert f"{survival:.0%}" in review.message.text


def test_odds_and_proofs_are_there_at_any_move_and_mark_nothing(review):
    review.keys("home right o h")
    assert review.table.coach.odds_map[2][0] == 100
    assert Mark.CLUE in review.table.slide().marks.values()
    assert not review.table.record.aids


def test_there_is_no_proof_or_odds_before_the_first_click(review):
    review.keys("home h o")
    assert (review.table.slide(), review.table.coach.odds_map) == (None, None)


@pytest.mark.parametrize("name", ["W" * 80, "扫雷高手" * 20], ids=["Latin", "Chinese"])
def test_a_long_name_leaves_room_for_the_title(launch, name):
    game = launch(replace(played("... ... ..*", ("open", (0, 0))).record, player=name))
    assert game.message.tag.endswith("…")
    assert not any(
        w.is_cut(game.context.paint) for w in game.scene.widgets() if isinstance(w, Text)
    )


def test_a_game_played_on_from_after_an_undo_can_be_resumed(game, launch):
    lose(game)
    game.keys("u")
    game.click((0, 3))
    lose(game)
    game.keys("v end left c")
    game.click((5, 0))
    rows = game.board.rows()
    game = launch()
    assert (game.board.rows(), game.table.record.aids) == (rows, {Aid.KNOWN_BOARD})


def test_playing_on_makes_a_new_assisted_game(review):
    reviewed = review.table.record
    review.keys("down down")
    rows = review.board.rows()
    review.push(commands.PLAY_ON)
    assert (scene_name(review), review.board.rows()) == ("Play", rows)
    assert review.table.record.aids == {Aid.KNOWN_BOARD}
    review.click((0, 4))
    assert len(reviewed.moves) == 6
    assert review.board.is_open((0, 4))
