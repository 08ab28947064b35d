from math import comb

import pytest

from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.weights import binomials, mine_chance, share, whole_numbers
from minesweeper.solver.work import finish


def test_binomials_are_zero_just_where_the_mines_do_not_fit():
    assert finish(binomials(4, range(6, -3, -1), Budget(1000))) == [0, 0, 1, 4, 6, 4, 1, 0, 0]


def test_binomials_reach_far_beyond_floats():
    counts = range(1300, 1290, -1)
    for mines, ways in zip(counts, finish(binomials(6000, counts, Budget(1000))), strict=True):
        assert share(ways, comb(6000, mines)) == pytest.approx(1, rel=1e-15)


@pytest.mark.parametrize("weights", [[1, 10**400], [10**400, 1]])
def test_rounding_never_makes_a_cell_certain(weights):
    assert 0 < mine_chance(*whole_numbers(weights)) < 1
