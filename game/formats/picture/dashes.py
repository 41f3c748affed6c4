"""Dashed and dotted lines, among the patches of ink that no line explains."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from PIL import Image

from game.formats.picture.blobs import Blob
from game.formats.picture.corners import Place

_FEWEST_DASHES = 3
_LONGEST_GAP = 10  # pixels; dots that are further apart are a pattern on the paper
_SLACK = 2  # pixels by which a dash may measure wider than the pen
_UNEVEN = 1  # pixels by which its gaps may differ

Box = tuple[int, int, int, int]


def dashed_lines(blobs: list[Blob], pen: float, traced: Image.Image) -> Iterator[Place]:
    """A place on each that runs from one traced line to another."""
    boxes = [blob.box for blob in blobs]
    yield from _flat_ones(boxes, pen, traced)
    turned = [(top, left, bottom, right) for left, top, right, bottom in boxes]
    for y, x in _flat_ones(turned, pen, traced.transpose(Image.Transpose.TRANSPOSE)):
        yield x, y


def _flat_ones(boxes: list[Box], pen: float, traced: Image.Image) -> Iterator[Place]:
    rows: dict[tuple[int, int], list[list[tuple[int, int]]]] = defaultdict(list)
    for left, top, right, bottom in sorted(boxes):
        if bottom - top <= pen + _SLACK:
            chains = rows[top, bottom]
            if not chains or left - chains[-1][-1][1] > _LONGEST_GAP:
                chains.append([])
            chains[-1].append((left, right))
    for (top, bottom), chains in rows.items():
        for chain in chains:
            gaps = [start - end for (_, end), (start, _) in pairwise(chain)]
            if len(chain) < _FEWEST_DASHES or max(gaps) - min(gaps) > _UNEVEN:
                continue
            start, end, reach = chain[0][0], chain[-1][1], max(gaps) + _SLACK
            ends = (start - reach, top, start, bottom), (end, top, end + reach, bottom)
            if all(traced.crop(box).getbbox() for box in ends):
                yield (start + end) / 2, (top + bottom) / 2
