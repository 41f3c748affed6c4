import struct
import subprocess
import sys
import zlib
from itertools import pairwise, product

import pytest
from PIL import ExifTags, Image, ImageDraw

from game.formats.picture.loading import FORMATS, MAX_PICTURE_BYTES, load_picture
from game.formats.picture.tracing import trace
from game.formats.reading import FigureError
from game.puzzle import Figure
from tests.formats.pictures import KINDS, chequer, counts, draw, encode, sample
from tests.shapes import frame, grid

GRID = list(grid(3, 2))
BOX = list(frame(0, 0, 4, 3))


def read(picture, form="PNG", **options):
    return trace(load_picture(encode(picture, form, **options)))


def touching_circles():
    picture = Image.new("RGB", (700, 700), "white")
    for centre in product(range(100, 600, 60), repeat=2):
        ImageDraw.Draw(picture).circle(centre, 30, None, "black", 3)
    return picture


def png_claiming(width, height):
    data = encode(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize("kind", KINDS)
def test_generated_pictures_have_the_drawn_rectangles_and_squares(kind):
    figure, data = sample(kind, 2)
    tracing = trace(load_picture(data))
    assert counts(tracing.figure) == counts(figure)
    assert kind in ("screenshot", "matchsticks") or not tracing.warnings


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_loads_and_is_refused_when_cut_short(form):
    data = encode(draw(GRID, 100), form)
    picture = load_picture(data)
    assert (picture.mode, picture.size) == ("RGB", (420, 320))
    for length in (0, 20, len(data) // 2):
        with pytest.raises(FigureError, match="damaged or cut short"):
            load_picture(data[:length])


def test_other_formats_and_huge_pictures_are_refused():
    for data, cause in (
        (encode(draw(GRID), "TIFF"), "damaged"),
        (bytes(MAX_PICTURE_BYTES + 1), "25 MB"),
        (png_claiming(8000, 7000), "50 megapixels"),
        (png_claiming(60_000, 60_000), "50 megapixels"),
        (png_claiming(1, 40_000_000), "pixels long"),
    ):
        with pytest.raises(FigureError, match=cause):
            load_picture(data)


def test_pillow_warns_of_nothing():
    script = (
        "import sys; from game.formats.picture.loading import *\n"
        "try: load_picture(sys.stdin.buffer.read())\n"
        "except FigureError: pass"
    )
    data = png_claiming(10_000, 10_000)
    done = subprocess.run([sys.executable, "-c", script], input=data, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_photo_is_turned_upright_and_reduced():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    assert load_picture(encode(Image.new("L", (3000, 1500)), "JPEG", exif=exif)).size == (700, 1400)


@pytest.mark.parametrize(("ink", "ground"), [("white", (0, 0, 0)), ("black", (255, 255, 255))])
def test_transparency_becomes_a_contrasting_ground(ink, ground):
    picture = Image.new("RGBA", (40, 40))
    ImageDraw.Draw(picture).rectangle((5, 5, 35, 35), outline=ink)
    assert load_picture(encode(picture)).getpixel((20, 20)) == ground


def test_sixteen_bit_grey_is_scaled():
    assert load_picture(encode(Image.new("I;16", (9, 9), 257 * 100))).getpixel((0, 0)) == (100,) * 3


def test_positions_refer_to_the_straightened_picture_which_can_be_cropped():
    tracing = read(draw(GRID, 100, 5).rotate(8, Image.Resampling.BICUBIC, fillcolor="white"))
    assert tracing.figure == Figure(GRID)
    for values, places in ((tracing.figure.xs, tracing.xs), (tracing.figure.ys, tracing.ys)):
        assert tuple(places) == values
        assert all(a < b for a, b in pairwise(places.values()))
    for node in tracing.figure.nodes:
        assert max(tracing.picture.getpixel((tracing.xs[node.x], tracing.ys[node.y]))) < 100
    crop = tracing.picture.crop((0, 0, tracing.xs[2] + 20, tracing.picture.height))
    assert trace(crop).figure == Figure(grid(2, 2))


@pytest.mark.parametrize(
    ("segments", "style"),
    [
        (GRID, {"unit": 100, "margin": 1.5}),
        (list(grid(10, 10)), {"unit": 40}),
        ([*frame(0, 0, 5, 5), *frame(1, 1, 4, 4)], {"unit": 80}),
        (GRID, {"unit": 100, "fills": [((1, 0, 2, 1), "black"), ((0, 1, 1, 2), "grey")]}),
    ],
)
def test_clean_figures_are_read_exactly(segments, style):
    assert read(draw(segments, **style))[:2] == (Figure(segments), ())


def test_a_chessboard_needs_no_lines():
    tracing = read(draw([(8, 8, 8, 8)], 60, 1, fills=chequer(8, 8)))
    assert tracing[:2] == (Figure(grid(8, 8)), ())


def test_chequered_shading_is_only_part_of_a_larger_figure():
    segments = list(grid(5, 4))
    assert read(draw(segments, 90, fills=chequer(3, 3))).figure == Figure(segments)


def test_a_piece_on_a_board_is_warned_of():
    picture = draw(list(frame(0, 0, 4, 4)), 100, fills=chequer(4, 4, ("#b86", "#fdb")))
    ImageDraw.Draw(picture).circle((210, 210), 22, "black")
    tracing = read(picture)
    assert tracing.figure == Figure(grid(4, 4))
    assert "drawn on the board 40% across" in tracing.warnings[0]


@pytest.mark.parametrize("radius", [8, 14])
def test_heavy_dots_neither_count_nor_break_lines(radius):
    picture = draw(GRID, 120)
    for node in Figure(GRID).nodes:
        ImageDraw.Draw(picture).circle((60 + 120 * node.x, 60 + 120 * node.y), radius, "black")
    assert read(picture)[:2] == (Figure(GRID), ())


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        ([(0, 0, 4, 3)], "triangles, curves and tilted shapes are not counted"),
        ([(2, 0, 2, 2.9)], "50% across and 86% down stops just short"),
        ([(2, n * 0.3, 2, n * 0.3 + 0.17) for n in range(10)], "dashed"),
    ],
)
def test_what_is_left_out_is_named_and_placed(extra, words):
    tracing = read(draw(BOX + extra, 120))
    assert tracing.figure == Figure(BOX)
    assert any(words in warning for warning in tracing.warnings)
    assert tracing.doubts


@pytest.mark.parametrize(
    "picture",
    [
        Image.new("RGB", (1, 1)),
        Image.new("RGB", (900, 9), "white"),
        draw([(0, 0, 0, 3), (0, 3, 3, 3), (0, 0, 3, 3)], 100),
        draw([(8, 2, 8, 2)], 60, labels=[((4, 1), "BD 808", 2)]),
        touching_circles(),
    ],
    ids=["pixel", "blank", "triangle", "lettering", "circles"],
)
def test_a_picture_without_a_figure_is_refused(picture):
    with pytest.raises(FigureError, match="only horizontal and vertical lines are read"):
        read(picture)
