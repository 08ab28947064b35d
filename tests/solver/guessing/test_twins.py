from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.guessing.twins import free_guess
from minesweeper.solver.guessing.unknowns import Unknowns
from minesweeper.solver.odds import odds
from minesweeper.solver.work import finish
from tests.solver.every_layout import stuck_position, wins_by_first_move


def test_a_free_guess_is_as_good_as_perfect_play():
    found = 0
    for seed in range(150):
        position = stuck_position(seed)
        place = finish(free_guess(Unknowns(finish(odds(position))), Budget(10_000)))
        if place is not None:
            wins = wins_by_first_move(position)
            assert wins[position.grid.cell(place)] == max(wins.values()), position
            found += 1
    assert found > 20
