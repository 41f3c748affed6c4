"""The eyes and mouths that give every rival its moods."""

from enum import Enum, auto

from game.kit.art.pen import INK, MIDDLE, WHITE, Pen, arc, pair
from game.kit.draw.canvas import Position
from game.kit.draw.theme import Colour, rgb

TONGUE, TEAR = rgb("#FF7D96"), rgb("#3FA9FF")
STROKE = 2.8


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    GLAD = auto()
    SAD = auto()


# Where the pupils are, across and down, as shares of the room that they have to move.
GAZES = {Mood.CALM: (0, 0), Mood.THINKING: (0.7, -0.5), Mood.SAD: (0, 0.7)}


def eyes(
    pen: Pen, mood: Mood, away: float, y: float, radius: float, lid: Colour, pupil: float = 0.55
) -> None:
    """Two eyes, `away` from the middle. `pupil` is a share of the radius."""
    left, right = pair(away, y)
    for centre in (left, right):
        pen.disc(WHITE, centre, radius)
        if mood is Mood.GLAD:
            _smiling_eye(pen, centre, radius)
        elif mood is Mood.THINKING and centre == left:  # it squints, and the other looks up
            _pupil(pen, (0.6, 0.2), centre, radius, pupil * radius)
        else:
            _pupil(pen, GAZES[mood], centre, radius, pupil * radius)
    if mood is Mood.THINKING:
        eyelid(pen, left, radius, lid, 190, 350)
    elif mood is Mood.SAD:
        eyelid(pen, left, radius, lid, 170, 315)
        eyelid(pen, right, radius, lid, 225, 370)
        _tear(pen, (right[0] + 0.7 * radius, y + radius + 5))


def eyelid(
    pen: Pen, centre: Position, radius: float, colour: Colour, start: float, end: float
) -> None:
    """Covers the eye above the line between two angles on its rim."""
    rim = arc(centre, radius + 0.4, radius + 0.4, start, end)
    pen.polygon(colour, *rim)
    pen.line(INK, 0.7 * STROKE, rim[0], rim[-1])


def _smiling_eye(pen: Pen, centre: Position, radius: float) -> None:
    x, y = centre
    pen.line(INK, STROKE, *arc((x, y + 0.25 * radius), 0.55 * radius, 0.55 * radius, 180, 360))


def _pupil(pen: Pen, gaze: Position, centre: Position, radius: float, size: float) -> None:
    across, down = gaze
    room = radius - size
    x, y = centre[0] + across * room, centre[1] + down * room
    pen.disc(INK, (x, y), size)
    pen.disc(WHITE, (x + 0.35 * size, y - 0.35 * size), 0.3 * size)


def _tear(pen: Pen, centre: Position) -> None:
    x, y = centre
    for colour, radius in ((WHITE, 4.2), (TEAR, 3.1)):
        pen.polygon(colour, (x, y - 2.1 * radius), *arc(centre, radius, radius, -30, 210))


def mouth(pen: Pen, mood: Mood, y: float, half_width: float) -> None:
    """Hangs from the height `y`."""
    if mood is Mood.CALM:
        pen.line(INK, STROKE, *arc((MIDDLE, y - 1), half_width, 0.55 * half_width, 25, 155))
    elif mood is Mood.THINKING:
        pen.line(
            INK, STROKE, (MIDDLE - 0.3 * half_width, y + 4), (MIDDLE + 0.7 * half_width, y + 2)
        )
    elif mood is Mood.GLAD:
        pen.rounded(INK, 1, *arc((MIDDLE, y), half_width, 0.9 * half_width, 0, 180))
        pen.oval(TONGUE, (MIDDLE, y + 0.62 * half_width), 0.5 * half_width, 0.27 * half_width)
    else:
        centre = MIDDLE, y + 0.7 * half_width
        pen.line(INK, STROKE, *arc(centre, 0.8 * half_width, 0.6 * half_width, 205, 335))
