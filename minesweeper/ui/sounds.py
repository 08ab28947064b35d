"""The game's sounds: quiet and short."""

from minesweeper.engine.audio import Tone

SOUNDS = {
    "open": [Tone(0, 0.035, 900, 620, 0.07)],
    "spread": [Tone(0, 0.13, 420, 760, 0.08), Tone(0.03, 0.12, 630, 1140, 0.04)],
    "flag": [Tone(0, 0.06, 520, 880, 0.08)],
    "unflag": [Tone(0, 0.06, 700, 430, 0.06)],
    "loss": [
        Tone(0, 0.45, 150, 42, 0.3),
        Tone(0, 0.2, 233, 70, 0.12),
        Tone(0, 0.07, 811, 190, 0.08),
    ],
    "win": [Tone(0.085 * n, 0.35, hz, hz, 0.08) for n, hz in enumerate((523, 659, 784, 1047))],
}
