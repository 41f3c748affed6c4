"""Colours. Every pairing of text and ground keeps a contrast of 4.5 to 1."""

from functools import lru_cache
from typing import NamedTuple

Colour = tuple[int, int, int]

# How far a figure's own colours fade toward the background in the light theme.
COURT_FADE, SURROUND_FADE = 0.93, 0.79


def rgb(code: str) -> Colour:
    return int(code[1:3], 16), int(code[3:5], 16), int(code[5:7], 16)


@lru_cache(maxsize=64)
def mix(base: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


class Theme(NamedTuple):
    background: Colour
    backlight: Colour  # in the middle of the window
    panel: Colour
    raised: Colour
    border: Colour
    text: Colour
    quiet: Colour
    accent: Colour  # the ball
    path: Colour
    warning: Colour
    highlight: Colour  # washed over selected and found regions
    is_light: bool

    def ground(self, colours: tuple[str, str]) -> tuple[Colour, Colour]:
        """The court and its surround."""
        court, surround = map(rgb, colours)
        if not self.is_light:
            return court, surround
        faded_court = mix(court, self.background, COURT_FADE)
        return faded_court, mix(surround, self.background, SURROUND_FADE)


DARK = Theme(
    background=rgb("#0D1624"),
    backlight=rgb("#182C4C"),
    panel=rgb("#162337"),
    raised=rgb("#243752"),
    border=rgb("#30435F"),
    text=rgb("#F0F5FA"),
    quiet=rgb("#98AAC2"),
    accent=rgb("#DCF546"),
    path=rgb("#60DCFF"),
    warning=rgb("#FFA046"),
    highlight=rgb("#DCF546"),
    is_light=False,
)
LIGHT = Theme(
    background=rgb("#FFFFFF"),
    backlight=rgb("#FFFFFF"),
    panel=rgb("#EDF1F7"),
    raised=rgb("#D6DFEC"),
    border=rgb("#74839A"),
    text=rgb("#08101C"),
    quiet=rgb("#394860"),
    accent=rgb("#1240B8"),
    path=rgb("#9C0F78"),
    warning=rgb("#9E3A00"),
    highlight=rgb("#FFCE00"),
    is_light=True,
)
