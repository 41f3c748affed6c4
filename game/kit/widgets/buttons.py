"""Buttons, and the focus that lets keys and gamepad reach each of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from game.kit.draw.canvas import Position
from game.kit.draw.layout import columns
from game.kit.io.actions import DIRECTIONS, Action, Pointer, Touch
from game.kit.io.inputs import NOWHERE, REPEAT_DELAY, REPEAT_INTERVAL
from game.kit.widgets.face import LABEL_SIZE, NOTE_SIZE, PADDING, Face, value_rect
from game.kit.widgets.host import Host


@dataclass
class Button:
    """Scenes describe their buttons afresh from their state; nothing here is kept."""

    label: str
    press: Callable[[], object]
    key: Action | None = None
    note: str = ""  # shown at the right, in place of the key
    primary: bool = False
    enabled: bool = True
    adjust: Callable[[int], object] | None = None  # makes it a stepper, with `note` as its value
    paint: Callable[[FRect], object] | None = None  # draws a tile's content
    repeats: bool = False  # acts as the mouse goes down, and again and again while it is held
    stacked: bool = False  # with the key under the label
    rect: FRect = field(default_factory=FRect)

    def at(self, rect: FRect) -> "Button":
        self.rect = rect
        return self

    def click(self, at: Position) -> None:
        """On a stepper's value, the left half steps down and the right half up."""
        value = value_rect(self.rect)
        if self.adjust and at[0] >= value.x:
            self.adjust(1 if at[0] > value.centerx else -1)
        else:
            self.press()


def toolbar(host: Host, rect: FRect, buttons: Sequence[Button]) -> list[Button]:
    """One row, each button as wide as it needs. If space is short, keys go under the labels."""
    canvas = host.canvas
    sizes = [
        (
            canvas.measure(b.label, LABEL_SIZE),
            canvas.measure(b.note or host.key(b.key), NOTE_SIZE),
        )
        for b in buttons
    ]
    needs = [label + key + 2 * PADDING + 10 for label, key in sizes]
    stacked = sum(needs) + 8 * (len(buttons) - 1) > rect.w
    if stacked:
        needs = [max(size) + PADDING for size in sizes]
    spare = max(0, rect.w - sum(needs)) / len(buttons)
    for button, cell in zip(buttons, columns(rect, [n + spare for n in needs], 8), strict=True):
        button.rect, button.stacked = cell, stacked
    return list(buttons)


def split_toolbar(
    host: Host, rect: FRect, left: Sequence[Button], right: Sequence[Button]
) -> list[Button]:
    """One group at either end, if there is room to part them."""
    width = min(rect.w, 150 * (len(left) + len(right)))
    buttons = toolbar(host, FRect(rect.topleft, (width, rect.h)), [*left, *right])
    for button in right:
        button.rect.x += rect.w - width
    return buttons


def footer(host: Host, rect: FRect, buttons: Sequence[Button]) -> list[Button]:
    """A toolbar that does not stretch a few buttons across a whole page."""
    return toolbar(host, FRect(rect.topleft, (min(rect.w, 270 * len(buttons)), rect.h)), buttons)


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
        pressed, has_acted = self._pressed, self._until_repeat is not None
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
            stops: list[int | None] = [*usable, *([None] if self.has_board else [])]
            here = stops.index(self.index) if self.index in stops else -1
            self.index = stops[(here + (1 if action is Action.TAB else -1)) % len(stops)]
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

    def _on_focused(self, buttons: Sequence[Button], index: int, action: Action) -> bool:
        button = buttons[index]
        if action in (Action.SELECT, Action.ADD):
            if button.enabled:
                button.press()
        elif button.adjust and action in (Action.LEFT, Action.RIGHT):
            button.adjust(DIRECTIONS[action][0])
        elif action in DIRECTIONS:
            target = _nearest(buttons, button.rect, DIRECTIONS[action])
            if target is None and not self.has_board:
                target = _wrapped(buttons, index, action)
            if target is not None or action is Action.UP:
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
            lit = button.primary if self.has_board else focused and not button.paint
            raised, note = focused or n == self._hovered, button.note or host.key(button.key)
            face = Face(
                "" if button.paint else button.label,
                "" if button.paint else note,
                button.adjust is not None,
                button.stacked,
                button.enabled,
                lit and button.enabled,
                raised,
            )
            if button.paint:
                face.draw(canvas, button.rect)
                button.paint(button.rect)
            else:
                canvas.still(button.rect, face, partial(face.draw, canvas))
            if focused and (self.has_board or button.paint or not button.enabled):
                ring = theme.text if self.has_board else theme.accent
                canvas.border(button.rect.inflate(6, 6), ring, radius=13, width=3)


def _button_at(buttons: Sequence[Button], at: Position) -> int | None:
    hits = (
        n for n, button in enumerate(buttons) if button.enabled and button.rect.collidepoint(at)
    )
    return next(hits, None)


def _nearest(buttons: Sequence[Button], origin: FRect, direction: tuple[int, int]) -> int | None:
    """The closest button that lies beyond this one, favouring those in line with it."""
    dx, dy = direction
    scored = []
    for n, button in enumerate(buttons):
        rect = button.rect
        apart_x = max(rect.x - origin.right, origin.x - rect.right)
        apart_y = max(rect.y - origin.bottom, origin.y - rect.bottom)
        ahead, aside = (apart_x, apart_y) if dx else (apart_y, apart_x)
        toward = dx * (rect.centerx - origin.centerx) + dy * (rect.centery - origin.centery)
        if button.enabled and ahead > -1 and toward > 0:
            offset = abs(rect.y - origin.y) if dx else abs(rect.x - origin.x)
            scored.append((aside > -1, ahead + 3 * max(0, aside), offset, n))
    return min(scored)[-1] if scored else None


def _wrapped(buttons: Sequence[Button], index: int, action: Action) -> int:
    """Past the bottom, on to the next button in order; past the top, back to the one before."""
    step = DIRECTIONS[action][1]
    rest = ((index + step * n) % len(buttons) for n in range(1, len(buttons)))
    row = buttons[index].rect.y
    return next((n for n in rest if buttons[n].enabled and buttons[n].rect.y != row), index)
