"""What to tell the player, and all its wording. No pygame, no clock, no files."""
