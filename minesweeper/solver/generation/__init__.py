"""The parts of the no-guess generator, which alone in the solver knows where the mines are."""
