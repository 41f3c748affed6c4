"""Under the board: the path, and when it closes, its key and the look-up."""

from pygame import FRect

from game.board.letters import chip_places, draw_chips
from game.board.thumbnails import draw_thumbnail
from game.kit.draw.canvas import Canvas
from game.kit.draw.easing import ease_in_out
from game.kit.draw.layout import columns, cut_left, cut_top
from game.play.puzzle import Puzzle
from game.puzzle import Step, StepKind
from game.puzzle.rectangle import as_key

SORTING = 0.15, 0.5  # the part of a closing step in which the letters slide


def draw_key_strip(
    canvas: Canvas,
    rect: FRect,
    puzzle: Puzzle,
    step: Step,
    number: int,
    progress: float,
    lettered: bool,
) -> None:
    """`number` is the place in the list of the rectangle that the step closes, or 0."""
    theme, nodes = canvas.theme, step.path[:-1] if step.rectangle else step.path
    canvas.panel(rect, theme.panel, 12)
    path, key, found = columns(rect.inflate(-24, -12), [1, 1, 0.8], 14)
    for area, heading in ((path, "Path"), (key, "Sorted key")):
        canvas.text(heading, cut_top(area, 20, 2), 14, theme.quiet)
    points = f"{len(nodes)} point{'s' * (len(nodes) > 1)}"
    if not (lettered and draw_chips(canvas, path, nodes, theme.path)):
        canvas.text(points, path, 18, theme.path)
    if step.rectangle is None:
        canvas.text("once the path closes", key, 15, theme.quiet)
        return
    share, ordered = ease_in_out((progress - SORTING[0]) / (SORTING[1] - SORTING[0])), as_key(nodes)
    if lettered and (places := chip_places(key, nodes)):
        origins = [places[nodes.index(node)] for node in ordered]
        draw_chips(canvas, key, ordered, theme.text, coming_from=origins, share=share)
    else:
        canvas.text(f"the {points}, in order", key, 15)
    if share == 1:
        new = step.kind is StepKind.NEW
        verdict, ink = (
            ("New: added", theme.accent) if new else ("Already in the list", theme.warning)
        )
        verdict = verdict if number else "Not a square"
        canvas.text(verdict, cut_top(found, 20, 2), 14, ink)
        draw_thumbnail(
            canvas,
            puzzle,
            cut_left(found, 68, 8),
            step.rectangle.box,
            theme.highlight if new else ink,
        )
        canvas.text(f"no. {number:,}" * bool(number), found, 17)
