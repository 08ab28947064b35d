"""Minesweeper with a coach."""
