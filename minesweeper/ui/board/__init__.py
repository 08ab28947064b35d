"""The board's picture, what is drawn over it, and the bars around it."""
