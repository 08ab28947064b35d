"""The history as speed players work with it: importing, querying and exporting games."""
