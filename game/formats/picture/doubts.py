"""What the figure leaves out or may have wrong, and where."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.formats.picture.blobs import find_blobs
from game.formats.picture.ink import Ink
from game.formats.picture.network import Meetings, Network, meet, shortfall
from game.formats.picture.strokes import Place, Stroke

NOT_COUNTED = "triangles, curves and tilted shapes are not counted"
SLANTED = "a diagonal or curve {} was left out; " + NOT_COUNTED
NEAR_MISS = "a line {} stops just short of another; they were not joined"
BROKEN = "a broken or dashed line {} was left out"
APART = "a separate shape {} was left out"
JOINED = "a line {} stops just short of another; they were joined"
UNDRAWN = "the shape {} has no outline; borders between like shades may be missed"
MARKED = "something drawn on the board {} was left out"
CELL = 2  # leftover ink is looked at in squares of this many pixels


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


def joined_gaps(meetings: Meetings) -> Iterator[Doubt]:
    for stroke, others in meetings.items():
        for other in others:
            if shortfall(stroke, other) >= 1.5 and stroke.is_drawn and other.is_drawn:
                yield Doubt(JOINED, stroke.place(other.at))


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
    rest = ink.firm.copy()
    beside = Image.new("L", rest.size)
    for stroke in strokes:
        is_level = stroke.high - stroke.low <= 1 + 0.01 * stroke.length
        is_long = stroke.length > max(0.12 * main.size, 12 * stroke.width)
        if stroke in meetings or (is_level and is_long):
            _paint(rest, stroke, 2, 0)
        if stroke in meetings:
            _paint(beside, stroke, 2 + CELL, 255)
    rest, beside = rest.reduce(CELL), beside.reduce(CELL)
    touched = beside.tobytes()
    for blob in find_blobs(rest):
        narrow, long = (CELL * side for side in blob.sides)
        if long < max(0.05 * main.size, 4 * main.width) or narrow < 2 * CELL + main.width:
            continue
        y, start, end = sorted(blob.runs)[len(blob.runs) // 2]
        place = CELL * (start + end) / 2, float(CELL * y)
        contacts = [
            (x, y) for y, a, b in blob.runs for x in (a, b - 1) if touched[y * rest.width + x] > 127
        ]
        apart = max((max(axis) - min(axis) for axis in zip(*contacts, strict=True)), default=0)
        area = CELL**2 * blob.area
        is_slender = area < 0.25 * long * long
        is_joined = CELL * apart > 0.6 * long or (contacts and long > 0.15 * main.size)
        is_large = narrow > 0.2 * main.size and area / long**2 < min(
            0.25, 0.65 * narrow / main.size
        )
        if (is_joined and is_slender) or (is_large and _inside(place, main, 0.3 * main.size)):
            yield Doubt(SLANTED, place)


def shapes(left_out: list[Network], main: Network) -> Iterator[Doubt]:
    if not main.is_drawn:
        yield Doubt(UNDRAWN, main.box[:2])
    for network in left_out:
        if network.is_drawn or not network.holds(main):
            yield Doubt(APART, network.box[:2])


def _inside(place: Place, network: Network, margin: float) -> bool:
    return network.distance(place) <= margin


def _paint(image: Image.Image, stroke: Stroke, margin: int, level: int) -> None:
    low, high = stroke.sides
    box = stroke.box(stroke.start - margin, stroke.end + margin, low - margin, high + margin)
    ImageDraw.Draw(image).rectangle(box, level)
