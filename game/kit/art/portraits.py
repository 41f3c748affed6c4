"""The rivals' faces, for a square of 40 to 260 layout units."""

from pygame import FRect

from game.kit.art import characters
from game.kit.art.faces import Mood
from game.kit.art.pen import show
from game.kit.draw.canvas import Canvas
from game.kit.draw.theme import Colour, mix

__all__ = ["PORTRAITS", "Mood", "draw_portrait", "draw_racket", "draw_silhouette"]

# By each rival's key.
PORTRAITS = {
    "machine": characters.machine,
    "mole": characters.mole,
    "crab": characters.crab,
    "fox": characters.fox,
    "owl": characters.owl,
}


def draw_portrait(canvas: Canvas, rect: FRect, rival_key: str, mood: Mood) -> None:
    show(canvas, rect, PORTRAITS[rival_key], mood)


def draw_silhouette(canvas: Canvas, rect: FRect, rival_key: str) -> None:
    """A rival that is still locked."""
    shadow = mix(canvas.theme.border, canvas.theme.quiet, 0.25)
    show(canvas, rect, PORTRAITS[rival_key], Mood.CALM, flat=shadow)


def draw_racket(canvas: Canvas, rect: FRect, ink: Colour) -> None:
    """It stands for a person."""
    show(canvas, rect, characters.racket, flat=ink)
