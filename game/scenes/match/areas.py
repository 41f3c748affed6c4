"""Where things are on a screen with a court."""

from typing import NamedTuple

from pygame import FRect

from game.kit.draw.layout import MARGIN, around, cut_bottom, cut_top, is_tall


class Areas(NamedTuple):
    header: FRect
    court: FRect
    caption: FRect
    toolbar: FRect


def areas_in(window: FRect) -> Areas:
    body = window.inflate(-2 * MARGIN, -28)
    if is_tall(window):
        body = around(body.center, body.w, 0.95 * body.w)
    header = cut_top(body, 80, 10)
    toolbar = cut_bottom(body, 44, 4)
    caption = cut_bottom(body, 52, 6)
    return Areas(header, body, caption, toolbar)
