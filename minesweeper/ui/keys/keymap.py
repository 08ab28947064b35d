"""A command is an id. Its label and its keys are looked up here, so the player can change them."""

from collections.abc import Mapping, Reversible, Sequence
from typing import NamedTuple

from minesweeper.engine.events import Key
from minesweeper.language import say

SYMBOLS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓", "-": "−"}


class _Entry(NamedTuple):
    label: str
    keys: tuple[str, ...]
    help: str
    repeats: bool


_entries: dict[str, _Entry] = {}
_chosen: dict[str, tuple[str, ...]] = {}


class Command(NamedTuple):
    id: str

    @property
    def label(self) -> str:
        return say(_entries[self.id].label)

    @property
    def help(self) -> str:
        return say(_entries[self.id].help)

    @property
    def repeats(self) -> bool:
        """Whether it runs again and again while its key is held."""
        return _entries[self.id].repeats

    @property
    def default_keys(self) -> tuple[str, ...]:
        return _entries[self.id].keys

    @property
    def keys(self) -> tuple[str, ...]:
        return _chosen.get(self.id, self.default_keys)

    @property
    def key_names(self) -> list[str]:
        return [shown(key) for key in self.keys]

    @property
    def key_name(self) -> str:
        """Its main key, as a button or a sentence shows it."""
        return shown(self.keys[0]) if self.keys else ""

    def answers(self, key: Key) -> bool:
        return any(name in self.keys for name in key.names)


def declare(id: str, label: str, *keys: str, help: str = "", repeats: bool = False) -> Command:
    """A new command, with keys named as in `Key.names`: "H", "Ctrl+C", "Enter", "PgUp", "+"."""
    entry = _Entry(label, keys, help, repeats)
    if _entries.setdefault(id, entry) != entry:
        raise ValueError(f"two commands have the id {id!r}")
    return Command(id)


def rebind(chosen: Mapping[str, Sequence[str]]) -> None:
    """Put the player's keys, by command id, in force. Every other command has its defaults."""
    _chosen.clear()
    _chosen.update({id: tuple(keys) for id, keys in chosen.items() if keys})


def declared() -> list[Command]:
    return [Command(id) for id in _entries]


def command_for(key: Key, offered: Reversible[Command]) -> Command | None:
    """The command that goes by the key's best name; of two, the later one."""
    answering = (
        command for name in key.names for command in reversed(offered) if name in command.keys
    )
    return next(answering, None)


def shown(key_name: str) -> str:
    return SYMBOLS.get(key_name, key_name)
