"""What the mouse, the keys and the pad do on a lesson's board."""

from collections.abc import Sequence

from game.board.bars import Bars
from game.board.picker import Picker
from game.board.selector import filled_box
from game.kit.io.actions import DIRECTIONS, Action, Pointer, Press, Touch
from game.kit.io.sound import Cue
from game.play.grids import GridWay
from game.play.lessons.attempt import Attempt, Reply, Tone
from game.play.lessons.steps import Ask, AskStart, Find, PairBars, TryBars
from game.puzzle.geometry import Box
from game.puzzle.regions import Region
from game.scenes.learn.figure import FigureView
from game.shell.context import Context


class Hands:
    def __init__(self, context: Context, attempt: Attempt, view: FigureView) -> None:
        self._context = context
        self._attempt = attempt
        self.picker = Picker(view.selector, self)
        self._is_finding = isinstance(attempt.step, Find)
        self._bars = view.bars if isinstance(attempt.step, TryBars | PairBars) else None
        if self._is_finding and not context.using_mouse:
            view.selector.show_cursor()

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
        if isinstance(step, AskStart) and not context.using_mouse:
            return f"Choose Yes or No with {arrows} and {pick}."
        if isinstance(step, Ask) and context.using_pad:
            return f"Choose each digit with the d-pad and {pick}, then answer with {add}."
        if isinstance(step, Ask):
            return "Type the number or click its digits, then press Answer."
        return ""

    # What the picker reports.

    def on_pick(self, grew: bool) -> None:
        if not self._attempt.hinted:
            self._attempt.reply = None
        self._context.sound(Cue.PICK if grew else Cue.UNPICK)

    def on_clear(self) -> None:
        self._attempt.reply = None

    def on_add(self, pick: set[Region]) -> bool:
        """A shape that is no rectangle stays in view, beside the reason."""
        self._attempt.add(pick)
        return filled_box(pick) is None

    def on_gap(self, box: Box, slipped: bool) -> None:
        if not slipped:
            self._attempt.reply = Reply(
                Tone.WRONG, "A rectangle needs a line along all four sides."
            )

    # Input.

    def on_pointer(self, event: Pointer) -> None:
        if self._bars and event.touch is Touch.DOWN:
            across, down = self._bars.across_at(event.at), self._bars.down_at(event.at)
            if across or down:
                self._attempt.choose_bar(across, down)
        elif self._is_finding:
            self.picker.on_pointer(event)

    def on_press(self, press: Press) -> bool:
        """Returns whether the press was used up."""
        if self._bars and press.action in DIRECTIONS:
            self._move_bar(self._bars, *DIRECTIONS[press.action])
            return True
        return self._is_finding and self.picker.on_press(press)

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
