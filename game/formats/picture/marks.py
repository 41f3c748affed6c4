"""What interrupts lines at their crossings: discs, rings, and the gaps between matchsticks."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import pairwise
from math import cos, dist, radians, sin
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from game.formats.picture.ink import Ink
from game.formats.picture.network import meet, shortfall
from game.formats.picture.strokes import Place, Stroke

LARGEST_RADIUS = 0.045  # of the picture's longer side
SMALLEST_RADIUS = 9  # with the rim; any less is found in lettering
FAINTEST_RIM = 16  # grey levels
RIM = 3  # pixels of blur around a mark
FEWEST_MARKS = 4  # for a figure that is marked throughout
WIDEST_JOINT = 0.2  # of a matchstick's length
MOST_PLACES = 1500
# Between the axes, where no line is in the way; opposite rays first, to fail early.
RAYS = [
    (cos(radians(quarter + angle)), sin(radians(quarter + angle)))
    for angle in (45, 25, 65)
    for quarter in (0, 180, 90, 270)
]


class Mark(NamedTuple):
    centre: Place
    radius: int
    line: Stroke  # one that runs into it


def find_marks(view: Image.Image, strokes: list[Stroke]) -> list[Mark]:
    reach = round(LARGEST_RADIUS * max(view.size))
    pixels = view.filter(ImageFilter.BoxBlur(0.5)).tobytes()  # or a ray may slip through a ring
    marks: list[Mark] = []
    pairs = sorted(_breaks(strokes, reach), key=lambda pair: -min(pair[1].length, pair[2].length))
    for centre, one, other in pairs[:MOST_PLACES]:
        if any(dist(centre, mark.centre) < mark.radius + RIM for mark in marks):
            continue
        spans = [(s.start - centre[s.upright], s.end - centre[s.upright]) for s in (one, other)]
        gap = max(max(start, -end) for start, end in spans)
        arm = min(max(-start, end) for start, end in spans)
        line = max(one, other, key=lambda stroke: stroke.length)
        least = round(max(SMALLEST_RADIUS, 1.2 * line.width, gap - 2 * RIM))
        for radius in range(min(reach, int(arm / 1.5)), least - 1, -1):
            if _is_round(pixels, view.size, centre, radius):
                marks.append(Mark(centre, radius, line))
                break
    # The gaps between touching circles are round too, but no long line leads to any of them.
    return marks if any(mark.line.length > 3 * mark.radius for mark in marks) else []


def find_joints(strokes: list[Stroke], side: int) -> list[Mark]:
    """Where sticks of one length stop a little short of a common corner."""
    sticks = [s for s in strokes if s.is_drawn and s.length > max(0.04 * side, 6 * s.width)]
    joints: list[Mark] = []
    for centre, one, other in _breaks(sticks, round(LARGEST_RADIUS * side)):
        gaps = [max(s.start - centre[s.upright], centre[s.upright] - s.end) for s in (one, other)]
        short, long = sorted((one.length, other.length))
        if (
            short > 0.8 * long
            and -one.width < min(gaps) <= max(gaps) < WIDEST_JOINT * short
            and all(dist(centre, joint.centre) > short / 2 for joint in joints)
        ):
            joints.append(Mark(centre, round(max(*gaps, one.width)) + RIM, one))
    if len(joints) < FEWEST_MARKS:
        return []
    widest = max(joint.radius for joint in joints)
    return [joint._replace(radius=widest) for joint in joints]


def without_halos(strokes: list[Stroke], marks: list[Mark]) -> list[Stroke]:
    """Badges, and the ground beside dark discs, pass for strokes; but these lead to no mark."""
    if len(marks) < FEWEST_MARKS:
        return strokes
    faint = 0.4 * median(mark.line.contrast for mark in marks)
    radius = median(mark.radius for mark in marks)
    xs, ys = zip(*(mark.centre for mark in marks), strict=True)

    def is_halo(stroke: Stroke) -> bool:
        ats = xs if stroke.upright else ys
        is_outside = not min(ats) - radius < stroke.at < max(ats) + radius
        is_short = stroke.length < (5 if stroke.contrast < faint else 3) * radius
        is_unmarked = all(abs(stroke.at - at) > RIM for at in ats)
        if not is_unmarked or not (is_short or (is_outside and not stroke.is_drawn)):
            return False
        # Marks are also found by mistake in blocks of text, and must do no harm further off.
        return any(_distance(stroke, mark.centre) < 4 * radius for mark in marks)

    return [stroke for stroke in strokes if not is_halo(stroke)]


def without_marks(ink: Ink, marks: list[Mark]) -> Ink:
    """Each mark is rubbed out, and the lines that ran into it are drawn on to its centre."""
    mended = Ink(*(image.copy() for image in ink))
    pens = [ImageDraw.Draw(image) for image in mended]
    for mark in marks:
        for pen in pens:
            pen.circle(mark.centre, mark.radius + RIM - 1, 0)
    for mark in marks:
        for box in _arms(ink, mark):
            for pen, level in zip(pens, (255, 255, 255, round(mark.line.contrast)), strict=True):
                pen.rectangle(box, level)
    return mended


def _distance(stroke: Stroke, place: Place) -> float:
    return dist(place, stroke.place(min(max(place[stroke.upright], stroke.start), stroke.end)))


def _breaks(strokes: list[Stroke], reach: int) -> Iterator[tuple[Place, Stroke, Stroke]]:
    """Where two strokes would meet if they ran on a little, or run on a little past meeting."""
    lines = sorted((s for s in strokes if s.length > 3 * s.width), key=lambda s: s.at)
    uprights = [line for line in lines if line.upright]
    xs = [upright.at for upright in uprights]
    for flat in (line for line in lines if not line.upright):
        first, last = bisect_left(xs, flat.start - reach), bisect_right(xs, flat.end + reach)
        for upright in uprights[first:last]:
            gaps = shortfall(upright, flat), shortfall(flat, upright)
            overshoots = -reach < max(gaps) < -max(flat.width, upright.width) - RIM
            if max(gaps) < reach and (overshoots or not meet(flat, upright)):
                yield (upright.at, flat.at), flat, upright
    long = [line for line in lines if line.length > reach]
    long.sort(key=lambda line: (line.upright, round(line.at / RIM), line.start))
    for one, other in pairwise(long):
        is_in_line = one.upright == other.upright and abs(one.at - other.at) < RIM
        if is_in_line and 0 < other.start - one.end < 2 * reach:
            yield one.place((one.end + other.start) / 2), one, other


def _is_round(pixels: bytes, size: tuple[int, int], centre: Place, radius: int) -> bool:
    """Whether the circle is darker, or lighter, than its surroundings nearly all the way round."""
    (x, y), (width, height) = centre, size
    if min(x, y, width - x, height - y) <= radius + RIM:
        return False
    not_darker = not_lighter = 0
    for across, down in RAYS:
        *rim, outside = (
            pixels[int(y + at * down) * width + int(x + at * across)]
            for at in (radius - 3, radius - 2, radius - 1, radius, radius + RIM)
        )
        not_darker += outside - min(rim) < FAINTEST_RIM
        not_lighter += max(rim) - outside < FAINTEST_RIM
        if min(not_darker, not_lighter) > 1:
            return False
    return True


def _arms(ink: Ink, mark: Mark) -> Iterator[tuple[int, int, int, int]]:
    """A box from the centre to each line that leaves the mark."""
    x, y = mark.centre
    half, out = mark.line.width / 2, mark.radius + RIM
    for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        mask = ink.flat if across else ink.upright
        places = [(x + at * across, y + at * down) for at in range(out, out + RIM + 1)]
        if all(mask.crop((a - 1, b - 1, a + 1, b + 1)).getbbox() for a, b in places):
            (left, right), (top, bottom) = sorted((x, places[0][0])), sorted((y, places[0][1]))
            yield (
                round(left - half),
                round(top - half),
                round(right + half) - 1,
                round(bottom + half) - 1,
            )
