from random import Random

import pygame
from pygame import Rect, Surface

from minesweeper.engine.canvas import Canvas

SIZE = (40, 40)


def painted(canvas, target, strokes):
    canvas.begin(SIZE)
    for stroke in [("black", Rect((0, 0), SIZE)), *strokes]:
        canvas.add(*stroke)
    return canvas.paint(target)


def test_any_sequence_of_frames_ends_as_the_last_one_alone_would():
    rng, veil = Random(1), Surface((12, 12), pygame.SRCALPHA)
    veil.fill((255, 255, 255, 90))
    places = [Rect(rng.randint(-5, 35), rng.randint(-5, 35), 12, 12) for _ in range(9)]
    strokes = list(zip(["red", "blue", veil] * 3, places, strict=True))
    canvas, target, fresh = Canvas(), Surface(SIZE), Surface(SIZE)
    for _ in range(500):
        frame = rng.choices(strokes, k=rng.randint(0, 14))
        painted(canvas, target, frame)
        painted(Canvas(), fresh, frame)
        assert target.get_buffer().raw == fresh.get_buffer().raw


def test_only_what_differs_is_painted():
    canvas, target = Canvas(), Surface(SIZE)
    still, place = ("red", Rect(0, 0, 5, 5)), Rect(20, 20, 5, 5)
    painted(canvas, target, [still, ("red", place)])
    assert painted(canvas, target, [still, ("blue", place)]) == [place]
    assert painted(canvas, target, [still, ("blue", place)]) == []


def test_damage_is_painted_ahead_unless_something_may_yet_cover_it():
    canvas, target, place = Canvas(), Surface(SIZE), Rect(0, 0, 9, 9)
    painted(canvas, target, [("red", Rect(20, 20, 5, 5))])
    for damage, ahead in (place, [place]), (place.move(18, 18), []):
        canvas.begin(SIZE)
        canvas.add("black", Rect((0, 0), SIZE))
        canvas.damage(damage)
        assert canvas.paint_ahead(target) == ahead
    assert target.get_at((21, 21)) == pygame.Color("red")
    assert canvas.paint(target) == [place.move(18, 18)]
