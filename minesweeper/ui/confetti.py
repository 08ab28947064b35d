"""The small celebration of a win."""

import math
from random import Random

from minesweeper.engine.events import Point
from minesweeper.ui.painter import Painter

PIECES = 28
LIFE_S = 1.3
DRAG, GRAVITY = 3.2, 130


class Confetti:
    def __init__(self, rng: Random) -> None:
        self._age_s = 0.0
        self._pieces = [(rng.uniform(-1, 1) * 640, rng.uniform(-150, 130)) for _ in range(PIECES)]

    @property
    def is_over(self) -> bool:
        return self._age_s >= LIFE_S

    def update(self, ms: int) -> None:
        self._age_s += ms / 1000

    def draw(self, paint: Painter, source: Point) -> None:
        age = self._age_s
        flown = (1 - math.exp(-DRAG * age)) / DRAG
        size = min(8, 24 * (1 - age / LIFE_S))
        for number, (right, down) in enumerate(self._pieces):
            place = source[0] + right * flown, source[1] + down * flown + GRAVITY * age * age / 2
            paint.dot(place, size - number % 3, paint.theme.numbers[number % 6])
