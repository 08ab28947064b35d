"""The games that the lessons lead to."""

from minesweeper.coach.learn.lesson import Offer
from minesweeper.model.rules import Rules, Variant
from minesweeper.scenes.context import AppContext


def play_offer(context: AppContext, offer: Offer) -> None:
    context.play(context.games.new(offer.level, Rules(Variant.NO_GUESS, offer.grade)))
