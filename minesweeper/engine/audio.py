"""Synthesised sounds. Without an audio device there is silence."""

import math
from array import array
from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from typing import NamedTuple

import pygame

from minesweeper.engine import sdl

RATE = 22_050
ATTACK_S = 0.003  # a tone that starts at full volume clicks
SAMPLES_A_STEP = 600


class Tone(NamedTuple):
    """A sine that glides between two pitches as it dies away."""

    start_s: float
    length_s: float
    pitch: float
    end_pitch: float
    volume: float


def synthesise(tones: Sequence[Tone]) -> Generator[None, None, bytes]:
    """Mix tones into 16-bit mono samples."""
    length = max(int(tone.start_s * RATE) + int(tone.length_s * RATE) for tone in tones)
    samples = array("h", bytes(2 * length))
    for tone in tones:
        offset, count, phase = int(tone.start_s * RATE), int(tone.length_s * RATE), 0.0
        for i in range(count):
            age = i / count
            phase += math.tau * (tone.pitch + (tone.end_pitch - tone.pitch) * age) / RATE
            envelope = min(1, i / RATE / ATTACK_S) * (1 - age) ** 3
            samples[offset + i] += int(32_767 * tone.volume * envelope * math.sin(phase))
            if i % SAMPLES_A_STEP == 0:
                yield
    return samples.tobytes()


class Audio:
    def __init__(self, recipes: Mapping[str, Sequence[Tone]]) -> None:
        self._recipes = recipes
        self._samples: dict[str, bytes] = {}
        self._is_wanted = self._is_open = False
        self._cued: list[str] = []

    def prepare(self) -> Generator[None, None, None]:
        """Make the sounds. Until then `play` does nothing."""
        for name, tones in self._recipes.items():
            self._samples[name] = yield from synthesise(tones)

    def keep_open(self, is_wanted: bool) -> None:
        """Open or close the device. An open one keeps Windows awake, even in silence."""
        if is_wanted == self._is_wanted:
            return
        self._is_wanted, self._is_open = is_wanted, False
        with suppress(pygame.error, ImportError), sdl.drivers_silenced():
            mixer = import_module("pygame.mixer")  # the start has put it off

            if is_wanted:
                mixer.init(RATE, -16, 1, buffer=512, allowedchanges=0)
                self._is_open = True
            else:
                mixer.quit()

    def cue(self, name: str) -> None:
        """Have a sound wait for `play_cued`, so that it does not hold up the picture."""
        self._cued.append(name)

    def play_cued(self) -> None:
        while self._cued:
            self.play(self._cued.pop(0))

    def play(self, name: str) -> None:
        if self._is_open and name in self._samples:
            pygame.mixer.Sound(buffer=self._samples[name]).play()
