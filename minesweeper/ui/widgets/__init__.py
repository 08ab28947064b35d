"""The parts of which screens are built."""
