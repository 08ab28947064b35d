"""The coach for speed: the figures in words, and where the seconds and the clicks go."""
