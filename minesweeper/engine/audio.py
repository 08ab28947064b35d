"""Synthesised sounds. Without an audio device there is silence."""

import math
from array import array
from collections.abc import Generator, Mapping, Sequence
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
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self.tried = False

    def prepare(self) -> Generator[None, None, None]:
        """Open the device and make the sounds, once. Until then `play` does nothing."""
        if self.tried:
            return
        self.tried = True
        try:
            with sdl.drivers_silenced():
                pygame.mixer.init(RATE, -16, 1, buffer=512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        for name, tones in self._recipes.items():
            self._sounds[name] = pygame.mixer.Sound(buffer=(yield from synthesise(tones)))

    def play(self, name: str) -> None:
        if sound := self._sounds.get(name):
            sound.play()
