"""Small pictures of a figure, with or without one rectangle filled in."""

from functools import lru_cache

from pygame import FRect, Rect, Surface

from game.board.viewport import Viewport
from game.kit.draw.canvas import Canvas
from game.kit.draw.theme import Colour, mix
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.puzzle.geometry import Box

_CLEAR = 255, 0, 255  # stands for transparent
CROWDED = 3  # lines nearer than this many of their own widths run together


@lru_cache(maxsize=40)
def _layers(
    figure: Figure, size: tuple[int, int], thick: int, ground: Colour, ink: Colour, spread: bool
) -> tuple[Viewport, Surface, Surface]:
    """The ground and the lines apart, so that a fill can go between them."""
    width, height = size
    lines_per_pixel = max(len(figure.xs) / width, len(figure.ys) / height)
    if CROWDED * thick * lines_per_pixel > 1:
        ink = mix(ground, ink, 0.4)  # so many lines would be one bright blot
    least_gap = 4 * thick if spread else 0
    view = Viewport(figure.xs, figure.ys, FRect(0, 0, width - thick, height - thick), least_gap)
    under, over = Surface(size, depth=8), Surface(size, depth=8)
    for layer in (under, over):
        layer.set_palette([_CLEAR, ground, ink])
        layer.fill(_CLEAR)
    for region in figure.regions:
        for tile in region.tiles:
            under.fill(ground, _rounded(view.rect(tile)))
    for segment in figure.segments:
        line = _rounded(view.rect(Box(*segment)))
        over.fill(ink, (line.x, line.y, line.w + thick, line.h + thick))
    for layer in (under, over):
        layer.set_colorkey(_CLEAR)
    return view, under, over


def _rounded(rect: FRect) -> Rect:
    x, y = round(rect.x), round(rect.y)
    return Rect(x, y, round(rect.right) - x, round(rect.bottom) - y)


def draw_thumbnail(
    canvas: Canvas, puzzle: Puzzle, rect: FRect, box: Box | None = None, fill: Colour | None = None
) -> None:
    theme, area = canvas.theme, canvas.pixels(rect)
    court, _ = theme.ground(puzzle.colours)
    ground = mix(court, theme.background, 0.4) if box else court
    ink = mix(court, theme.text, 0.6 if box else 0.95)
    size = canvas.length(rect.w), canvas.length(rect.h)
    thick = canvas.length(0.9 if box else 1.4)
    if min(size) <= 2 * thick:
        return
    spread = puzzle.goal.squares is None  # or else proportions matter
    view, under, over = _layers(puzzle.figure, size, thick, ground, ink, spread)
    canvas.surface.blit(under, area)
    filled = _rounded(view.rect(box)).move(area.topleft) if box else None
    if filled and fill:
        canvas.fill_pixels(filled, fill)
    canvas.surface.blit(over, area)
    if filled and fill and view.tightest < CROWDED * thick:
        canvas.fill_pixels(filled.inflate(thick, thick), fill)  # or the lines would bury it
