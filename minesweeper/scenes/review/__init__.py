"""A game played back, with the coach's view of every move."""
