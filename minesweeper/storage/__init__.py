"""What is kept between runs: settings, the game in progress and the history."""
