"""The little that a widget needs of the program around it."""

from typing import Protocol

from game.kit.draw.canvas import Canvas
from game.kit.io.actions import Action


class Host(Protocol):
    canvas: Canvas

    def key(self, action: Action | None) -> str:
        """What to call an action's key."""
