"""Picking regions and adding them, by mouse, keys or gamepad."""

from abc import abstractmethod
from typing import TypeVar

from game.board.board import Board
from game.board.selector import Gesture, Selector, filled_box
from game.kit.io.actions import ADJUSTING, DIRECTIONS, Action, Pointer, Press, Scroll, Touch
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button
from game.play.kinds.find import Hunt
from game.play.moves import Outcome, Verdict
from game.puzzle.geometry import Box
from game.puzzle.regions import Region
from game.scenes.round import captions
from game.scenes.round.marks import Feedback, Marks
from game.scenes.round.presenters.problem import Caption, ProblemPresenter
from game.scenes.round.stage import Stage

HuntT = TypeVar("HuntT", bound=Hunt)


class HuntPresenter(ProblemPresenter[HuntT]):
    def __init__(self, stage: Stage, part: HuntT) -> None:
        super().__init__(stage, part)
        self.feedback: Feedback | None = None
        self.selector = Selector(self._new_board())
        self._used_one_gesture = False  # a corner drag or a stretch
        if not self.context.using_mouse:
            self.selector.show_cursor()

    def _new_board(self) -> Board:
        return Board(self.context.canvas, self.part.puzzle, self.frame.board)

    @property
    def board(self) -> Board:
        return self.selector.board

    @property
    def title(self) -> str:
        return f"{self.part.puzzle.title}: {len(self.part.found)} found"

    @property
    def _takes_picks(self) -> bool:
        return not self.part.done and not self.round.over

    @abstractmethod
    def show_outcome(self, outcome: Outcome, pick: set[Region]) -> None: ...

    def lay_out(self) -> None:
        self.measure()
        self.selector.show(self._new_board())
        self.refresh()

    def say(self, feedback: Feedback | None) -> None:
        self.feedback = feedback

    def picking_buttons(self) -> list[Button]:
        return [
            Button("Add", self._add, Action.ADD, primary=True),
            Button("Clear", self._clear, Action.CLEAR),
        ]

    def _add(self) -> None:
        """With nothing picked, it takes the region under the keys' cursor."""
        selector = self.selector
        pick, span = selector.pick, selector.span
        if span and not pick:
            selector.cancel_drag()
            self._refuse_gap(span, costs=self.round.is_race)
            return
        if not pick and selector.cursor:
            pick = {selector.cursor}
        selector.cancel_drag()
        move = self.part.move_for(pick)
        if move is None:
            self._add_nothing()
            return
        outcome = self.stage.play(move)
        if outcome is None:
            return
        selector.select(pick if outcome.refusal else set())
        # The lesson ends when its last step is tried, or when there is nothing left to try it on.
        if outcome.verdict is Verdict.RIGHT and (self._used_one_gesture or self.round.cleared):
            self.context.change(taught=True)
        self.show_outcome(outcome, pick)

    def _refuse_gap(self, box: Box, costs: bool) -> None:
        if costs:
            self.stage.play(self.part.move_for_gap(box))
        self.say(Feedback(captions.NO_RECTANGLE, box=box))
        self.context.sound(Cue.WRONG if costs else Cue.DUPLICATE)

    def marks(self) -> Marks:
        return Marks(self.selector, self.part, self.feedback, self.stage.motion, self.pick_in_view)

    @property
    def pick_in_view(self) -> set[Region]:
        """On the clock, a drag does not show whether it is a rectangle until it is let go."""
        if self.round.is_race and self.selector.span:
            return set()
        return self.selector.pick

    def _add_nothing(self) -> None:
        if self.feedback and self.feedback.fresh and self.feedback.box:
            return  # Add was pressed out of habit, after a drag that had added by itself
        self.say(Feedback(captions.NOTHING_PICKED))
        self.context.sound(Cue.DUPLICATE)

    def _clear(self) -> None:
        self.selector.select(set())
        self.say(None)

    def _picked(self, grew: bool) -> None:
        self.stage.sitting.start_clock()
        self.say(self.feedback if self.feedback and self.feedback.is_find else None)
        self.context.sound(Cue.PICK if grew else Cue.UNPICK)

    def cancel_gesture(self) -> bool:
        was_dragging = self.selector.band is not None
        self.selector.cancel_drag()
        return was_dragging

    def on_press(self, press: Press) -> bool:
        on_the_board = self._takes_picks and self.stage.scene.focus.index is None
        if not (on_the_board and press.stretching and press.action in DIRECTIONS):
            return False
        self._used_one_gesture = True
        self._picked(grew=self.selector.stretch(DIRECTIONS[press.action]))
        return True

    def on_action(self, action: Action) -> bool:
        selector = self.selector
        if not self._takes_picks:
            return False
        if action is Action.CANCEL and selector.selected:
            self._clear()
        elif action in DIRECTIONS:
            selector.move_cursor(DIRECTIONS[action])
        elif action is Action.SELECT:
            region = selector.show_cursor()
            selector.toggle(region)
            self._picked(grew=region in selector.selected)
        elif action in ADJUSTING:
            selector.zoom(ADJUSTING[action])
            self.refresh()
        else:
            return False
        return True

    def on_pointer(self, event: Pointer) -> None:
        if not self._takes_picks:
            return
        if event.touch is not Touch.SECOND_DOWN:
            self._follow_pointer(event)
        elif self.selector.button_held:
            self.selector.cancel_drag()
        else:
            self._add()

    def _follow_pointer(self, event: Pointer) -> None:
        selector = self.selector
        picked_before = len(selector.selected)
        gesture = selector.on_pointer(event)
        if selector.band is not None:
            self.stage.sitting.start_clock()
        if gesture in (Gesture.GAP, Gesture.SLIP) and selector.last_span:
            costs = self.round.is_race and gesture is Gesture.GAP
            self._refuse_gap(selector.last_span, costs)
        elif gesture is Gesture.SPAN:
            self._used_one_gesture = True
            self._add()
        elif gesture:
            self._picked(grew=len(selector.selected) >= picked_before)

    def on_scroll(self, event: Scroll) -> None:
        if self.frame.board.collidepoint(event.at):
            self.selector.zoom(1 if event.notches < 0 else -1, event.at)
            self.refresh()

    def animate(self, seconds: float) -> bool:
        feedback = self.feedback
        if not (feedback and feedback.fresh):
            return False
        feedback.age += seconds
        return self.stage.motion or not feedback.fresh

    def news_captions(self) -> list[Caption]:
        """About the pick, or else about the last move."""
        theme, feedback = self.context.canvas.theme, self.feedback
        picked = filled_box(self.pick_in_view)
        if picked and self.part.has(picked):
            return [Caption("✓ You already have this one.", theme.path)]
        if feedback:
            return [Caption(feedback.caption, theme.text if feedback.fine else theme.warning)]
        return []

    def zoom_captions(self) -> list[Caption]:
        if self.round.found or not self.board.can_zoom:
            return []
        more, less = self.context.key(Action.MORE), self.context.key(Action.LESS)
        text = f"A crowded figure: zoom with the wheel, or {more} and {less}."
        return [Caption(text, self.context.canvas.theme.text)]
