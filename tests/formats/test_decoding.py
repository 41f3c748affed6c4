"""Typed grids, whose few characters and short period give a detector little to go on."""

from codecs import BOM_UTF16_BE
from random import Random

import pytest

from game.formats.decoding import decode
from game.formats.reading import FigureError

PENS = ["+++-|", "+++=|", "ooo-|", "***-|", "┌┼┐─│", "╔╬╗═║", "+++–¦"]
WIDTHS = [1, 1, 1, 2, 3]  # of a cell; the most compact are the easiest to mistake


def typed_grids(seed, how_many):
    random = Random(seed)
    for _ in range(how_many):
        first, middle, last, dash, bar = random.choice(PENS)
        columns, rows, wide = random.randint(1, 6), random.randint(1, 3), random.choice(WIDTHS)
        rule = first + middle.join([dash * wide] * columns) + last
        walls = (bar + " " * wide) * columns + bar
        ending = random.choice(["\n", "\r\n"])
        yield ending.join([rule, walls] * rows + [rule]) + random.choice(["", ending])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_typed_grids_decode_to_what_was_typed(encoding):
    for text in typed_grids(encoding, 2000):
        if text.encode(encoding, "replace").decode(encoding) == text:
            assert decode(text.encode(encoding)) == text


def test_big_endian_utf_16_is_read_by_its_mark():
    for text in typed_grids(1, 50):
        assert decode(BOM_UTF16_BE + text.encode("utf-16-be")) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_a_mark_is_refused_with_the_cure(encoding):
    for text in typed_grids(encoding, 50):
        with pytest.raises(FigureError, match="save text as UTF-8"):
            decode(text.encode(encoding))
