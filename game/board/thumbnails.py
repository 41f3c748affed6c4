"""Small pictures of a figure, with or without one rectangle filled in."""

from functools import lru_cache

from pygame import FRect, Rect, Surface

from game.board.viewport import Viewport
from game.kit.draw.canvas import Canvas
from game.kit.draw.theme import Colour, mix
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.puzzle.geometry import Box

_CLEAR = 255, 0, 255


@lru_cache(maxsize=40)
def _layers(
    figure: Figure, size: tuple[int, int], thick: int, ground: Colour, ink: Colour, spread: bool
) -> tuple[Viewport, Surface, Surface]:
    """The ground and the lines apart, so that a fill can go between them."""
    if 3 * thick * max(len(figure.xs) / size[0], len(figure.ys) / size[1]) > 1:
        ink = mix(ground, ink, 0.4)  # so many lines would be one bright blot
    view = Viewport(
        figure.xs, figure.ys, FRect(0, 0, size[0] - thick, size[1] - thick), 4 * thick * spread
    )
    under, over = Surface(size, depth=8), Surface(size, depth=8)
    for layer in (under, over):
        layer.set_palette([_CLEAR, ground, ink])
        layer.fill(_CLEAR)
    for region in figure.regions:
        for tile in region.tiles:
            under.fill(ground, _whole(view.rect(tile)))
    for segment in figure.segments:
        line = _whole(view.rect(Box(*segment)))
        over.fill(ink, (line.x, line.y, line.w + thick, line.h + thick))
    for layer in (under, over):
        layer.set_colorkey(_CLEAR)
    return view, under, over


def _whole(rect: FRect) -> Rect:
    x, y = round(rect.x), round(rect.y)
    return Rect(x, y, round(rect.right) - x, round(rect.bottom) - y)


def draw_thumbnail(
    canvas: Canvas, puzzle: Puzzle, rect: FRect, box: Box | None = None, fill: Colour | None = None
) -> None:
    theme, area = canvas.theme, canvas.pixels(rect)
    court = theme.ground(puzzle.colours)[0]
    ground = mix(court, theme.background, 0.4) if box else court
    ink = mix(court, theme.text, 0.6 if box else 0.95)
    size, thick = (canvas.length(rect.w), canvas.length(rect.h)), canvas.length(0.9 if box else 1.4)
    if min(size) > 2 * thick:
        view, under, over = _layers(
            puzzle.figure, size, thick, ground, ink, puzzle.goal.squares is None
        )
        canvas.surface.blit(under, area)
        filled = _whole(view.rect(box)).move(area.topleft) if box else None
        if filled and fill:
            canvas.fill_pixels(filled, fill)
        canvas.surface.blit(over, area)
        if filled and fill and view.tightest < 3 * thick:
            canvas.fill_pixels(filled.inflate(thick, thick), fill)  # or the lines would bury it
