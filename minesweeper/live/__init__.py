"""The game being played: dealing, the clock, aids and saving. No pygame."""
