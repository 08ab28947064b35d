"""Charts, tables and strips that show the figures of games."""
