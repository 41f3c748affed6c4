"""A disc or a ring on a crossing, which hides the ends of the pieces that run into it."""

from math import cos, radians, sin

from game.formats.picture.corners import Place

_SMALLEST_RADIUS = 8  # pixels; any less is found in lettering
_CLEAR_OF_LINES = 1.6  # widths of the pen; any nearer the centre, a bare crossing looks round
_FAINTEST_RIM = 16  # grey levels
_RIM = 3  # pixels of blur around a mark
_RADIUS_STEP = 2  # pixels; less than the rim, so that none is stepped over
_MOST_RAYS_ASTRAY = 1
# Between the axes, where no line is in the way; opposite rays first, to fail early.
_RAYS = [
    (cos(radians(quarter + angle)), sin(radians(quarter + angle)))
    for angle in (45, 25, 65)
    for quarter in (0, 180, 90, 270)
]


def mark_radius(
    shades: bytes, size: tuple[int, int], centre: Place, pen: float, most: float
) -> int:
    """How far from the centre a round mark hides the lines, or 0 if there is none."""
    (x, y), (width, height) = centre, size
    room = min(x, y, width - x, height - y) - _RIM - 1
    largest = int(min(most, room))
    smallest = max(_SMALLEST_RADIUS, round(_CLEAR_OF_LINES * pen))
    for radius in range(largest, smallest - 1, -_RADIUS_STEP):
        if _is_round(shades, width, centre, radius):
            return radius + _RIM + _RADIUS_STEP // 2
    return 0


def _is_round(shades: bytes, width: int, centre: Place, radius: int) -> bool:
    """Whether the circle is darker, or lighter, than its surroundings nearly all the way round."""
    x, y = centre
    not_darker = not_lighter = 0
    for across, down in _RAYS:
        *rim, outside = [
            shades[int(y + distance * down) * width + int(x + distance * across)]
            for distance in (*range(radius - _RIM, radius + 1), radius + _RIM)
        ]
        not_darker += outside - min(rim) < _FAINTEST_RIM
        not_lighter += max(rim) - outside < _FAINTEST_RIM
        if min(not_darker, not_lighter) > _MOST_RAYS_ASTRAY:
            return False
    return True
