"""Where pygame's mouse, key and gamepad events become the same few inputs."""

import pygame

from game.kit import system
from game.kit.draw.canvas import Position
from game.kit.io.actions import (
    BROWSING,
    DIRECTIONS,
    Action,
    Input,
    Pointer,
    Press,
    Scroll,
    Touch,
    Typed,
)
from game.kit.io.bindings import Bindings
from game.kit.io.gamepad import Gamepads

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.07
NOWHERE: Position = -1, -1

_REPEATING = {*DIRECTIONS, *BROWSING, Action.DELETE, Action.UNDO, Action.REDO}
_SAME_KEY = {"enter": "return", "[+]": "+", "[-]": "-"}
_KEYPAD = {
    "[8]": "up",
    "[2]": "down",
    "[4]": "left",
    "[6]": "right",
    "[7]": "home",
    "[1]": "end",
    "[9]": "page up",
    "[3]": "page down",
}
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "lock", "alt gr")
_TOUCHES = {
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT): Touch.DOWN,
    (pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT): Touch.UP,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT): Touch.SECOND_DOWN,
    (pygame.MOUSEBUTTONUP, pygame.BUTTON_RIGHT): Touch.SECOND_UP,
}


def key_name(event: pygame.Event) -> str:
    name = pygame.key.name(event.key, use_compat=event.key < 128 or event.key >= 1 << 30).lower()
    place = getattr(event, "scancode", 0) - pygame.KSCAN_A
    if not (name and name.isascii()) and 0 <= place < 26:
        name = chr(ord("a") + place)  # a Russian or Greek layout: go by the key's place
    elif not name.isascii() and 26 <= place < 35:
        name = str(place - 25)  # the row of digits, where a layout puts accented letters on it
    if system.has_num_lock() and not event.mod & pygame.KMOD_NUM:
        name = _KEYPAD.get(name, name)
    if not name or name.endswith(_MODIFIERS):
        return ""
    if event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_META:
        return ""  # on a Mac, SDL's own menu has already acted on Ctrl+Cmd+F
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not event.mod & pygame.KMOD_ALT:
        return f"ctrl+{shift}{name}"
    if event.mod & pygame.KMOD_LALT:
        return ""  # Alt+Tab and its kin belong to the desktop
    return shift + name if name == "tab" else _SAME_KEY.get(name, name)


class Inputs:
    def __init__(self) -> None:
        self.gamepads = Gamepads()
        self._pointer = NOWHERE
        self._pad_holds = False
        self._held: tuple[object, Press] | None = None
        self._until_repeat = 0.0

    def translate(
        self, event: pygame.Event, bindings: Bindings, units_per_point: float
    ) -> list[Input]:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._pointer = event.pos[0] * units_per_point, event.pos[1] * units_per_point
            moved = event.type == pygame.MOUSEMOTION
            touch = Touch.MOVE if moved else _TOUCHES.get((event.type, event.button))
            return [Pointer(touch, self._pointer)] if touch else []
        match event.type:
            case pygame.WINDOWLEAVE:
                return [Pointer(Touch.LEAVE, NOWHERE)]
            case pygame.MOUSEWHEEL if event.y:
                return [Scroll(-event.y, self._pointer)]
            case pygame.TEXTINPUT:
                return [Typed(event.text)]
            case pygame.TEXTEDITING:
                return [Typed(event.text, settled=False)]
            case pygame.KEYDOWN if key := key_name(event):
                shifted = bool(event.mod & pygame.KMOD_SHIFT)
                return [self._hold(event.key, Press(bindings.action(key), key, shifted))]
            case pygame.KEYUP:
                self._release(event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held = None
        presses: list[Input] = []
        for action, down in self.gamepads.changes(event):
            if action is Action.SELECT:
                self._pad_holds = down
            if down:
                presses.append(self._hold(action, Press(action, "", self._pad_holds)))
            else:
                self._release(action)
        return presses

    def _hold(self, source: object, press: Press) -> Press:
        self._held = (source, press) if press.action in _REPEATING else None
        self._until_repeat = REPEAT_DELAY
        return press

    def _release(self, source: object) -> None:
        if self._held and self._held[0] == source:
            self._held = None

    def repeats(self, seconds: float) -> list[Input]:
        """A held arrow acts again, at most once a frame."""
        if self._held is None:
            return []
        self._until_repeat -= seconds
        if self._until_repeat > 0:
            return []
        self._until_repeat = REPEAT_INTERVAL
        return [self._held[1]]
