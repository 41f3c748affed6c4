"""The focus, which lets mouse, keys and gamepad reach each of a screen's buttons."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.kit.draw.canvas import Position
from game.kit.io.actions import DIRECTIONS, Action, Pointer, Touch
from game.kit.io.inputs import NOWHERE, REPEAT_DELAY, REPEAT_INTERVAL
from game.kit.widgets.buttons import Button
from game.kit.widgets.face import Face
from game.kit.widgets.host import Host

OVERLAP_SLACK = 1  # buttons that overlap by less than this count as apart
SIDEWAYS_COST = 3  # to an arrow, a distance to the side counts this many times one ahead


class Focus:
    """Which button the keys act on. On a screen with a board, None stands for the board."""

    def __init__(self, has_board: bool = False) -> None:
        self.has_board = has_board
        self.index: int | None = None if has_board else 0
        self._hovered: int | None = None
        self._pressed: int | None = None
        self._pointer = NOWHERE
        self._until_repeat: float | None = None  # seconds, while a button that repeats is held

    def forget_pointer(self) -> None:
        self._hovered = None
        self.release()

    def release(self) -> None:
        """Let go of the button that the mouse holds, without clicking it."""
        self._pressed = self._until_repeat = None

    def on_pointer(self, buttons: Sequence[Button], event: Pointer) -> bool:
        """Returns whether a button took the event."""
        self._pointer = event.at
        hit = _button_at(buttons, event.at)
        self._hovered = hit
        if not self.has_board and hit is not None:
            self.index = hit
        if event.touch is Touch.DOWN:
            self._hold(buttons, hit)
            return hit is not None
        if event.touch is not Touch.UP or self._pressed is None:
            return False
        pressed = self._pressed
        has_acted = self._until_repeat is not None  # a button that repeats acted as it went down
        self.release()
        if hit == pressed and not has_acted:
            buttons[pressed].click(event.at)
        return True

    def _hold(self, buttons: Sequence[Button], hit: int | None) -> None:
        self.release()
        self._pressed = hit
        if self.has_board:
            self.index = None
        if hit is not None and buttons[hit].repeats:
            self._until_repeat = REPEAT_DELAY
            buttons[hit].click(self._pointer)

    def is_repeat_due(self, seconds: float) -> bool:
        """Count down to the held button's next repeat, at the pace of a held key."""
        if self._until_repeat is None:
            return False
        self._until_repeat -= seconds
        return self._until_repeat <= 0

    def repeat(self, buttons: Sequence[Button]) -> bool:
        """Click the held button again, unless the pointer is off it. Returns whether it did."""
        self._until_repeat = REPEAT_INTERVAL
        hit = _button_at(buttons, self._pointer)
        if hit is None or hit != self._pressed:
            return False
        buttons[hit].click(self._pointer)
        return True

    def on_action(self, buttons: Sequence[Button], action: Action) -> bool:
        """Returns whether the action was used up."""
        usable = [n for n, button in enumerate(buttons) if button.enabled]
        if action in (Action.TAB, Action.TAB_BACK) and usable:
            self._tab(usable, 1 if action is Action.TAB else -1)
            return True
        if self.index is not None and buttons:
            self.index = min(self.index, len(buttons) - 1)
            if self._on_focused(buttons, self.index, action):
                return True
        for button in buttons:
            if button.key is action and button.enabled:
                button.press()
                return True
        return False

    def _tab(self, usable: Sequence[int], direction: int) -> None:
        stops: list[int | None] = list(usable)
        if self.has_board:
            stops.append(None)
        here = stops.index(self.index) if self.index in stops else -1
        self.index = stops[(here + direction) % len(stops)]

    def _on_focused(self, buttons: Sequence[Button], index: int, action: Action) -> bool:
        button = buttons[index]
        if action in (Action.SELECT, Action.ADD):
            if button.enabled:
                button.press()
        elif button.adjust and action in (Action.LEFT, Action.RIGHT):
            button.adjust(1 if action is Action.RIGHT else -1)
        elif action in DIRECTIONS:
            target = _nearest(buttons, button.rect, DIRECTIONS[action])
            if target is None and not self.has_board:
                target = _wrapped(buttons, index, action)
            if target is not None or action is Action.UP:  # up from the top row is the board
                self.index = target
        elif self.has_board and action in (Action.BACK, Action.CANCEL):
            self.index = None
        else:
            return False
        return True

    def draw(self, host: Host, buttons: Sequence[Button]) -> None:
        canvas, theme = host.canvas, host.canvas.theme
        focus = None if self.index is None else min(self.index, len(buttons) - 1)
        for n, button in enumerate(buttons):
            focused = n == focus
            raised = focused or n == self._hovered
            face = self._face(host, button, focused, raised)
            if button.paint:
                face.draw(canvas, button.rect)
                button.paint(button.rect)
            else:
                canvas.cached(button.rect, face, partial(face.draw, canvas))
            # A ring shows the focus wherever lighting the button does not.
            if focused and (self.has_board or button.paint or not button.enabled):
                ring = theme.text if self.has_board else theme.accent
                canvas.border(button.rect.inflate(6, 6), ring, radius=13, width=3)

    def _face(self, host: Host, button: Button, focused: bool, raised: bool) -> Face:
        is_tile = button.paint is not None
        lit = button.primary if self.has_board else (focused and not is_tile)
        note = button.note or host.key(button.key)
        return Face(
            label="" if is_tile else button.label,
            note="" if is_tile else note,
            stepper=button.adjust is not None,
            stacked=button.stacked,
            enabled=button.enabled,
            lit=lit and button.enabled,
            raised=raised,
        )


def _button_at(buttons: Sequence[Button], at: Position) -> int | None:
    for n, button in enumerate(buttons):
        if button.enabled and button.rect.collidepoint(at):
            return n
    return None


def _nearest(buttons: Sequence[Button], origin: FRect, direction: tuple[int, int]) -> int | None:
    """The closest button that lies beyond this one, favouring those in line with it."""
    dx, dy = direction
    ranks = {}
    for n, button in enumerate(buttons):
        rect = button.rect
        apart_x = max(rect.x - origin.right, origin.x - rect.right)
        apart_y = max(rect.y - origin.bottom, origin.y - rect.bottom)
        ahead, aside = (apart_x, apart_y) if dx else (apart_y, apart_x)
        toward = dx * (rect.centerx - origin.centerx) + dy * (rect.centery - origin.centery)
        if button.enabled and ahead > -OVERLAP_SLACK and toward > 0:
            is_out_of_line = aside > -OVERLAP_SLACK
            distance = ahead + SIDEWAYS_COST * max(0, aside)
            offset = abs(rect.y - origin.y) if dx else abs(rect.x - origin.x)
            ranks[n] = is_out_of_line, distance, offset
    return min(ranks, key=lambda n: ranks[n], default=None)


def _wrapped(buttons: Sequence[Button], index: int, action: Action) -> int:
    """Past the bottom, on to the next button in order; past the top, back to the one before."""
    _, step = DIRECTIONS[action]
    row = buttons[index].rect.y
    for distance in range(1, len(buttons)):
        n = (index + step * distance) % len(buttons)
        if buttons[n].enabled and buttons[n].rect.y != row:
            return n
    return index
