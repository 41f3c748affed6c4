"""Portraits and prizes, judged by their pixels."""

import pygame
import pytest
from pygame import FRect, Surface

from game.kit.art import pen
from game.kit.art.portraits import PORTRAITS, Mood, draw_portrait, draw_racket, draw_silhouette
from game.kit.art.prizes import draw_medal, draw_trophy
from game.kit.draw.canvas import LEAST_SIZE, Canvas
from game.kit.draw.theme import DARK, LIGHT

RIVALS = list(PORTRAITS)
INK = 200, 40, 120


def drawn(draw, *details, theme=DARK, side=40):
    """The square that was drawn in, with a margin of 5."""
    surface = Surface(LEAST_SIZE, depth=32)
    picture = surface.subsurface(0, 0, side + 10, side + 10)
    picture.fill(theme.background)
    draw(Canvas(surface, theme, False), FRect(5, 5, side, side), *details)
    return picture


def pixels_near(picture, colour, tolerance=30):
    return pygame.mask.from_threshold(picture, colour, (tolerance,) * 3)


def all_differ(pictures):
    return len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == len(pictures)


@pytest.mark.parametrize("theme", [DARK, LIGHT])
@pytest.mark.parametrize("side", [40, 260])
def test_every_picture_stands_out_and_keeps_to_its_square(theme, side):
    drawings = [(draw_trophy,), (draw_racket, INK), *((draw_medal, rank) for rank in range(5))]
    for character in RIVALS:
        drawings += [(draw_portrait, character, Mood.GLAD), (draw_silhouette, character)]
    for drawing in drawings:
        marks = pixels_near(drawn(*drawing, theme=theme, side=side), theme.background)
        marks.invert()
        assert marks.count() > side * side / 15, drawing
        assert all(FRect(5, 5, side, side).contains(part) for part in marks.get_bounding_rects())


def test_every_rival_and_mood_looks_different_at_the_smallest_size():
    assert all_differ([drawn(draw_portrait, rival, mood) for rival in RIVALS for mood in Mood])
    assert all_differ([drawn(draw_silhouette, rival) for rival in RIVALS])


def test_the_racket_takes_the_ink():
    picture = drawn(draw_racket, INK, side=100)
    assert pixels_near(picture, INK, tolerance=5).count() > 500


def test_medals_differ_in_shape_as_well_as_colour():
    shapes = [pixels_near(drawn(draw_medal, rank), DARK.background) for rank in range(5)]
    assert all_differ([shape.to_surface() for shape in shapes])


def test_a_portrait_is_painted_once(monkeypatch):
    first = drawn(draw_portrait, "fox", Mood.SAD)
    monkeypatch.setattr(pen, "Pen", None)
    assert not all_differ([first, drawn(draw_portrait, "fox", Mood.SAD)])


def test_a_collapsed_window_can_still_be_drawn():
    canvas = Canvas(Surface((1, 1)), LIGHT, False)
    for character in RIVALS:
        draw_portrait(canvas, FRect(0, 0, 40, 40), character, Mood.SAD)
