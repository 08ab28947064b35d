"""The ways to choose a guess, which `solver.guess` tries in turn."""
