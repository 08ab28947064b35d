"""Loop, window, scene stack, sliced jobs and audio. Knows nothing of mines."""
