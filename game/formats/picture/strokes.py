"""Straight strokes along one axis, gathered from runs of ink."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median, median_high

from PIL import Image

from game.formats.picture.ink import FAINTEST, Ink

SHORTEST_RUN = 0.01  # of the picture's longer side
SAMPLES = (0.08, 0.23, 0.37, 0.54, 0.64, 0.78, 0.93)  # uneven, to miss a grid's crossings
MOST_DRIFT = 0.04  # sideways, for each pixel along; any more is a diagonal
HAIRLINE = 2  # a break this short is a flaw in the picture

Place = tuple[float, float]
Bounds = tuple[float, float, float, float]


@dataclass(frozen=True, eq=False, slots=True)
class Stroke:
    upright: bool
    at: float
    start: float
    end: float
    width: float
    contrast: float
    low: float  # the least and greatest `at` along its way
    high: float

    @property
    def length(self) -> float:
        return self.end - self.start

    @property
    def sides(self) -> tuple[float, float]:
        return self.low - self.width / 2, self.high + self.width / 2

    @property
    def is_drawn(self) -> bool:
        return self.contrast > FAINTEST

    def place(self, along: float) -> Place:
        return (self.at, along) if self.upright else (along, self.at)

    def box(self, start: float, end: float, low: float, high: float) -> Bounds:
        return (low, start, high, end) if self.upright else (start, low, end, high)

    def joined(self, other: "Stroke") -> "Stroke":
        share = other.length**2 / (self.length**2 + other.length**2)
        return Stroke(
            self.upright,
            self.at + share * (other.at - self.at),
            min(self.start, other.start),
            max(self.end, other.end),
            self.width + share * (other.width - self.width),
            self.contrast + share * (other.contrast - self.contrast),
            min(self.low, other.low),
            max(self.high, other.high),
        )


def find_strokes(ink: Ink) -> list[Stroke]:
    turn = Image.Transpose.TRANSPOSE
    return [
        *_gather(list(_runs(ink.flat, ink.contrast, upright=False))),
        *_gather(list(_runs(ink.upright.transpose(turn), ink.contrast.transpose(turn), True))),
    ]


def _runs(mask: Image.Image, contrast: Image.Image, upright: bool) -> Iterator[tuple[int, Stroke]]:
    """Each run that is much longer than the ink is thick there, with its row."""
    width, height = mask.size
    rows, levels = mask.tobytes(), contrast.tobytes()
    columns = mask.transpose(Image.Transpose.TRANSPOSE).tobytes()
    run = re.compile(b"\xff" * round(SHORTEST_RUN * max(mask.size)) + b"\xff+")
    for y in range(height):
        for match in run.finditer(rows, y * width, (y + 1) * width):
            start, end = match.start() - y * width, match.end() - y * width
            cuts = []
            for share in SAMPLES:
                x = start + int(share * (end - start))
                base = x * height
                top = max(base, columns.rfind(0, base, base + y) + 1) - base
                bottom = columns.find(0, base + y, base + height) - base
                bottom = height if bottom < 0 else bottom
                level = levels[(top + bottom) // 2 * width + x]
                cuts.append((bottom - top, (top + bottom) / 2, level))
            cuts.sort()
            thickness = cuts[3][0] if cuts[3][0] < 3 * cuts[2][0] else cuts[2][0]
            if end - start >= 2.2 * thickness:
                clean = [cut for cut in cuts if cut[0] <= thickness + 1]
                level = median_high(cut[2] for cut in clean)
                at = median(cut[1] for cut in clean)
                yield y, Stroke(upright, at, start, end, thickness, level, at, at)


def _gather(runs: list[tuple[int, Stroke]]) -> list[Stroke]:
    """Join touching runs, longest first, for as long as the whole stays level."""
    runs.sort(key=lambda run: -run[1].length)
    wholes: dict[Stroke, Stroke] = {}
    by_row: dict[int, list[Stroke]] = defaultdict(list)

    def whole(part: Stroke) -> Stroke:
        found = part
        while found in wholes:
            found = wholes[found]
        if found is not part:
            wholes[part] = found
        return found

    for y, run in runs:
        for other in (*by_row[y - 1], *by_row[y], *by_row[y + 1]):
            if other.start > run.end + HAIRLINE or run.start > other.end + HAIRLINE:
                continue
            one, two = whole(other), whole(run)
            if one is not two:
                both = one.joined(two)
                if both.high - both.low <= both.width / 2 + 2 + MOST_DRIFT * both.length:
                    wholes[one] = wholes[two] = both
        by_row[y].append(run)
    return list(dict.fromkeys(whole(run) for _, run in runs))
