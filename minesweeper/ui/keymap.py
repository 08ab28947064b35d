"""A command is an id. Its label and its keys are looked up here, so the player can change them."""

from collections.abc import Collection, Mapping, Sequence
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
    def is_rebound(self) -> bool:
        return self.id in _chosen

    @property
    def keys(self) -> tuple[str, ...]:
        return _chosen.get(self.id, self.default_keys)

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
    _chosen.update({id: tuple(keys) for id, keys in chosen.items()})


def command_for(key: Key, offered: Collection[Command]) -> Command | None:
    """Of two that answer, one that the player gave the key to wins, and then the later one."""
    for name in key.names:
        if answering := [command for command in offered if name in command.keys]:
            return max(reversed(answering), key=lambda command: command.is_rebound)
    return None


def shown(key_name: str) -> str:
    return SYMBOLS.get(key_name, key_name)
