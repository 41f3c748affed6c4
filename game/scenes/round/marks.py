"""The board during play: the selection, the last outcome and any hint."""

from dataclasses import dataclass

from game.board.board import Board
from game.kit.draw.easing import ease_out
from game.play.hunt import Hint, Hunt
from game.play.round import Outcome, Verdict
from game.puzzle.geometry import Box, Point
from game.scenes.round.selector import Selector

TRACE_SECONDS, SHOW_SECONDS = 0.4, 1.3
MOST_PLUSES = 60


@dataclass
class Feedback:
    """An outcome while it is on show."""

    outcome: Outcome
    caption: str
    box: Box | None  # on the present figure
    age: float = 0

    @property
    def fresh(self) -> bool:
        return self.age < SHOW_SECONDS


def draw_board(
    selector: Selector,
    hunt: Hunt,
    feedback: Feedback | None,
    browsed: Box | None,
    letters: bool,
    motion: bool,
) -> None:
    board = selector.board
    canvas, theme = board.canvas, board.canvas.theme
    refusal = feedback and feedback.outcome.refusal
    missing = refusal.missing if refusal else ()
    box, colour, strength, share = browsed, theme.accent, 0.4, 1.0
    if not browsed and feedback and feedback.fresh and feedback.box:
        box = feedback.box
        colour = theme.path if feedback.outcome.verdict is Verdict.DUPLICATE else theme.accent
        if motion:
            strength *= ease_out(2 * (1 - feedback.age / SHOW_SECONDS))
            share = ease_out(feedback.age / TRACE_SECONDS)

    board.draw_ground()
    with canvas.clipped(board.rect):
        selector.draw_hover()
        if box:
            wash = theme.highlight if colour == theme.accent else colour
            board.tint_box(box, board.wash(wash, strength))
        board.hatch(missing, board.wash(theme.background, 0.45), theme.warning, rising=False)
        selector.draw_selection()
        board.draw_lines()
        if box:
            reached = board.trace(box, colour, share)
            if share < 1:
                board.ball(reached)
        for region in missing[:MOST_PLUSES]:
            tile = board.main_tile(region)
            if (radius := min(13, min(tile.size) / 2 - 3)) >= 6:
                canvas.disc(tile.center, radius, theme.warning)
                canvas.badge("+", tile.center, 1.7 * radius, theme.background)
        lit = board.outline_nodes(box, colour) if box else {}
        if hunt.hinted:
            for point in _draw_hint(board, hunt.hinted, hunt.hint):
                lit[hunt.figure.node_at[point]] = theme.path
        selector.draw_pointers()
        if letters:
            board.draw_letters(lit, box or (hunt.hinted if hunt.hint >= Hint.OPPOSITE else None))
        if box and not selector.selected and box in hunt.found:
            board.tag_inside(hunt.found[box].short_name, box, colour)


def _draw_hint(board: Board, box: Box, hint: Hint) -> tuple[Point, ...]:
    """Returns the corners that the hint points at."""
    canvas, colour, position = board.canvas, board.canvas.theme.path, board.view.position
    if hint is Hint.RECTANGLE:
        for x1, y1, x2, y2 in box.sides:
            ends = position((x1, y1)), position((x2, y2))
            canvas.stroke(*ends, canvas.theme.background, board.line_width + 3)
            canvas.dashes(*ends, colour, max(3, board.line_width + 1))
    points = box.corners[: 1 if hint is Hint.CORNER else 3 : 2]
    for point in points:
        canvas.disc(position(point), 20, colour, ring=3)
    return points
