"""Everything that is drawn: themes, widgets, the board and its surroundings."""
