"""The trophy and the medals, each for a square. The numbers are places on the pen's square."""

from pygame import FRect, Vector2

from game.kit.art.pen import DARK_GOLD, GOLD, PALE_GOLD, WHITE, Pen, arc, both_sides, pair, show
from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.theme import Colour, rgb

MEDAL_CENTRE = 50, 63
MEDAL_RADIUS = 31


def draw_trophy(canvas: Canvas, rect: FRect) -> None:
    show(canvas, rect, _trophy)


def draw_medal(canvas: Canvas, rect: FRect, rank: int) -> None:
    """Rank 0 is an empty outline; then come bronze, silver, gold and diamond."""
    if rank == 0:
        show(canvas, rect, _no_medal, flat=canvas.theme.quiet)
    else:
        medals = {1: _bronze, 2: _silver, 3: _gold, 4: _diamond}
        show(canvas, rect, medals[rank])


def _spokes(centre: Position, reaches: list[float]) -> list[Position]:
    """Points evenly spaced around the centre, from the top, each at its own reach."""
    points = []
    for n, reach in enumerate(reaches):
        x, y = Vector2(centre) + Vector2(0, -reach).rotate(360 * n / len(reaches))
        points.append((x, y))
    return points


def _star(pen: Pen, colour: Colour, centre: Position, radius: float) -> None:
    pen.polygon(colour, *_spokes(centre, [radius, 0.48 * radius] * 5))


def _sparkle(pen: Pen, colour: Colour, centre: Position, radius: float) -> None:
    pen.polygon(colour, *_spokes(centre, [radius, 0.33 * radius] * 4))


def _trophy(pen: Pen) -> None:
    for handle in both_sides((28, 17), *arc((32, 17), 22, 30, 180, 90)):
        pen.line(DARK_GOLD, 5.5, *handle)
    pen.rounded(DARK_GOLD, 1, (46, 56), (54, 56), (54, 69), (62, 77), (38, 77), (46, 69))
    pen.polygon(DARK_GOLD, (75, 11), *arc((50, 27), 25, 33, 0, 180), (25, 11))
    pen.polygon(GOLD, (69, 11), *arc((47, 27), 22, 31, 0, 180), (25, 11))
    pen.line(PALE_GOLD, 3, (31, 19), *arc((50, 27), 19, 26, 180, 145))
    pen.line(PALE_GOLD, 6, (24, 9), (76, 9))
    pen.line(GOLD, 5, (43, 63), (57, 63))
    _star(pen, WHITE, (50, 33), 12)
    pen.box(rgb("#8A5632"), FRect(28, 77, 44, 16), 3)
    pen.line(rgb("#6E4526"), 5, (26, 93), (74, 93))
    pen.box(PALE_GOLD, FRect(39, 81, 22, 6), 1.5)
    _sparkle(pen, GOLD, (85, 62), 8)
    _sparkle(pen, GOLD, (15, 68), 6)


def _ribbon(pen: Pen, front: Colour, back: Colour) -> None:
    left, right = both_sides((22, 4), (41, 4), (60, 40), (41, 40))
    pen.polygon(back, *right)
    pen.polygon(front, *left)


def _no_medal(pen: Pen) -> None:
    pen.line(WHITE, 3, *arc(MEDAL_CENTRE, MEDAL_RADIUS - 1.5, MEDAL_RADIUS - 1.5))
    for ribbon in both_sides((38, 35), (24, 6), (40, 6), (50, 25)):
        pen.line(WHITE, 3, *ribbon)


def _bronze(pen: Pen) -> None:
    """A disc with one star."""
    _ribbon(pen, rgb("#35B57C"), rgb("#238259"))
    pen.disc(rgb("#A35E2A"), MEDAL_CENTRE, MEDAL_RADIUS)
    pen.disc(rgb("#DB9152"), MEDAL_CENTRE, MEDAL_RADIUS - 5)
    _star(pen, rgb("#63330F"), MEDAL_CENTRE, 15)


def _silver(pen: Pen) -> None:
    """A hexagon with two stars."""
    _ribbon(pen, rgb("#4C8DF5"), rgb("#2D5FB8"))
    pen.rounded(rgb("#93A2B8"), 3, *_spokes(MEDAL_CENTRE, [MEDAL_RADIUS] * 6))
    pen.rounded(rgb("#E1E8F2"), 2, *_spokes(MEDAL_CENTRE, [MEDAL_RADIUS - 5] * 6))
    for centre in pair(11.5, 63):
        _star(pen, rgb("#46566F"), centre, 11.5)


def _gold(pen: Pen) -> None:
    """A sunburst with three stars."""
    _ribbon(pen, rgb("#F0435F"), rgb("#B52843"))
    pen.polygon(DARK_GOLD, *_spokes(MEDAL_CENTRE, [MEDAL_RADIUS + 4, MEDAL_RADIUS - 2] * 14))
    pen.disc(GOLD, MEDAL_CENTRE, MEDAL_RADIUS - 5)
    for centre in _spokes(MEDAL_CENTRE, [12.5] * 3):
        _star(pen, rgb("#85500A"), centre, 10.5)


def _diamond(pen: Pen) -> None:
    """A cut gem."""
    pale, bright, deep = rgb("#D2F6FF"), rgb("#60DCFF"), rgb("#2BA5D6")
    _ribbon(pen, rgb("#9571F0"), rgb("#6A48C8"))
    pen.polygon(bright, (29, 35), (71, 35), (87, 55), (50, 96), (13, 55))
    pen.polygon(pale, (50, 35), (65, 55), (35, 55))
    pen.polygon(pale, (29, 35), (35, 55), (13, 55))
    pen.polygon(pale, (71, 35), (87, 55), (65, 55))
    for facet in both_sides((13, 55), (35, 55), (50, 96)):
        pen.polygon(deep, *facet)
    _sparkle(pen, pale, (85, 30), 9)
    _sparkle(pen, pale, (19, 82), 7)
