"""The rules of the game and the record of one. No pygame, no clock, no files."""
