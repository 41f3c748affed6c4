"""The figure in a picture: straighten it, find ink, strokes and networks, then snap to integers."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from math import dist
from typing import NamedTuple

from PIL import Image, ImageOps

from game.formats.picture import doubts
from game.formats.picture.chequered import Chequerboard, find_board
from game.formats.picture.doubts import Doubt
from game.formats.picture.ink import Ink, bright_ink_views, find_ink, to_grey
from game.formats.picture.loading import WORKING_SIDE
from game.formats.picture.marks import Mark, find_joints, find_marks, without_halos, without_marks
from game.formats.picture.network import Meetings, Network, find_networks
from game.formats.picture.snapping import snap
from game.formats.picture.straightening import straighten
from game.formats.picture.strokes import Stroke, find_strokes
from game.formats.reading import MAX_WARNINGS, FigureError, finish
from game.puzzle import Figure
from game.puzzle.geometry import Number

SMALL_SIDE = 700  # smaller pictures are enlarged, to place their lines between pixels
FORESHORTENING = 0.04  # what straightening cannot know without the lens
THICKEST_LINE = 0.035  # of the picture's longer side
FEWEST_PIXELS = 8
MOST_DOUBTS = 50
NO_FIGURE = (
    "no figure found in the picture; only horizontal and vertical lines are read, and "
    + doubts.NOT_COUNTED
)


class Tracing(NamedTuple):
    figure: Figure
    warnings: tuple[str, ...]
    picture: Image.Image  # straightened; the positions below are its pixels
    xs: dict[Number, float]
    ys: dict[Number, float]
    doubts: tuple[tuple[float, float], ...]


class _Attempt(NamedTuple):
    ink: Ink
    strokes: list[Stroke]
    networks: list[Network]
    joints: list[Mark]  # gaps that were closed


def trace(picture: Image.Image) -> Tracing:
    if min(picture.size) < FEWEST_PIXELS:
        raise FigureError(NO_FIGURE)
    side = min(max(SMALL_SIDE, *picture.size), WORKING_SIDE)
    picture = ImageOps.contain(picture.convert("RGB"), (side, side))
    straight = straighten(picture, to_grey(picture))
    inside = straight.getchannel("A")
    picture = Image.new("RGB", straight.size, picture.resize((1, 1)).getpixel((0, 0)))
    picture.paste(straight, mask=inside)
    grey = to_grey(picture)
    attempt = max(_attempts(grey, inside), key=lambda a: a.networks[0].merit, default=None)
    board = find_board(grey)
    if board and not (attempt and _outgrows(attempt.networks[0], board)):
        main, meetings, doubted = _read_board(board, grey.size)
    elif attempt:
        main, meetings, doubted = _read_lines(attempt)
    else:
        raise FigureError(NO_FIGURE)
    is_warped = inside.getextrema() != (255, 255)
    tolerance = max(main.width, (0.014 if is_warped else 0.008) * main.size)
    figure, xs, ys = snap(meetings, tolerance, FORESHORTENING if is_warped else 0)
    found = _distinct(doubted, apart=0.05 * main.size)
    figure, warnings = finish(figure.segments, _warnings(found, picture.size))
    return Tracing(figure, warnings, picture, xs, ys, tuple(doubt.place for doubt in found))


def _read_lines(attempt: _Attempt) -> tuple[Network, Meetings, Iterable[Doubt]]:
    ink, strokes, networks, joints = attempt
    main = networks[0]
    kept = [n for n in networks if n.belongs_with(main) and not n.is_window_on(main, strokes)]
    meetings = {stroke: met for network in kept for stroke, met in network.meetings.items()}
    doubted = chain(
        doubts.slants(ink, meetings, strokes, main),
        doubts.near_misses(meetings, strokes, main),
        doubts.joined_gaps(meetings),
        (Doubt(doubts.JOINED, joint.centre) for joint in joints),
        doubts.dashes(meetings, strokes, main),
        doubts.shapes([n for n in networks if n not in kept], main),
    )
    return main, meetings, doubted


def _read_board(
    board: Chequerboard, size: tuple[int, int]
) -> tuple[Network, Meetings, Iterable[Doubt]]:
    strokes = board.strokes
    meetings = {one: {s for s in strokes if s.upright != one.upright} for one in strokes}
    doubted = [Doubt(doubts.MARKED, place) for place in board.marked]
    return Network(meetings, Image.new("L", size)), meetings, doubted


def _outgrows(main: Network, board: Chequerboard) -> bool:
    """Whether the board is only shading in a figure of lines, or a pattern behind it."""
    left, top, right, bottom = main.box
    beyond = max(board.xs[0] - left, board.ys[0] - top, right - board.xs[-1], bottom - board.ys[-1])
    has_more_lines = main.is_drawn and len(main.meetings) > len(board.strokes)
    is_astray = main.is_drawn and sum(map(board.has_line, main.meetings)) < len(main.meetings) / 2
    if board.marked and (has_more_lines or is_astray):
        return True
    return has_more_lines and beyond > 0.4 * board.cell


def _attempts(grey: Image.Image, inside: Image.Image) -> Iterator[_Attempt]:
    side = max(grey.size)
    window = round(THICKEST_LINE * side)
    for view in bright_ink_views(grey):
        attempt = _attempt(view, inside, window)
        if not attempt:
            continue
        main = attempt.networks[0]
        # Narrow shaded cells pass for ink, until the window is fitted to the lines.
        if main.clutter > 0.04 and (fitted := round(2.5 * main.width) + 2) < window:
            closer = _attempt(view, inside, fitted)
            if closer and closer.networks[0].merit > main.merit:
                attempt = closer
        yield attempt
        if main.is_drawn and main.roominess > 0.9 and main.size > 0.25 * side:
            return  # too good to be the gaps between lines


def _attempt(view: Image.Image, inside: Image.Image, window: int) -> _Attempt | None:
    ink = find_ink(view, inside, window)
    strokes = find_strokes(ink)
    if marks := find_marks(view, strokes):
        ink = without_marks(ink, marks)
        strokes = find_strokes(ink)
    networks = find_networks(without_halos(strokes, marks), ink.firm)
    is_closed = networks and networks[0].is_drawn
    joints = [] if is_closed else find_joints(strokes, max(view.size))
    if joints:
        ink = without_marks(ink, joints)
        strokes = find_strokes(ink)
        networks = find_networks(strokes, ink.firm)
    return _Attempt(ink, strokes, networks, joints) if networks else None


def _distinct(found: Iterable[Doubt], apart: float) -> list[Doubt]:
    kept: list[Doubt] = []
    for doubt in islice(found, MOST_DOUBTS):
        if all(dist(doubt.place, k.place) > apart or doubt.message != k.message for k in kept):
            kept.append(doubt)
    return kept


def _warnings(found: list[Doubt], size: tuple[int, int]) -> list[str]:
    """One for each kind of doubt, so that no kind crowds out another."""
    warnings = []
    for message in dict.fromkeys(doubt.message for doubt in found):
        first, *others = (doubt for doubt in found if doubt.message == message)
        warnings.append(first.words(size) + (f" (and {len(others)} more)" if others else ""))
    return warnings[:MAX_WARNINGS]
