"""Other programs' replays, which hold mouse events where a record holds moves."""
