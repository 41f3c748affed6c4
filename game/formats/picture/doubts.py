"""What the figure leaves out or may have wrong, and where."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from game.formats.picture.ink import Ink
from game.formats.picture.network import Meetings, Network, meet, shortfall
from game.formats.picture.strokes import Place, Stroke

NOT_COUNTED = "triangles, curves and tilted shapes are not counted"
SLANTED = "a diagonal or curve {} was left out; " + NOT_COUNTED
NEAR_MISS = "a line {} stops just short of another; they were not joined"
BROKEN = "a broken or dashed line {} was left out"
APART = "a separate shape {} was left out"
CELL = 2  # leftover ink is looked at in squares of this many pixels
INKED = re.compile(rb"[^\0]+")

Blob = list[tuple[int, int, int]]  # the row, start and end of each run


class Doubt(NamedTuple):
    message: str
    place: Place

    def words(self, size: tuple[int, int]) -> str:
        across, down = (round(100 * at / side) for at, side in zip(self.place, size, strict=True))
        return self.message.format(f"{across}% across and {down}% down")


def near_misses(meetings: Meetings, strokes: list[Stroke], main: Network) -> Iterator[Doubt]:
    """Ends of lines that face another line across a small gap."""
    reach = max(3 * main.width, 0.035 * main.size)
    lines = [
        stroke
        for stroke in strokes
        if stroke in meetings
        or (
            stroke.length > 0.2 * main.size
            and stroke.length > 15 * stroke.width
            and _inside(stroke.place((stroke.start + stroke.end) / 2), main, reach)
        )
        or (
            stroke.length > 1.5 * reach
            and any(other.upright != stroke.upright and meet(stroke, other) for other in meetings)
        )
    ]
    for stroke in lines:
        across = [other for other in lines if other.upright != stroke.upright]
        met = [other.at for other in across if meet(stroke, other)]
        for end, onward in ((stroke.start, -1), (stroke.end, 1)):
            if any(abs(end - at) < main.width + stroke.width + 2 for at in met):
                continue
            faces_side = any(
                0 < onward * (other.at - end) <= reach + other.width / 2
                and shortfall(other, stroke) <= reach
                and not meet(stroke, other)
                for other in across
            )
            faces_end = any(
                other.upright == stroke.upright
                and abs(other.at - stroke.at) <= stroke.width
                and 0 < (other.start - end if onward > 0 else end - other.end) <= reach
                for other in lines
            )
            if faces_side or faces_end:
                yield Doubt(NEAR_MISS, stroke.place(end))


def dashes(meetings: Meetings, strokes: list[Stroke], main: Network) -> Iterator[Doubt]:
    """Rows of like strokes with short, even gaps."""
    loose = [
        s for s in strokes if s not in meetings and _inside(s.place(s.start), main, main.width)
    ]
    loose.sort(key=lambda stroke: stroke.start)
    chains: list[list[Stroke]] = []
    for stroke in loose[:1000]:
        for chain in chains:
            last = chain[-1]
            if (
                last.upright == stroke.upright
                and abs(last.at - stroke.at) <= 1.5
                and 0 < stroke.start - last.end <= 1.2 * stroke.length
                and abs(last.length - stroke.length) <= 2 + 0.15 * stroke.length
            ):
                chain.append(stroke)
                break
        else:
            chains.append([stroke])
    for chain in chains:
        if len(chain) >= 4:
            yield Doubt(BROKEN, chain[len(chain) // 2].place(chain[len(chain) // 2].start))


def slants(ink: Ink, meetings: Meetings, strokes: list[Stroke], main: Network) -> Iterator[Doubt]:
    """Ink that is no straight line, and is joined to the figure or too slender for a letter."""
    rest = ImageChops.darker(ink.flat, ink.upright)
    beside = Image.new("L", rest.size)
    for stroke in strokes:
        if stroke in meetings or stroke.length > max(0.06 * main.size, 12 * stroke.width):
            _paint(rest, stroke, 2, 0)
        if stroke in meetings:
            _paint(beside, stroke, 2 + CELL, 255)
    rest, beside = rest.reduce(CELL), beside.reduce(CELL)
    touched = beside.tobytes()
    for blob in _blobs(rest):
        left, right = min(run[1] for run in blob), max(run[2] for run in blob)
        top, bottom = min(run[0] for run in blob), max(run[0] for run in blob) + 1
        narrow, long = sorted((CELL * (right - left), CELL * (bottom - top)))
        if long < max(0.05 * main.size, 4 * main.width) or narrow < 2 * CELL + main.width:
            continue
        y, start, end = sorted(blob)[len(blob) // 2]
        place = CELL * (start + end) / 2, float(CELL * y)
        contacts = [
            (x, y) for y, a, b in blob for x in (a, b - 1) if touched[y * rest.width + x] > 127
        ]
        apart = max((max(axis) - min(axis) for axis in zip(*contacts, strict=True)), default=0)
        area = CELL**2 * sum(end - start for _, start, end in blob)
        is_slender = area < 0.25 * long * long
        is_joined = CELL * apart > 0.6 * long or (contacts and long > 0.15 * main.size)
        is_large = narrow > 0.2 * main.size and area < 0.14 * long * long
        if (is_joined and is_slender) or (is_large and _inside(place, main, 0.3 * main.size)):
            yield Doubt(SLANTED, place)


def _inside(place: Place, network: Network, margin: float) -> bool:
    left, top, right, bottom = network.box
    x, y = place
    return left - margin <= x <= right + margin and top - margin <= y <= bottom + margin


def _paint(image: Image.Image, stroke: Stroke, margin: int, level: int) -> None:
    low, high = stroke.sides
    start, end = stroke.start - margin, stroke.end + margin
    low, high = low - margin, high + margin
    box = (low, start, high, end) if stroke.upright else (start, low, end, high)
    ImageDraw.Draw(image).rectangle(box, level)


def _blobs(mask: Image.Image) -> list[Blob]:
    pixels, width = mask.tobytes(), mask.width
    owner: dict[tuple[int, int, int], Blob] = {}
    above: Blob = []
    for y in range(mask.height):
        row = [(y, *match.span()) for match in INKED.finditer(pixels[y * width : (y + 1) * width])]
        for run in row:
            owner[run] = [run]
            for other in above:
                if other[1] <= run[2] and run[1] <= other[2] and owner[other] is not owner[run]:
                    small, large = sorted((owner[other], owner[run]), key=len)
                    large.extend(small)
                    owner.update(dict.fromkeys(small, large))
        above = row
    return list({id(blob): blob for blob in owner.values()}.values())
