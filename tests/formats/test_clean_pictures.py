from random import Random

import pytest
from PIL import Image, ImageDraw, ImageOps

from game.commands import open_for_goal
from game.formats.picture.loading import load_picture
from game.formats.picture.shapes import LARGEST_LOOP
from game.formats.picture.tracing import trace
from game.formats.reading import FigureError
from game.puzzle import Figure
from tests.formats.clean_pictures import (
    WAYS,
    clean,
    dense,
    nested,
    rule,
    ruled,
    sharp,
    spreadsheet,
    through_a_lens,
    times,
)
from tests.formats.pictures import counts, encode, photographed, sample
from tests.shapes import frame, grid

DOMINO = times(grid(2, 1), 200)


def in_a_photo(picture):
    larger = picture.resize((3 * picture.width // 2, 3 * picture.height // 2))
    return load_picture(encode(photographed(larger, Random(1)), "JPEG", quality=85))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("way", [way for way in WAYS if way is not dense])
def test_how_a_clean_figure_is_shown_never_changes_its_count(way, seed):
    segments, picture = clean(way, seed)
    tracing = trace(picture)
    assert tracing.counts == (counts(Figure(segments))[0],) * 3
    # The innermost box is counted however small it is, but one that could be a letter is told of.
    left, _, right, _ = segments[-4]
    could_be_a_letter = way is nested and right - left <= LARGEST_LOOP
    assert len(tracing.warnings) == (way in (ruled, spreadsheet) or could_be_a_letter)


def test_a_box_whose_edges_fall_between_pixels_is_found():
    assert trace(clean(nested, 11)[1]).counts == (5, 5, 5)


def test_the_ripples_of_compression_beside_a_line_are_not_lines():
    figure, data = sample("colour", 1020)
    assert counts(trace(load_picture(data)).figure) == counts(figure)


def test_a_dense_grid_keeps_every_cell():
    segments, picture = clean(dense, 0)
    assert trace(picture).regions == len(Figure(segments).regions)


def test_a_small_figure_on_a_large_screen_is_read_closer():
    screen = Image.new("RGB", (3840, 2160), "white")
    ImageDraw.Draw(screen).rectangle((0, 0, 3840, 60), "#dde")
    screen.paste(sharp(times(grid(6, 5), 24), 1), (900, 700))
    assert trace(screen).counts == (315,) * 3


def test_thin_lines_that_end_at_the_frame_are_no_ruling():
    picture = sharp(times(grid(9, 9), 50), 1, "#aaa")
    rule(picture, times(grid(3, 3), 150), 3, "black", 39)
    tracing = trace(picture)
    assert (tracing.counts[1], tracing.warnings) == (2025, ())


@pytest.mark.parametrize("gap", [2, 4])
def test_a_gap_of_a_few_pixels_is_left_open_and_named(gap):
    picture = sharp(times(grid(3, 2), 300), 4)
    ImageDraw.Draw(picture).rectangle((640, 640 - gap, 643, 639), "white")
    assert trace(picture).counts == (12, 12, 18)


def test_a_line_that_leans_among_true_ones_is_left_out_and_named():
    picture = sharp(times(grid(2, 2), 200), 3)
    ImageDraw.Draw(picture).line((330, 41, 345, 441), "black", 3)
    tracing = trace(picture)
    assert tracing.counts == (9, 9, 18)
    assert "leans" in tracing.warnings[1]


def test_a_gap_of_one_pixel_in_a_thick_line_is_closed_and_named():
    picture = sharp(times(grid(3, 2), 300), 4)
    ImageDraw.Draw(picture).line((640, 639, 643, 639), "white")
    assert trace(picture).counts == (12, 18, 18)


def test_a_gap_at_a_thick_line_is_not_taken_for_a_mark():
    picture = sharp([*DOMINO, (100, 0, 100, 184)], 10)
    assert trace(picture).counts == (3, 3, 6)


def test_lines_that_miss_each_other_by_a_pixel_are_two():
    halves = [(0, 200, 400, 200), (200, 0, 200, 200), (202, 200, 202, 400)]
    assert trace(sharp([*frame(0, 0, 400, 400), *halves], 1)).counts == (7, 7, 7)


def test_a_short_line_that_leans_is_left_out_and_named():
    picture = sharp([*times(frame(0, 0, 7, 7), 100), (0, 630, 700, 630)], 3)
    ImageDraw.Draw(picture).line((400, 671, 405, 741), "black", 3)
    assert trace(picture).counts == (3, 3, 5)


def test_two_ruled_lines_that_lean_are_no_curled_page():
    picture = sharp(times(frame(0, 0, 3, 1), 300), 3)
    ImageDraw.Draw(picture).line((330, 41, 350, 341), "black", 3)
    ImageDraw.Draw(picture).line((650, 41, 630, 341), "black", 3)
    assert trace(picture).counts == (1, 1, 6)


@pytest.mark.parametrize(
    ("extra", "expected"),
    [
        ([(7, 0, 7, 200)], (6, 6, 6)),
        ([(100, 0, 100, 194)], (3, 3, 6)),
        (frame(60, 60, 90, 90), (4, 4, 4)),
    ],
    ids=["close lines", "gap", "small box"],
)
def test_a_photo_keeps_its_detail(extra, expected):
    assert trace(in_a_photo(sharp([*DOMINO, *extra]))).counts == expected


def test_a_small_box_is_found_beside_a_pale_line():
    picture = sharp(times(frame(0, 0, 3, 2), 300))
    rule(picture, [(450, 0, 450, 600)], 2, "#bbb", 40)
    rule(picture, frame(100, 100, 124, 124), 2, "black", 40)
    assert trace(picture).counts == (4, 4, 4)


def test_a_box_of_a_few_pixels_is_counted_and_named():
    tracing = trace(sharp([*times(grid(2, 1), 400), *frame(100, 100, 107, 107)], 1))
    assert tracing.counts[1] == 4
    assert "added in; without it, the rectangles would number 3" in tracing.warnings[0]


def test_a_far_box_in_the_same_pen_is_added_and_named():
    tracing = trace(sharp([*DOMINO, *frame(800, 0, 830, 30)]))
    assert tracing.counts[1] == 4
    assert "added in; without it, the rectangles would number 3" in tracing.warnings[0]


@pytest.mark.parametrize("side", [24, 100])
def test_a_solid_box_is_named(side):
    picture = sharp(times(grid(2, 1), 300))
    ImageDraw.Draw(picture).rectangle((100, 100, 100 + side, 100 + side), "#4363d8")
    assert trace(picture).warnings[0].endswith("with it, the rectangles would number 4")


@pytest.mark.parametrize(("dash", "gap"), [(1, 2), (2, 7), (8, 8), (14, 6)])
def test_a_dotted_or_dashed_line_is_named(dash, gap):
    dashes = [(100, y, 100, min(200, y + dash - 1)) for y in range(0, 200, dash + gap)]
    tracing = trace(sharp([*times(grid(3, 1), 200), *dashes], 1))
    assert tracing.counts[1] == 6
    assert "dashed" in tracing.warnings[-1]


def test_a_column_of_digits_is_no_dashed_line():
    picture = sharp(times(grid(4, 8), 170, 22))
    for row in range(8):
        ImageDraw.Draw(picture).text((120, 52 + 22 * row), "1", "black", anchor="mm", font_size=15)
    assert trace(picture).warnings == ()


def test_a_white_line_in_a_black_cell_is_one_line():
    picture = sharp(DOMINO)
    rule(picture, [(200, 0, 400, 200)], 1, "black", 40)
    rule(picture, [(300, 2, 300, 197)], 3, "white", 40)
    assert trace(picture).counts[1] == 6


@pytest.mark.parametrize("fill", ["#36c", "#444", "#fe0", "#9cf"])
def test_pale_lines_go_on_across_a_coloured_heading(fill):
    segments = times(grid(4, 4), 110, 26)
    picture = sharp(segments, 1)
    rule(picture, [(0, 0, 440, 26)], 1, fill, 40)
    rule(picture, segments, 1, "#ccc", 40)
    assert trace(picture).counts == (100, 100, 100)


def test_a_fill_on_which_a_line_would_show_hides_none():
    picture = sharp(times(grid(3, 2), 100), 1, "#444")
    rule(picture, [(1, 1, 199, 99)], 1, "#f66", 40)
    assert trace(picture).counts == (12, 12, 12)


def test_ruling_is_left_out_from_under_a_thick_pen():
    segments = times(grid(2, 1), 60)
    picture = sharp(times(grid(15, 12), 15), 2, "#9cf", margin=0)
    rule(picture, segments, 4, "#c22", 45)
    assert trace(picture).counts[1] == counts(Figure(segments))[0]


def test_thin_lines_in_the_same_ink_are_no_ruling():
    picture = sharp(times(grid(5, 5), 80), 1)
    rule(picture, frame(160, 160, 240, 240), 7, "black", 37)
    tracing = trace(picture)
    assert (tracing.counts[1], tracing.warnings) == (225, ())


def test_a_tiny_figure_is_preferred_to_a_button_on_a_large_screen():
    screen = Image.new("RGB", (3840, 2160), "white")
    ImageDraw.Draw(screen).rectangle((0, 0, 3840, 60), "#dde")
    ImageDraw.Draw(screen).rectangle((200, 2000, 380, 2050), None, "black", 2)
    screen.paste(sharp(times(grid(5, 4), 16), 1), (2900, 700))
    assert trace(screen).counts[1] in (150, 151)


def test_a_figure_in_the_opposite_ink_is_named():
    screen = Image.new("RGB", (1400, 800), "#1b1c20")
    ImageDraw.Draw(screen).rectangle((50, 400, 900, 750), None, "white", 3)
    screen.paste(sharp(times(grid(2, 1), 80), margin=90), (1000, 50))
    assert any("separate shape" in warning for warning in trace(screen).warnings)


def test_a_trapezium_does_not_pass_in_silence_for_a_photo_of_a_rectangle():
    picture = Image.new("RGB", (700, 500), "white")
    corners = [(150, 100), (550, 100), (590, 400), (110, 400)]
    ImageDraw.Draw(picture).polygon(corners, None, "black", 3)
    assert "not parallel" in trace(picture).warnings[0]


def test_a_parallelogram_does_not_pass_for_a_photo_of_a_rectangle():
    picture = Image.new("RGB", (700, 500), "white")
    corners = [(100, 100), (550, 100), (600, 400), (150, 400)]
    ImageDraw.Draw(picture).polygon(corners, None, "black", 3)
    assert "not square" in trace(picture).warnings[0]


@pytest.mark.parametrize("angles", [(20, 15), (-12, 22, 1.1)])
@pytest.mark.parametrize(("width", "height"), [(100, 100), (150, 100), (100, 112)])
def test_perspective_gives_the_true_squares(width, height, angles):
    segments = times(grid(5, 4), width, height)
    tracing = trace(through_a_lens(sharp(segments, 3), *angles))
    assert not tracing.assumes_squares
    assert counts(tracing.figure) == counts(Figure(segments))


def test_a_cropped_photo_does_not_claim_to_know_its_proportions():
    photo = through_a_lens(sharp(times(grid(5, 4), 150, 100), 3), 20, 15)
    assert trace(photo).has_proportions
    assert not trace(ImageOps.expand(photo, (700, 0, 0, 0), "white")).has_proportions


def test_squares_are_refused_where_the_lens_would_decide_them(tmp_path):
    through_a_lens(sharp(times(grid(5, 4), 130, 100), 3), 25, 0).save(file := tmp_path / "a.png")
    with pytest.raises(FigureError, match="slant hides the figure's true proportions"):
        open_for_goal(str(file), squares=True)
    assert open_for_goal(str(file), squares=None).tracing.counts[1] == 150
    assert open_for_goal(str(file), squares=True, in_window=True).tracing


def test_squares_are_refused_where_boxes_of_several_shapes_are_nearly_square():
    """Both 6 by 5 and 7 by 6 of these cells come within 2% of it."""
    picture = through_a_lens(sharp(times(grid(9, 9), 50, 59), 3), 15, 15)
    assert not trace(picture).has_proportions


def test_squares_that_a_slight_slant_leaves_unsure_are_warned_of(tmp_path, capsys):
    through_a_lens(sharp(times(grid(5, 4), 100), 3), 0, 8).save(file := tmp_path / "a.png")
    assert counts(open_for_goal(str(file), squares=True).figure) == (150, 40)
    assert "near squares were taken as squares" in capsys.readouterr().err
