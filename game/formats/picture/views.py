"""Choose the view of a picture that shows its figure: which grey, which ink, and what ruling."""

from PIL import Image, ImageChops

from game.formats.picture import overlay
from game.formats.picture.colour import best_grey, bright_ink_views, lost_borders
from game.formats.picture.grey import darkest_near
from game.formats.picture.lines import Line, propose_lines
from game.formats.picture.pieces import connected, enclosing, judge_pieces
from game.formats.picture.ruling import ruling_level, runs_beyond, without_ruling
from game.formats.picture.shapes import Shape
from game.formats.picture.survey import Survey

_RIM = 3  # pixels; the picture's own edge is no border
_OVERRUN = 3  # pixels at the ends of a border, where its colours mix with those of another
_SAME_SIZE = 0.7


def survey_picture(picture: Image.Image, keep_ruling: bool) -> Survey | None:
    """In grey, and again with the borders of colours drawn in, if grey has lost any."""
    inside, grey = picture.getchannel("A"), best_grey(picture)
    views = [ImageChops.darker(view, inside) for view in bright_ink_views(grey, inside)]
    survey = _better_survey(views, inside, keep_ruling)
    if survey and survey.is_board:
        return survey
    area = survey.area if survey else (0, 0, *picture.size)
    lost = Image.new("L", picture.size)
    lost.paste(lost_borders(picture.crop(area), grey.crop(area), _OVERRUN), area)
    lost = ImageChops.darker(lost, darkest_near(inside, _RIM, _RIM))
    if not overlay.has_unread_line(lost, survey.main if survey else None):
        return survey
    views = [ImageChops.add(view, lost) for view in views]
    second = _better_survey(views, inside, keep_ruling)
    if survey and survey.is_ruled and not (second and second.is_ruled):
        return survey  # what grey had lost was the colour of the ruling
    return second or survey


def _better_survey(
    views: list[Image.Image], inside: Image.Image, keep_ruling: bool
) -> Survey | None:
    """For dark ink or for light, whichever shows the better figure. None if neither shows one."""
    surveys = []
    for view in views:
        lines = propose_lines(view, inside)
        survey = None if keep_ruling else _on_ruled_paper(view, inside, lines)
        survey = survey or Survey(view, inside, lines)
        if survey.shapes:
            is_plain = survey.is_ruled or survey.main.is_plainly_a_figure(max(view.size))
            surveys.append(survey)
            if survey.is_board or (is_plain and len(surveys) == 1):
                return survey
    if len(surveys) < len(views):
        return surveys[0] if surveys else None
    better, worse = sorted(surveys, key=lambda survey: survey.main.merit, reverse=True)
    if _is_traced_twice(better.main, worse.main):
        return worse
    better.negative = worse.main
    return better


def _is_traced_twice(shape: Shape, other: Shape) -> bool:
    """In the wrong ink, each line of a figure shows as two borders, which makes a busier one."""
    is_the_same = shape.gap_to(other) < 0 and other.size > _SAME_SIZE * shape.size
    return is_the_same and other.is_drawn and not shape.is_drawn


def _on_ruled_paper(view: Image.Image, inside: Image.Image, lines: list[Line]) -> Survey | None:
    """The survey of what is left when the ruling is rubbed out, if there is ruling."""
    level = ruling_level(lines)
    if level is None:
        return None
    # A quick look at the bold lines alone spares most pictures a second survey.
    bolds = [line for line in lines if line.is_major and max(line.strengths) > level]
    bold = [piece for piece in judge_pieces(view, bolds) if piece.judgement.contrast > level]
    shapes = map(Shape, connected(enclosing(bold)))
    if not any(runs_beyond(lines, level, shape, inside) for shape in shapes):
        return None
    plain = without_ruling(view, level)
    survey = Survey(plain, inside, propose_lines(plain, inside), is_ruled=True)
    if not survey.shapes or not survey.main.is_drawn or survey.main.has_many_gaps:
        return None  # what was rubbed out was part of the figure
    is_paper = any(runs_beyond(lines, level, shape, inside) for shape in survey.counted)
    return survey if is_paper else None
