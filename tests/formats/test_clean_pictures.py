import pytest
from PIL import Image, ImageDraw

from game.commands import open_for_goal
from game.formats.picture.loading import load_picture
from game.formats.picture.shapes import LARGEST_LOOP
from game.formats.picture.tracing import trace
from game.formats.reading import FigureError
from game.puzzle import Figure
from tests.formats.clean_pictures import (
    clean,
    close,
    colour,
    dense,
    dotted,
    fills,
    margin,
    nested,
    rule,
    ruled,
    scale,
    sharp,
    table,
    through_a_lens,
    times,
)
from tests.formats.pictures import counts, sample
from tests.shapes import frame, grid


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("way", [margin, scale, colour, fills, ruled, close, nested, table, dotted])
def test_how_a_clean_figure_is_shown_never_changes_its_count(way, seed):
    segments, picture = clean(way, seed)
    tracing = trace(picture)
    assert tracing.counts == (counts(Figure(segments))[0],) * 3
    # The innermost box is counted however small it is, but one that could be a letter is told of.
    left, _, right, _ = segments[-4]
    could_be_a_letter = way is nested and right - left <= LARGEST_LOOP
    assert len(tracing.warnings) == (way is ruled or could_be_a_letter)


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


def test_a_box_that_cannot_be_read_again_is_a_doubt():
    picture = sharp(times(frame(0, 0, 3, 2), 300))
    rule(picture, [(450, 0, 450, 600)], 2, "#bbb", 40)
    rule(picture, frame(100, 100, 124, 124), 2, "black", 40)
    tracing = trace(picture)
    assert tracing.counts[1] == 4 or "may be a line" in tracing.warnings[0]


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
