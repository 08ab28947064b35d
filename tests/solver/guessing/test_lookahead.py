from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.guessing.lookahead import best_by_lookahead
from minesweeper.solver.guessing.unknowns import Unknowns
from minesweeper.solver.odds import odds
from minesweeper.solver.work import finish
from tests.solver.every_layout import layouts_of, number_at, stuck_position, wins_by_first_move


def test_wins_more_than_the_lowest_risk_does():
    gain = 0
    for seed in range(150):
        position = stuck_position(seed)
        found, wins = finish(odds(position)), wins_by_first_move(position)
        place = finish(best_by_lookahead(Unknowns(found), Budget(100_000)))
        gain += wins[position.grid.cell(place)] - wins[min(found, key=found.get)]
    assert gain > 0


def test_a_dead_cell_can_show_only_one_number():
    dead = 0
    for seed in range(150):
        position = stuck_position(seed)
        grid, found, layouts = position.grid, finish(odds(position)), layouts_of(position)
        for cell in set(found) - found.mined:
            if Unknowns(found).is_dead(grid.place(cell)):
                assert len({number_at(grid, cell, m) for m in layouts if cell not in m}) == 1
                dead += 1
    assert dead > 20
