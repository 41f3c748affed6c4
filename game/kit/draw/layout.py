"""Dividing rectangles, and the frame that every screen with a board shares."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.kit.draw.canvas import Position

MARGIN = 20
GAP = 10
BUTTON_HEIGHT = 48
HEADER_HEIGHT = 76
TALL_ASPECT = 0.95  # height over width, beyond which the side panel goes under the board


def cut_top(rect: FRect, height: float, gap: float = 0) -> FRect:
    """Take a strip off the rectangle, which shrinks in place."""
    strip = FRect(rect.x, rect.y, rect.w, height)
    rect.update(rect.x, rect.y + height + gap, rect.w, rect.h - height - gap)
    return strip


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> FRect:
    rect.h -= height + gap
    return FRect(rect.x, rect.bottom + gap, rect.w, height)


def cut_left(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.y, width, rect.h)
    rect.update(rect.x + width + gap, rect.y, rect.w - width - gap, rect.h)
    return strip


def cut_right(rect: FRect, width: float, gap: float = 0) -> FRect:
    rect.w -= width + gap
    return FRect(rect.right + gap, rect.y, width, rect.h)


def columns(rect: FRect, weights: Sequence[float], gap: float = GAP) -> list[FRect]:
    """Cells side by side, with widths in proportion to the weights."""
    rest = rect.copy()
    unit = (rect.w - gap * (len(weights) - 1)) / sum(weights)
    return [cut_left(rest, weight * unit, gap) for weight in weights]


def grid(rect: FRect, across: int, down: int, gap: float = GAP) -> list[FRect]:
    """Equal cells in reading order."""
    rest = rect.copy()
    height = (rect.h - gap * (down - 1)) / down
    cells = []
    for _ in range(down):
        cells += columns(cut_top(rest, height, gap), [1] * across, gap)
    return cells


def around(centre: Position, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def is_tall(window: FRect) -> bool:
    return window.h > TALL_ASPECT * window.w


def page(window: FRect, width: float = 1240, height: float = 860) -> FRect:
    """The area for a screen without a board."""
    return around(
        window.center, min(window.w - 3 * MARGIN, width), min(window.h - 2 * MARGIN, height)
    )


class Frame(NamedTuple):
    """The areas of a screen with a board. The last three lie within `side`."""

    header: FRect
    board: FRect
    caption: FRect
    toolbar: FRect
    side: FRect
    side_heading: FRect
    side_body: FRect
    side_foot: FRect


def frame(window: FRect, caption_height: float = 58, side_share: float = 0.25) -> Frame:
    main = window.inflate(-2 * MARGIN, -2 * MARGIN)
    if is_tall(window):
        side = cut_bottom(main, max(330, 0.36 * main.h), MARGIN)
    else:
        side = cut_right(main, max(272, side_share * min(main.w, 1500)), MARGIN)
    header = cut_top(main, HEADER_HEIGHT)
    toolbar = cut_bottom(main, BUTTON_HEIGHT)
    caption = cut_bottom(main, caption_height)
    body = side.inflate(-32, -28)
    heading = cut_top(body, 56, 9)
    foot = cut_bottom(body, 44, GAP)
    return Frame(header, main, caption, toolbar, side, heading, body, foot)
