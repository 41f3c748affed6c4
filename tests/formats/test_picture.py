import struct
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, product
from math import dist
from random import Random
from threading import Barrier, BrokenBarrierError

import pytest
from PIL import ExifTags, Image, ImageDraw, ImageFile, ImageFilter

from game.formats.picture import loading, pieces
from game.formats.picture.loading import FORMATS, MAX_PICTURE_BYTES, load_picture
from game.formats.picture.tracing import trace
from game.formats.reading import FigureError
from game.formats.source import open_figure
from game.puzzle import Figure
from tests.formats.pictures import (
    CAPTIONS,
    KINDS,
    chequer,
    counts,
    curled,
    draw,
    encode,
    sample,
    steep_court,
)
from tests.shapes import frame, grid

GRID = list(grid(3, 2))
BOX = list(frame(0, 0, 4, 3))


def read(picture, form="PNG", **options):
    return trace(load_picture(encode(picture, form, **options)))


def outcome(picture):
    tracing = read(picture)
    return tracing.figure, tracing.warnings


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
        (png_claiming(8000, 7000), "51 megapixels"),
        (png_claiming(8192, 6144), "cut short"),  # and so within the limit
        (png_claiming(60_000, 60_000), "51 megapixels"),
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


def test_want_of_memory_is_not_called_damage(monkeypatch):
    def fail(_):
        raise OSError("decoder error")

    monkeypatch.setattr(ImageFile.ImageFile, "load", fail)
    monkeypatch.setattr(loading, "_MOST_BYTES_NEEDED", 2**60)
    with pytest.raises(FigureError, match="not enough memory"):
        load_picture(encode(draw(GRID)))


def test_two_pictures_are_never_decoded_at_once(monkeypatch):
    together = Barrier(2, timeout=0.1)
    monkeypatch.setattr(loading, "_prepare", lambda _: together.wait())
    with ThreadPoolExecutor(2) as pool:
        jobs = [pool.submit(load_picture, encode(draw(GRID))) for _ in range(2)]
    assert all(isinstance(job.exception(), BrokenBarrierError) for job in jobs)


def test_a_photo_is_turned_upright_and_reduced():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    assert load_picture(encode(Image.new("L", (4000, 1600)), "JPEG", exif=exif)).size == (800, 2000)


@pytest.mark.parametrize(("ink", "ground"), [("white", (0, 0, 0)), ("black", (255, 255, 255))])
def test_transparency_becomes_a_contrasting_ground(ink, ground):
    picture = Image.new("RGBA", (40, 40))
    ImageDraw.Draw(picture).rectangle((5, 5, 35, 35), outline=ink)
    assert load_picture(encode(picture)).getpixel((20, 20)) == ground


def test_sixteen_bit_grey_is_scaled():
    assert load_picture(encode(Image.new("I;16", (9, 9), 257 * 100))).getpixel((0, 0)) == (100,) * 3


def test_positions_refer_to_the_straightened_picture():
    tracing = read(draw(GRID, 100, 5).rotate(8, Image.Resampling.BICUBIC, fillcolor="white"))
    assert tracing.figure == Figure(GRID)
    for values, places in ((tracing.figure.xs, tracing.xs), (tracing.figure.ys, tracing.ys)):
        assert tuple(places) == values
        assert all(a < b for a, b in pairwise(places.values()))
    for node in tracing.figure.nodes:
        assert max(tracing.picture.getpixel((tracing.xs[node.x], tracing.ys[node.y]))) < 100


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
    assert outcome(draw(segments, **style)) == (Figure(segments), ())


def test_a_dense_grid_is_read():
    assert outcome(draw(list(grid(30, 30)), 14, 1, margin=20)) == (Figure(grid(30, 30)), ())


def test_a_curled_page_is_read():
    assert read(curled(draw(list(grid(8, 8)), 70, 2), 25)).counts == (1296,) * 3


@pytest.mark.parametrize("seed", [0, 3, 8])
def test_missing_pieces_stay_missing_in_a_poor_photo(seed):
    figure, data = sample("gapped grid", seed)
    assert counts(trace(load_picture(data)).figure) == counts(figure)


def test_letters_that_stand_on_a_line_are_passed_over():
    picture = draw(GRID, 150, 2, margin=90)
    ImageDraw.Draw(picture).text((100, 90), "BOARD", "black", anchor="ls", font_size=60)
    assert read(picture).figure == Figure(GRID)


def test_a_figure_is_found_in_a_page_of_text():
    page = Image.new("RGB", (700, 700), "white")
    for row in range(30):
        words = " ".join(Random(row).choices(CAPTIONS, k=6)).lower()
        ImageDraw.Draw(page).text((20, 20 + 22 * row), words, "black", font_size=16)
    page.paste(draw(GRID, 70, 2, margin=30), (200, 200))
    assert read(page).figure == Figure(GRID)


def test_a_blurred_picture_is_read_again_smaller():
    picture = draw(list(grid(6, 6)), 200, 3, "#888", "#bbb").filter(ImageFilter.GaussianBlur(5))
    tracing = read(picture)
    assert tracing.figure == Figure(grid(6, 6))
    assert max(tracing.picture.size) < picture.width


def test_thick_bars_are_lines():
    picture = draw(list(grid(2, 2)), 250, 20)
    ImageDraw.Draw(picture).rectangle((60, 170, 310, 200), "black")
    assert read(picture).counts == (12,) * 3


def test_too_many_crossings_are_refused(monkeypatch):
    monkeypatch.setattr(pieces, "MOST_CROSSINGS", 11)
    with pytest.raises(FigureError, match="crossings of lines; crop it"):
        read(draw(GRID, 100))


def test_a_chessboard_needs_no_lines_but_a_bare_outline_is_a_doubt():
    tracing = read(draw([(8, 8, 8, 8)], 60, 1, fills=chequer(8, 8)))
    assert tracing.figure == Figure(grid(8, 8))
    assert "no outline" in tracing.warnings[1]


def test_a_board_with_a_corner_cut_away_is_not_completed():
    outline = [(1, 0, 4, 0), (4, 0, 4, 4), (0, 4, 4, 4), (0, 1, 0, 4), (0, 1, 1, 1), (1, 0, 1, 1)]
    tracing = read(draw(outline, 100, fills=chequer(4, 4, ("white", "grey"))))
    assert counts(tracing.figure)[0] == 100 - 16


def test_chequered_shading_is_only_part_of_a_larger_figure():
    segments = list(grid(5, 4))
    assert read(draw(segments, 90, fills=chequer(3, 3))).figure == Figure(segments)


def test_pieces_on_a_board_change_nothing():
    picture = draw(list(frame(0, 0, 6, 6)), 70, fills=chequer(6, 6, ("#b86", "#fdb")))
    pen = ImageDraw.Draw(picture)
    for x, y in product(range(95, 480, 70), (60, 130, 410)):
        pen.polygon([(x, y + 8), (x + 26, y + 64), (x - 26, y + 64)], "black")
    assert outcome(picture) == (Figure(grid(6, 6)), ())


@pytest.mark.parametrize("radius", [8, 14])
def test_heavy_dots_neither_count_nor_break_lines(radius):
    picture = draw(GRID, 120)
    for node in Figure(GRID).nodes:
        ImageDraw.Draw(picture).circle((60 + 120 * node.x, 60 + 120 * node.y), radius, "black")
    assert outcome(picture) == (Figure(GRID), ())


@pytest.mark.parametrize(
    ("extra", "words", "place"),
    [
        ([(0, 0, 4, 3)], "triangles, curves and tilted shapes are not counted", (300, 240)),
        ([(2, 0, 2, 2.9)], "50% across and 86% down stops just short", (300, 414)),
        ([(2, n * 0.3, 2, n * 0.3 + 0.17) for n in range(10)], "dashed", (300, 240)),
    ],
)
def test_what_is_left_out_is_named_and_placed(extra, words, place):
    picture = draw(BOX + extra, 120)
    tracing = read(picture)
    assert tracing.figure == Figure(BOX)
    assert words in tracing.warnings[-1]
    [doubt] = tracing.doubts
    scale = picture.width / tracing.photo.width
    assert dist([scale * at for at in tracing.on_photo(doubt.place)], place) < 20


def test_a_doubt_gives_the_other_count():
    warning = read(draw([*BOX, (2, 0, 2, 2.9)], 120)).warnings[0]
    assert warning == "some lines are in doubt; with them, the rectangles would number 3"


def test_a_doubt_that_cannot_change_the_count_is_not_mentioned():
    # The line with the gap would only join the inner box to the outer one.
    boxes = [*frame(0, 0, 6, 5), *frame(2, 1, 5, 4)]
    assert read(draw([*boxes, (0.1, 2, 2, 2)], 100)).warnings == ()


def test_a_faint_line_is_a_doubt():
    picture = draw(BOX, 120)
    ImageDraw.Draw(picture).line((300, 60, 300, 200), "black", 3)
    ImageDraw.Draw(picture).line((60, 200, 540, 200), "black", 3)
    ImageDraw.Draw(picture).line((300, 202, 300, 418), "#f5f5f5", 3)
    tracing = read(picture)
    assert tracing.counts == (5, 5, 9)
    assert "a faint line" in tracing.warnings[1]


def test_two_black_cells_may_hide_a_line():
    tracing = read(draw(list(grid(4, 4)), 100, fills=[((1, 1, 3, 2), "black")]))
    assert tracing.counts[2] == 100
    assert "may hide a line" in tracing.warnings[1]


def test_open_corners_are_closed_if_nothing_else_is():
    tracing = read(draw([(0, 0, 4, 0), (4, 0, 4, 3), (0, 3, 4, 3), (0, 0.1, 0, 3)], 120))
    assert tracing.counts == (0, 1, 1)
    assert "without them, the rectangles would number 0" in tracing.warnings[0]


def test_a_figure_that_the_picture_cuts_off_is_warned_of():
    tracing = read(draw(list(grid(4, 3)), 120).crop((0, 0, 460, 480)))
    assert tracing.figure == Figure(grid(3, 3))
    assert "seems to go on" in tracing.warnings[0]


def test_separate_figures_are_added_with_a_warning():
    tracing = read(draw([*GRID, *frame(4, 0, 6, 2)], 100))
    assert counts(tracing.figure)[0] == 19
    assert "added in; without it, the rectangles would number 18" in tracing.warnings[0]


def test_a_neighbour_that_is_cut_off_is_left_out_with_a_warning():
    neighbour = [(x1 + 5, y1, x2 + 5, y2) for x1, y1, x2, y2 in grid(2, 2)]
    tracing = read(draw([*grid(4, 3), *neighbour], 100).crop((0, 0, 720, 420)))
    assert tracing.figure == Figure(grid(4, 3))
    assert "left out; with it, the rectangles would number 63" in tracing.warnings[0]


def test_four_corners_straighten_a_steep_photo():
    photo, corners = steep_court()
    assert counts(trace(photo).figure)[0] != 31
    assert counts(trace(photo, corners).figure)[0] == 31


@pytest.mark.parametrize(
    "picture",
    [
        Image.new("RGB", (900, 9), "white"),
        draw([(0, 0, 0, 3), (0, 3, 3, 3), (0, 0, 3, 3)], 100),
        draw([(8, 2, 8, 2)], 60, labels=[((4, 1), "BD 808", 2)]),
        touching_circles(),
    ],
    ids=["blank", "triangle", "lettering", "circles"],
)
def test_a_picture_without_a_figure_is_refused_and_the_corners_suggested(picture, tmp_path):
    picture.save(file := tmp_path / "picture.png")
    with pytest.raises(FigureError, match=r"only horizontal and vertical.*drag the corners"):
        open_figure(str(file))


def test_a_speck_of_a_picture_is_refused():
    with pytest.raises(FigureError, match="under 8 pixels"):
        read(Image.new("RGB", (1, 1)))


@pytest.mark.parametrize("seed", range(12))
def test_a_jumble_gives_a_count_within_its_own_range(seed):
    random = Random(seed)
    picture = Image.new("RGB", random.choices((9, 40, 120), k=2), "white")
    for _ in range(random.choice((1, 5, 20))):
        xs, ys = (sorted(random.sample(range(-5, side + 5), 2)) for side in picture.size)
        fill, ink = random.choices((None, "black", "red", "#ccc", "#36c"), k=2)
        ImageDraw.Draw(picture).rectangle((xs[0], ys[0], xs[1], ys[1]), fill, ink)
    tracing = read(picture)
    least, found, most = tracing.counts
    assert least <= found == counts(tracing.figure)[0] <= most
