"""The trophy and the medals, each for a square."""

from pygame import FRect

from game.kit.draw.canvas import Canvas


def draw_trophy(canvas: Canvas, rect: FRect) -> None:
    canvas.star(rect.center, rect.w / 2, canvas.theme.accent)


def draw_medal(canvas: Canvas, rect: FRect, rank: int) -> None:
    """Rank 0 is an empty outline; then come bronze, silver, gold and diamond."""
    canvas.star(rect.center, rect.w / 2, canvas.theme.accent, filled=rank > 0)
