import pytest

from minesweeper.api.game import Game, record_of
from minesweeper.model.replay import board_after
from tests.pictures import layout_of

LAYOUT = layout_of(".... .*.. ...* ..*.")


def after_a_forced_guess(**options):
    game = Game(LAYOUT, **options)
    game.open((0, 0))
    game.open((1, 1))
    return game


def test_only_a_fair_game_moves_its_mines():
    plain, fair = after_a_forced_guess(), after_a_forced_guess(fair=True, seed=1)
    assert (plain.status, plain.layout) == ("lost", LAYOUT)
    assert fair.status == "playing"
    assert (1, 1) not in fair.layout.mines
    assert board_after(record_of(fair)).rows() == fair.rows()


def test_the_seed_fixes_where_they_go():
    first, again, other = (after_a_forced_guess(fair=True, seed=n).layout for n in (1, 1, 2))
    assert first == again != other


def test_a_move_that_was_left_to_luck_is_counted(monkeypatch):
    monkeypatch.setattr("minesweeper.solver.odds.STEPS", 1)
    game = after_a_forced_guess(fair=True)
    assert (game.status, game.unjudged_moves) == ("lost", 1)


@pytest.mark.parametrize("seed", ["1", 1.0, True])
def test_a_bad_seed_is_named(seed):
    with pytest.raises(ValueError, match="a seed is a whole number"):
        Game(LAYOUT, fair=True, seed=seed)
