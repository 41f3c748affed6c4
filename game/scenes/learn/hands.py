"""What the mouse, the keys and the pad do on a lesson's board."""

from collections.abc import Sequence

from game.board.bars import Bars
from game.board.selector import Gesture
from game.kit.io.actions import DIRECTIONS, Action, Pointer, Press, Touch
from game.kit.io.sound import Cue
from game.play.grids import GridWay
from game.play.lessons.attempt import Attempt, Reply, Tone
from game.play.lessons.steps import Ask, Find, PairBars, TryBars
from game.scenes.learn.figure import FigureView
from game.shell.context import Context


class Hands:
    def __init__(self, context: Context, attempt: Attempt, view: FigureView) -> None:
        self._context = context
        self._attempt = attempt
        self._selector = view.selector
        self._is_finding = isinstance(attempt.step, Find)
        self._bars = view.bars if isinstance(attempt.step, TryBars | PairBars) else None
        if self._is_finding and not context.using_mouse:
            self._selector.show_cursor()

    def instructions(self) -> str:
        """How to do the step, on the device in use."""
        context, step = self._context, self._attempt.step
        arrows = "the d-pad" if context.using_pad else "the arrows"
        pick, add = context.key(Action.SELECT), context.key(Action.ADD)
        if isinstance(step, Find) and context.using_mouse:
            return "Click regions and press Add. Or drag from one corner to the opposite one."
        if isinstance(step, Find):
            return f"Move with {arrows}, pick regions with {pick}, and add them with {add}."
        if self._bars and context.using_mouse:
            return "Click a bar to choose it."
        if isinstance(step, TryBars):
            return f"Go from bar to bar with {arrows}."
        if isinstance(step, PairBars):
            return "Left and right change the bar across. Up and down change the bar down."
        if isinstance(step, Ask) and context.using_pad:
            return f"Choose each digit with the d-pad and {pick}, then answer with {add}."
        if isinstance(step, Ask):
            return "Type the number or click its digits, then press Answer."
        return ""

    def add(self) -> None:
        """With nothing picked, it takes the region under the cursor."""
        selector = self._selector
        pick = selector.pick
        if not pick and selector.cursor:
            pick = {selector.cursor}
        selector.cancel_drag()
        self._attempt.add(pick)
        reply = self._attempt.reply
        selector.select(pick if reply and reply.missing else set())

    def clear(self) -> None:
        self._selector.select(set())
        self._attempt.reply = None

    def _picked(self, grew: bool) -> None:
        if self._attempt.reply and not self._attempt.hinted:
            self._attempt.reply = None
        self._context.sound(Cue.PICK if grew else Cue.UNPICK)

    def on_pointer(self, event: Pointer) -> None:
        if self._bars and event.touch is Touch.DOWN:
            across, down = self._bars.across_at(event.at), self._bars.down_at(event.at)
            if across or down:
                self._attempt.choose_bar(across, down)
        elif self._is_finding and event.touch is not Touch.SECOND_DOWN:
            self._follow_pointer(event)
        elif self._is_finding and self._selector.button_held:
            self._selector.cancel_drag()
        elif self._is_finding:
            self.add()

    def _follow_pointer(self, event: Pointer) -> None:
        selector = self._selector
        picked_before = len(selector.selected)
        gesture = selector.on_pointer(event)
        if gesture is Gesture.SPAN:
            self.add()
        elif gesture is Gesture.GAP:
            self._attempt.reply = Reply(
                Tone.WRONG, "A rectangle needs a line along all four sides."
            )
        elif gesture:
            self._picked(grew=len(selector.selected) >= picked_before)

    def on_press(self, press: Press) -> bool:
        """Returns whether the press was used up."""
        selector, action = self._selector, press.action
        if self._bars and action in DIRECTIONS:
            self._move_bar(self._bars, *DIRECTIONS[action])
        elif not self._is_finding:
            return False
        elif action in DIRECTIONS and press.stretching:
            self._picked(grew=selector.stretch(DIRECTIONS[action]))
        elif action in DIRECTIONS:
            selector.move_cursor(DIRECTIONS[action])
        elif action is Action.SELECT:
            region = selector.show_cursor()
            selector.toggle(region)
            self._picked(grew=region in selector.selected)
        elif action is Action.CANCEL and selector.selected:
            self.clear()
        else:
            return False
        return True

    def _move_bar(self, bars: Bars, dx: int, dy: int) -> None:
        """While one bar is held, every arrow moves the other."""
        attempt, step = self._attempt, self._attempt.step
        moves_across = bool(step.held_down) if isinstance(step, TryBars) else bool(dx)
        if moves_across:
            attempt.choose_bar(across=_neighbour(list(bars.across), attempt.across, dx + dy))
        else:
            attempt.choose_bar(down=_neighbour(list(bars.down), attempt.down, dx + dy))


def _neighbour(ways: Sequence[GridWay], way: GridWay | None, direction: int) -> GridWay:
    """The next or the previous, going round; with none chosen yet, the first."""
    return ways[(ways.index(way) + direction) % len(ways)] if way else ways[0]
