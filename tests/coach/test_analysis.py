import pytest

from minesweeper.coach import analysis as review_module
from minesweeper.coach.analysis import Analysis, MomentKind
from minesweeper.model.board import Board
from minesweeper.model.moves import Action, Move
from minesweeper.model.playthrough import Playthrough
from minesweeper.model.record import board_record
from minesweeper.solver.work import OverBudget, finish
from tests.pictures import layout_of, played
from tests.solver.careless import careless_game, stakes


def reviewed(record):
    review = Analysis(record)
    finish(review.run())
    assert review.done
    assert all(len(m.title) <= 42 and len(m.text) <= 140 for m in review.moments)
    return review


def events(review):
    return [(moment.move_index, moment.kind) for moment in review.moments]


def test_every_risk_taken_agrees_with_brute_force():
    seen = set()
    for seed in range(250):
        record = careless_game(seed).record
        board, risks, survival = Board(record.level, record.layout), {}, 1
        for index, move in enumerate(record.moves):
            if index and board.targets(move.action, move.cell) and (risk := stakes(board, move)[1]):
                risks[index] = risk
                survival *= 1 - risk if risk < 1 else 1
            board.apply(move.action, move.cell)
        review = reviewed(record)
        assert {m.move_index: m.risk for m in review.moments} == pytest.approx(risks)
        assert review.survival == pytest.approx(survival)
        seen |= {(m.kind, record.moves[m.move_index].action) for m in review.moments}
    assert len(seen) == 6, "both kinds of guess and the mistake, by click and by chord"


def test_guesses_and_mistakes_are_told_apart_across_an_undo():
    moves = [("open", (x, 0)) for x in (0, 2, 1)] + [("undo", None), ("open", (5, 0))]
    review = reviewed(played(".*..*.", *moves).record)
    assert events(review) == [
        (1, MomentKind.FORCED_GUESS),
        (2, MomentKind.MISTAKE),
        (4, MomentKind.NEEDLESS_GUESS),
    ]
    assert review.survival == pytest.approx(3 / 4 * 1 / 2)
    assert (review.moments[0].ms, review.moments[0].cell) == (500, (2, 0))


@pytest.mark.parametrize(("start", "survival"), [(None, 0.75), ((3, 0), 1)])
def test_the_first_click_on_a_given_board_is_a_guess_unless_promised_safe(start, survival):
    play = Playthrough(board_record(layout_of("*..."), start))
    play.make(Move(0, Action.OPEN, (3, 0)))
    assert reviewed(play.record).survival == survival


def test_a_hesitation_is_long_for_this_player():
    for pace_ms, expected in (300, [(9, MomentKind.HESITATION)]), (2000, []):
        play = played(".*..*.", ("open", (0, 0)), *[("flag", (1, 0))] * 8, pace_ms=pace_ms)
        play.make(Move(play.record.clock_ms + 7000, Action.FLAG, (1, 0)))
        assert events(reviewed(play.record)) == expected


def test_only_moves_that_need_the_odds_can_be_over_budget(monkeypatch):
    def give_up(_):
        raise OverBudget
        yield

    monkeypatch.setattr(review_module, "odds", give_up)
    review = reviewed(played(".*..*.", *[("open", (x, 0)) for x in (0, 2, 3)]).record)
    assert (review.unjudged, review.moments) == ([1], [])


def test_it_fills_in_as_it_goes_and_can_be_run_again():
    review = Analysis(played(".*..*.", *[("open", (x, 0)) for x in (0, 2, 3, 5)]).record)
    assert any(review.moments and not review.done for _ in review.run())
    finish(review.run())
    assert events(review) == [(1, MomentKind.FORCED_GUESS)]
