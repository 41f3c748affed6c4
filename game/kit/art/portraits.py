"""The rivals' faces, for a square of 40 to 260 layout units."""

from enum import Enum

from pygame import FRect

from game.kit.art import characters
from game.kit.art.faces import Mood
from game.kit.art.pen import show
from game.kit.draw.canvas import Canvas
from game.kit.draw.theme import Colour, mix

__all__ = ["Character", "Mood", "draw_portrait", "draw_silhouette"]


class Character(Enum):
    MACHINE = "machine"
    MOLE = "mole"
    CRAB = "crab"
    FOX = "fox"
    OWL = "owl"
    RACKET = "racket"  # stands for a human player


_RIVALS = {
    Character.MACHINE: characters.machine,
    Character.MOLE: characters.mole,
    Character.CRAB: characters.crab,
    Character.FOX: characters.fox,
    Character.OWL: characters.owl,
}


def draw_portrait(
    canvas: Canvas, rect: FRect, character: Character, mood: Mood, ink: Colour
) -> None:
    """The racket is drawn in `ink` and has no moods. The rivals have their own colours."""
    if character is Character.RACKET:
        show(canvas, rect, characters.racket, flat=ink)
    else:
        show(canvas, rect, _RIVALS[character], mood)


def draw_silhouette(canvas: Canvas, rect: FRect, character: Character) -> None:
    """A rival that is still locked."""
    shadow = mix(canvas.theme.border, canvas.theme.quiet, 0.25)
    if character is Character.RACKET:
        show(canvas, rect, characters.racket, flat=shadow)
    else:
        show(canvas, rect, _RIVALS[character], Mood.CALM, flat=shadow)
