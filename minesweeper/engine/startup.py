"""Importing pygame without the parts that the first frame does not need."""

import sys
from importlib import import_module

# pygame tries each of these and does without those that are missing. Audio imports the mixer later.
PUT_OFF = ("pygame._debug", "pygame.mixer", "pygame.mixer_music", "importlib.resources")


def import_pygame() -> None:
    """Call it before anything else imports pygame, which then takes much less time."""
    hidden = [name for name in PUT_OFF if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]  # None fails an import
    try:
        import_module("pygame")
    finally:
        for name in hidden:
            del sys.modules[name]
