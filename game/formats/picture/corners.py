"""The four corners that a player drags over a photo, to say which part of it is to be read."""

from math import dist

Place = tuple[float, float]
Corners = tuple[Place, ...]  # four, clockwise from the top left

_SHORTEST_SIDE = 0.04  # of the photo's shorter side
_LEAST_TURN = 0.15  # the sine of the angle at a corner; any flatter and there are only three


def whole(size: tuple[int, int]) -> Corners:
    width, height = size
    return (0, 0), (width, 0), (width, height), (0, height)


def moved(corners: Corners, index: int, to: Place, size: tuple[int, int]) -> Corners:
    """With one corner moved, within the photo. Unchanged if they would no longer enclose a part."""
    (x, y), (width, height) = to, size
    place = min(max(0, x), width), min(max(0, y), height)
    result = (*corners[:index], place, *corners[index + 1 :])
    shortest = _SHORTEST_SIDE * min(size)
    is_sound = all(
        _turns_right(result[n - 2], result[n - 1], result[n], shortest) for n in range(4)
    )
    return result if is_sound else corners


def _turns_right(before: Place, corner: Place, after: Place, shortest: float) -> bool:
    (x1, y1), (x2, y2), (x3, y3) = before, corner, after
    inward, outward = dist(before, corner), dist(corner, after)
    cross = (x2 - x1) * (y3 - y2) - (y2 - y1) * (x3 - x2)
    return inward >= shortest and cross > _LEAST_TURN * inward * outward
