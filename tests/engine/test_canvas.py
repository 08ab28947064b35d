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


class Plain:
    """A layer of one colour."""

    colour = "blue"

    def paint(self, target, area):
        target.fill(self.colour, area)


def test_a_layers_damage_is_painted_ahead_under_what_lay_on_it():
    canvas, target, layer, place = Canvas(), Surface(SIZE), Plain(), Rect(18, 18, 9, 9)
    frame = [(layer, Rect((0, 0), SIZE)), ("red", Rect(20, 20, 5, 5))]
    painted(canvas, target, frame)
    layer.colour = "green"
    canvas.damage(place)
    assert canvas.paint_ahead(target, layer) == [place]
    for at, colour in (17, "blue"), (19, "green"), (21, "red"):
        assert target.get_at((at, at)) == pygame.Color(colour)
    assert painted(canvas, target, frame) == []


def test_a_layer_that_is_new_to_the_picture_waits_for_the_whole_frame():
    canvas, target, place = Canvas(), Surface(SIZE), Rect(0, 0, 9, 9)
    painted(canvas, target, [])
    canvas.damage(place)
    assert canvas.paint_ahead(target, Plain()) == []
    assert painted(canvas, target, []) == [place]
