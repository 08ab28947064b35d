"""Commands, and the keys that they have."""
