"""The screens about past games: statistics, the full history, importing and clearing."""
