"""The first round teaches itself: pick, add, and then both in one gesture."""

from game.board.board import Board
from game.kit.draw.canvas import between
from game.kit.draw.easing import ease_in_out
from game.kit.io.actions import Action
from game.play.kinds.find import Hunt
from game.puzzle.answer import sizer
from game.puzzle.geometry import Box
from game.shell.context import Context

DRAG_SECONDS, REPEAT_SECONDS = 1.4, 2


def next_step(context: Context, hunt: Hunt, picking: bool, fills_a_box: bool) -> str:
    if fills_a_box:
        return f"Now press Add ({context.key(Action.ADD)})."
    if picking:
        return f"Fill a rectangle, or press Clear ({context.key(Action.CLEAR)})."
    if context.using_mouse and hunt.found:
        return "Regions join into larger ones. Drag from corner to corner, as the ball does."
    if context.using_mouse:
        return "Click a region to pick it."
    select = context.key(Action.SELECT)
    if not hunt.found:
        return f"Move to a region and press {select} to pick it."
    held = select if context.using_pad else "Shift"
    return f"Regions join into larger ones. Hold {held} and press an arrow to stretch your pick."


def example(hunt: Hunt) -> Box | None:
    """A rectangle of several regions on which to show the drag, once the basic move is known."""
    if not hunt.found:
        return None
    size = sizer(hunt.figure)
    return next((box for box in hunt.missed() if size(box) > 1), None)


def draw_example(board: Board, box: Box, seconds: float) -> None:
    """The ball drags from corner to corner, again and again."""
    canvas, rect = board.canvas, board.view.rect(box)
    share = ease_in_out(seconds % REPEAT_SECONDS / DRAG_SECONDS)
    reached = between(rect.topleft, rect.bottomright, share)
    with canvas.clipped(board.rect):
        canvas.curve([rect.topleft, reached], canvas.theme.accent, 2)
        for corner in (rect.topleft, rect.bottomright):
            canvas.disc(corner, 19, canvas.theme.accent, ring=2.5)
        canvas.ball(reached, 10)
