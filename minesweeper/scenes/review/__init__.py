"""A game played back, with the coach's view of every move."""

from minesweeper.scenes.review.scene import ReviewScene

__all__ = ["ReviewScene"]
