"""The first round teaches itself: pick, add, and then both in one gesture."""

from game.board.selector import Selector, filled_box
from game.kit.draw.canvas import between
from game.kit.draw.easing import ease_in_out
from game.kit.io.actions import Action
from game.play.figure.hunt import FigureHunt
from game.puzzle.answer import sizer
from game.puzzle.geometry import Box
from game.shell.context import Context
from game.shell.round.captions import Caption

DRAG_SECONDS, REPEAT_SECONDS = 1.4, 2


class FirstRound:
    def __init__(self, context: Context, hunt: FigureHunt, selector: Selector) -> None:
        self._context = context
        self._hunt = hunt
        self._selector = selector
        self._finds = 0  # when the example was chosen
        self._example: Box | None = None
        self._seconds = 0.0

    @property
    def _teaching(self) -> bool:
        return not self._context.settings.taught and not self._hunt.done

    def end(self) -> None:
        """With all found, there is nothing left to try the drag on."""
        if not self._hunt.left:
            self._context.change(taught=True)

    def captions(self) -> list[Caption]:
        if not self._teaching:
            return []
        return [Caption(self._next_step(), self._context.canvas.theme.accent)]

    def _next_step(self) -> str:
        context, picked, found = self._context, self._selector.selected, self._hunt.found
        if filled_box(picked):
            return f"Now press Add ({context.key(Action.ADD)})."
        if picked:
            return f"Fill a rectangle, or press Clear ({context.key(Action.CLEAR)})."
        if context.using_mouse and found:
            return "Regions join into larger ones. Drag from corner to corner, as the ball does."
        if context.using_mouse:
            return "Click a region to pick it."
        select = context.key(Action.SELECT)
        if not found:
            return f"Move to a region and press {select} to pick it."
        held = select if context.using_pad else "Shift"
        return (
            f"Regions join into larger ones. Hold {held} and press an arrow to stretch your pick."
        )

    def _example_in_view(self) -> Box | None:
        """A rectangle of several regions, once the basic move is known and the mouse is idle."""
        context, hunt, selector = self._context, self._hunt, self._selector
        busy = selector.band is not None or selector.selected or hunt.hinted
        if busy or not (self._teaching and context.using_mouse and context.focused):
            return None
        if self._finds != len(hunt.found):
            size = sizer(hunt.figure)
            self._example = next((box for box in hunt.missed() if size(box) > 1), None)
            self._finds, self._seconds = len(hunt.found), 0
        return self._example

    def animate(self, seconds: float) -> bool:
        self._seconds += seconds
        return self._context.motion and self._example_in_view() is not None

    def draw_example(self) -> None:
        """The ball drags from corner to corner, again and again."""
        box = self._example_in_view()
        if box is None:
            return
        canvas, rect = self._context.canvas, self._selector.board.view.rect(box)
        seconds = self._seconds if self._context.motion else DRAG_SECONDS
        share = ease_in_out(seconds % REPEAT_SECONDS / DRAG_SECONDS)
        reached = between(rect.topleft, rect.bottomright, share)
        canvas.curve([rect.topleft, reached], canvas.theme.accent, 2)
        for corner in (rect.topleft, rect.bottomright):
            canvas.disc(corner, 19, canvas.theme.accent, ring=2.5)
        canvas.ball(reached, 10)
