"""The board of a hunt: picks become moves, and the last outcome stays on show."""

from collections.abc import Callable

from pygame import FRect

from game.board.board import Board
from game.board.pick_marks import PickMarks
from game.board.picker import Picker
from game.board.selector import Selector, filled_box
from game.kit.io.actions import ADJUSTING, Action, Pointer, Press, Scroll
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button
from game.play.hunt import Hunt
from game.play.moves import Outcome, Verdict
from game.play.round import Round
from game.puzzle.geometry import Box
from game.puzzle.regions import Region
from game.shell.round import captions
from game.shell.round.captions import Caption
from game.shell.round.feedback import Feedback, Highlight
from game.shell.round.scene import RoundScene


class Hunting:
    def __init__(
        self, scene: RoundScene[Round], hunt: Hunt, rect: FRect, show: Callable[[Outcome], None]
    ) -> None:
        """`show` is told what each Add came to."""
        self._scene = scene
        self._context = scene.context
        self._hunt = hunt
        self._show = show
        self.selector = Selector(Board(scene.canvas, hunt.puzzle, rect))
        self._picker = Picker(self.selector, self)
        self.feedback: Feedback | None = None
        self.last_added: set[Region] = set()
        if not self._context.using_mouse:
            self.selector.show_cursor()

    @property
    def board(self) -> Board:
        return self.selector.board

    def lay_out(self, rect: FRect) -> None:
        if self.board.canvas is not self._context.canvas:
            self.selector.show(Board(self._context.canvas, self._hunt.puzzle, rect))

    def buttons(self) -> list[Button]:
        return [
            Button("Add", self._picker.add, Action.ADD, primary=True),
            Button("Clear", self._picker.clear, Action.CLEAR),
        ]

    # What the picker reports.

    def on_pick(self, grew: bool) -> None:
        self._scene.sitting.start_clock()
        if self.feedback and not self.feedback.is_find:
            self.feedback = None
        self._context.sound(Cue.PICK if grew else Cue.UNPICK)

    def on_clear(self) -> None:
        self.feedback = None

    def on_add(self, pick: set[Region]) -> bool:
        move = self._hunt.move_for(pick)
        if move is None:
            self._add_nothing()
            return False
        outcome = self._scene.play(move)
        if outcome is None:
            return True
        self.last_added = pick
        if outcome.verdict is Verdict.RIGHT and self._picker.used_one_gesture:
            self._context.change(taught=True)  # that is the last thing that the first round teaches
        self._show(outcome)
        return outcome.refusal is not None

    def _add_nothing(self) -> None:
        if self.feedback and self.feedback.fresh and self.feedback.box:
            return  # Add was pressed out of habit, after a drag that had added by itself
        self.feedback = Feedback(captions.NOTHING_PICKED)
        self._context.sound(Cue.DUPLICATE)

    def on_gap(self, box: Box, slipped: bool) -> None:
        if move := self._hunt.move_for_gap(box, slipped):
            self._scene.play(move)
        self.feedback = Feedback(captions.NO_RECTANGLE, box=box)
        self._context.sound(Cue.WRONG if move else Cue.DUPLICATE)

    # Input.

    def cancel_gesture(self) -> bool:
        was_dragging = self.selector.band is not None
        self.selector.cancel_drag()
        return was_dragging

    def on_press(self, press: Press) -> bool:
        """Returns whether the press was used up."""
        if press.action in ADJUSTING:
            self.selector.zoom(ADJUSTING[press.action])
            return True
        return self._picker.on_press(press)

    def on_pointer(self, event: Pointer) -> None:
        self._picker.on_pointer(event)
        if self.selector.band is not None:
            self._scene.sitting.start_clock()

    def on_scroll(self, event: Scroll) -> None:
        if self.board.rect.collidepoint(event.at):
            self.selector.zoom(1 if event.notches < 0 else -1, event.at)

    def animate(self, seconds: float) -> bool:
        if not (self.feedback and self.feedback.fresh):
            return False
        self.feedback.age += seconds
        return self._context.motion or not self.feedback.fresh

    # What is shown.

    @property
    def _pick_in_view(self) -> set[Region]:
        """On the clock, a drag does not show whether it is a rectangle until it is let go."""
        if self._hunt.on_the_clock and self.selector.span:
            return set()
        return self.selector.pick

    @property
    def pick_is_known(self) -> bool:
        picked = filled_box(self._pick_in_view)
        return picked is not None and self._hunt.has(picked)

    def news_captions(self) -> list[Caption]:
        """About the pick, or else about the last move."""
        theme, feedback = self._context.canvas.theme, self.feedback
        if self.pick_is_known:
            return [Caption("✓ You already have this one.", theme.path)]
        if feedback:
            return [Caption(feedback.caption, theme.text if feedback.fine else theme.warning)]
        return []

    def zoom_captions(self) -> list[Caption]:
        if self._hunt.found or not self.board.can_zoom:
            return []
        more, less = self._context.key(Action.MORE), self._context.key(Action.LESS)
        text = f"A crowded figure: zoom with the wheel, or {more} and {less}."
        return [Caption(text, self._context.canvas.theme.text)]

    def draw(self, annotate: Callable[[Highlight | None], None], shown: Highlight | None) -> None:
        """`annotate` marks the corners. `shown` is picked out in place of the last outcome."""
        board, theme, feedback = self.board, self.board.canvas.theme, self.feedback
        highlight = shown or (feedback.highlight(theme, self._context.motion) if feedback else None)
        missing = feedback.missing if feedback else ()
        marks = PickMarks(self.selector, self._pick_in_view, missing, self.pick_is_known)
        board.draw_ground()
        with board.canvas.clipped(board.rect):
            marks.tint_pointed_region()
            if highlight:
                fill = theme.highlight if highlight.colour == theme.accent else highlight.colour
                board.tint_box(highlight.box, board.wash(fill, highlight.tint))
            marks.draw_fills()
            board.draw_lines()
            self._draw_outline(highlight)
            marks.draw_over_lines()
            annotate(highlight)
            self._tick_far_corners()
            marks.draw_pointers()

    def _draw_outline(self, highlight: Highlight | None) -> None:
        board, feedback = self.board, self.feedback
        if highlight:
            reached = board.trace(highlight.box, highlight.colour, highlight.traced)
            if highlight.traced < 1:
                board.ball(reached)
        elif feedback and feedback.fresh and feedback.box:
            board.dashed(feedback.box, board.canvas.theme.warning)

    def _tick_far_corners(self) -> None:
        """Of the finds that start at the corner in view."""
        board, corner = self.board, self.selector.corner_in_view
        canvas, inset = board.canvas, min(19, board.view.tightest / 2)
        for box in self._hunt.found_at.get(corner, ()) if corner else ():
            x, y = board.view.position((box.x2, box.y2))
            canvas.disc((x - inset, y - inset), inset / 2, canvas.theme.path)
            canvas.badge("✓", (x - inset, y - inset), 0.6 * inset, canvas.theme.background)
