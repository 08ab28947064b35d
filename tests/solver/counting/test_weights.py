from decimal import Decimal
from math import comb

import pytest

from minesweeper.solver.counting.budget import Budget
from minesweeper.solver.counting.weights import (
    binomials,
    convolved,
    mine_chance,
    share,
    whole_numbers,
)
from minesweeper.solver.work import finish


def test_binomials_are_zero_just_where_the_mines_do_not_fit():
    assert finish(binomials(4, range(6, -3, -1), Budget(1000))) == [0, 0, 1, 4, 6, 4, 1, 0, 0]


def test_binomials_are_exact_on_an_expert_board():
    counts = range(99, 90, -1)
    assert finish(binomials(480, counts, Budget(1000))) == [comb(480, mines) for mines in counts]


def test_long_counts_turn_into_decimals():
    assert finish(convolved([1, 2], [3, 4], Budget(1000))) == [3, 10, 8]
    counts = finish(convolved([1, 10**400], [3, 4], Budget(1000)))
    assert counts == [3, Decimal("3e400"), Decimal("4e400")]


def test_binomials_reach_far_beyond_floats():
    counts = range(1300, 1290, -1)
    for mines, ways in zip(counts, finish(binomials(6000, counts, Budget(1000))), strict=True):
        assert share(ways, comb(6000, mines)) == pytest.approx(1, rel=1e-15)


@pytest.mark.parametrize("kind", [int, Decimal])
@pytest.mark.parametrize("weights", [[1, 10**400], [10**400, 1]])
def test_rounding_never_makes_a_cell_certain(weights, kind):
    assert 0 < mine_chance(*whole_numbers(list(map(kind, weights)))) < 1
