"""A game on the screen, from the first click to the result."""
