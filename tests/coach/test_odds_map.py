from minesweeper.coach.odds_map import odds_map
from minesweeper.coach.slides import FREE_GUESS
from minesweeper.solver.position import Position
from minesweeper.solver.work import finish
from tests.pictures import played


def test_only_a_certainty_is_0_or_100():
    rows = finish(odds_map(Position(["." * 250 + "1.1.."], 2))).rows
    assert [rows[0][x] for x in (249, 251, 253)] == [1, 99, 1]


def test_under_fair_rules_any_guess_is_safe_when_none_is_certain():
    title, _ = finish(odds_map(Position([".1......"], 2), is_fair=True)).words
    assert title == "Any guess is safe now."


def test_under_fair_rules_a_true_fifty_fifty_is_starred_beside_a_safe_cell():
    moves = [("open", cell) for cell in [(1, 0), (1, 1), (3, 0), (4, 0)]]
    board = played("*.*...*.. ..*......", *moves).board
    rows = finish(odds_map(Position(board.rows(), 4), is_fair=True)).rows
    assert (rows[0][0], rows[1][0]) == (FREE_GUESS, FREE_GUESS) and 0 in rows[1]
