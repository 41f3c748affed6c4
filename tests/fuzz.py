"""Coverage-guided fuzzing of a reader: python -m tests.fuzz drawing|table|code [libFuzzer flags]

Needs atheris. Any input must end in a figure or a FigureError; turn what it finds into tests.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["game"]):
    from game.formats import code
    from game.formats.decoding import decode, split_lines
    from game.formats.drawing.reader import read_drawing
    from game.formats.reading import FigureError
    from game.formats.table.rows import table_rows
    from game.formats.table.segments import read_table, write_table
    from game.formats.text import read_text
    from game.puzzle import count_rectangles

from tests.formats.test_readers import DRAWINGS, TABLES


def drawing(data):
    with suppress(FigureError):
        read_drawing(split_lines(decode(data)))
    count_rectangles(read_text(decode(data)).figure)


def table(data):
    with suppress(FigureError):
        read_text(decode(data))
    figure = read_table(table_rows(split_lines(decode(data)))).figure
    assert read_text(write_table(figure)).figure == figure


def share_code(data):
    with suppress(FigureError):
        code.decode(data.decode(errors="replace"))
    # A right checksum, or the fuzzer would never get past it.
    body = code.PREFIX + code.VERSION + "".join(code.ALPHABET[n % len(code.ALPHABET)] for n in data)
    figure = code.decode(body + code._checksum(body)).figure
    assert code.decode(code.encode(figure)).figure == figure


def code_seed(text):
    payload = code.encode(read_text(text).figure).replace("-", "")[4:-4]
    return bytes(map(code.ALPHABET.index, payload))


READERS = {
    "drawing": (drawing, [text.encode() for text, _ in DRAWINGS.values()]),
    "table": (table, [text.encode() for text in TABLES.values()]),
    "code": (share_code, [code_seed(text) for text, _ in DRAWINGS.values()]),
}

if __name__ == "__main__":
    reader, seeds = READERS[sys.argv.pop(1)]

    def attempt(data):
        with suppress(FigureError):
            reader(data)

    corpus = Path(tempfile.mkdtemp(prefix="rectangles-fuzz-"))
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    atheris.Setup([*sys.argv, f"-artifact_prefix={corpus}/", str(corpus)], attempt)
    atheris.Fuzz()
