"""Lessons, puzzles and drills: questions for the player, and how answers are judged."""
