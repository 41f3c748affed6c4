"""Dashed and dotted lines, among the patches of ink that no line explains."""

from collections.abc import Iterator
from itertools import pairwise

from PIL import Image

from game.formats.picture.blobs import Blob
from game.formats.picture.corners import Place

_FEWEST_DASHES = 4  # the bars of an E are three
_LONGEST_GAP = 10  # pixels; dots that are further apart are a pattern on the paper
_GAP_IN_PENS = 6  # the same, for a thick pen
_SLACK = 3  # pixels by which a dash may measure wider than the pen
_UNEVEN = 2  # pixels by which its gaps may differ

Box = tuple[int, int, int, int]


def dashed_lines(blobs: list[Blob], pen: float, traced: Image.Image) -> Iterator[Place]:
    """A place on each that runs from one traced line to another."""
    boxes = [blob.box for blob in blobs]
    yield from _flat_ones(boxes, pen, traced)
    turned = [(top, left, bottom, right) for left, top, right, bottom in boxes]
    for y, x in _flat_ones(turned, pen, traced.transpose(Image.Transpose.TRANSPOSE)):
        yield x, y


def _flat_ones(boxes: list[Box], pen: float, traced: Image.Image) -> Iterator[Place]:
    thin = [box for box in boxes if box[3] - box[1] <= pen + _SLACK]
    for chain in _chains(thin, max(_LONGEST_GAP, _GAP_IN_PENS * pen), traced):
        gaps = [after[0] - before[2] for before, after in pairwise(chain)]
        if len(chain) < _FEWEST_DASHES or max(gaps) - min(gaps) > _UNEVEN:
            continue
        (start, top, _, bottom), end, reach = chain[0], chain[-1][2], max(gaps) + _SLACK
        ends = (start - reach, top, start, bottom), (end, top, end + reach, bottom)
        if all(traced.crop(box).getbbox() for box in ends):
            yield (start + end) / 2, (top + bottom) / 2


def _chains(boxes: list[Box], longest_gap: float, traced: Image.Image) -> list[list[Box]]:
    """The boxes that follow one another along a row, within one cell, unlike a column of digits."""

    def follows(box: Box, last: Box) -> bool:
        left, top, _, bottom = box
        is_near = 0 <= left - last[2] <= longest_gap
        return is_near and not traced.crop((last[2], top, left, bottom)).getbbox()

    chains: list[list[Box]] = []
    by_row: dict[int, list[Box]] = {}  # the latest chain to reach each
    for box in sorted(boxes):
        top = box[1]
        near = (by_row[row] for row in (top, top - 1, top + 1) if row in by_row)
        chain = next((chain for chain in near if follows(box, chain[-1])), [])
        if not chain:
            chains.append(chain)
        chain.append(box)
        by_row[top] = chain
    return chains
