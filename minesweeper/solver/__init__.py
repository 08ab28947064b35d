"""Reasoning from what the player can see. No pygame, no clock, no files."""
