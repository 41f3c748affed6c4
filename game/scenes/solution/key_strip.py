"""Under the board: the path, and when it closes, its key and the look-up."""

from pygame import FRect

from game.board.letters import chip_places, draw_chips
from game.board.thumbnails import draw_thumbnail
from game.kit.draw.canvas import Canvas
from game.kit.draw.easing import ease_in_out
from game.kit.draw.layout import columns, cut_left, cut_top
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.puzzle import Step, StepKind
from game.puzzle.geometry import Box
from game.puzzle.rectangle import as_key

SORT_START, SORT_END = 0.15, 0.5  # the part of a closing step in which the letters slide


def draw_key_strip(
    canvas: Canvas,
    rect: FRect,
    puzzle: Puzzle,
    step: Step,
    place: int | None,
    progress: float,
    lettered: bool,
) -> None:
    """`place` is the index in the list of the rectangle that the step closes, if it has one."""
    theme = canvas.theme
    nodes = step.path[:-1] if step.rectangle else step.path  # a closed path ends on its start
    canvas.panel(rect, theme.panel, 12)
    path, key, verdict = columns(rect.inflate(-24, -12), [1, 1, 0.8], 14)
    for area, heading in ((path, "Path"), (key, "Sorted key")):
        canvas.text(heading, cut_top(area, 20, 2), 14, theme.quiet)
    points = counted(len(nodes), "point")
    drawn = lettered and draw_chips(canvas, path, nodes, theme.path)
    if not drawn:
        canvas.text(points, path, 18, theme.path)
    if step.rectangle is None:
        canvas.text("once the path closes", key, 15, theme.quiet)
        return
    share = ease_in_out((progress - SORT_START) / (SORT_END - SORT_START))
    ordered = as_key(nodes)
    if lettered and (places := chip_places(key, nodes)):
        origins = [places[nodes.index(node)] for node in ordered]
        draw_chips(canvas, key, ordered, theme.text, coming_from=origins, share=share)
    else:
        canvas.text(f"the {points}, in order", key, 15)
    if share == 1:
        is_new = step.kind is StepKind.NEW
        _draw_verdict(canvas, verdict, puzzle, step.rectangle.box, is_new, place)


def _draw_verdict(
    canvas: Canvas, rect: FRect, puzzle: Puzzle, box: Box, is_new: bool, place: int | None
) -> None:
    theme = canvas.theme
    if place is None:
        words = "Not a square"
    elif is_new:
        words = "New: added"
    else:
        words = "Already in the list"
    rest = rect.copy()
    canvas.text(words, cut_top(rest, 20, 2), 14, theme.accent if is_new else theme.warning)
    fill = theme.highlight if is_new else theme.warning
    draw_thumbnail(canvas, puzzle, cut_left(rest, 68, 8), box, fill)
    if place is not None:
        canvas.text(f"no. {place + 1:,}", rest, 17)
