"""Where each system expects a program's files. Nothing here creates a folder."""

from pathlib import Path

import platformdirs

NAME = "Minesweeper"


def data_folder() -> Path:
    return platformdirs.user_data_path(NAME, appauthor=False)


def log_folder() -> Path:
    return platformdirs.user_log_path(NAME, appauthor=False)


def save_folder() -> Path:
    """Where the Save action puts files."""
    return platformdirs.user_documents_path() / NAME
