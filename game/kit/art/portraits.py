"""The rivals' faces, for a square of 40 to 260 layout units."""

from enum import Enum, auto

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.draw.theme import Colour


class Character(Enum):
    MACHINE = "machine"
    MOLE = "mole"
    CRAB = "crab"
    FOX = "fox"
    OWL = "owl"
    RACKET = "racket"  # stands for a human player


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    GLAD = auto()
    SAD = auto()


def draw_portrait(
    canvas: Canvas, rect: FRect, character: Character, mood: Mood, ink: Colour
) -> None:
    canvas.panel(rect, ink)


def draw_silhouette(canvas: Canvas, rect: FRect, character: Character) -> None:
    canvas.panel(rect, canvas.theme.border)
