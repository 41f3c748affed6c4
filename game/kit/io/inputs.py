"""Where pygame's mouse, key and gamepad events become the same few inputs."""

from string import ascii_lowercase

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

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.07  # seconds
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
_ASCII_CODES = 128
_FIRST_SILENT_KEY = 1 << 30  # SDL numbers the keys that type nothing from here
_LETTER_AT = dict(enumerate(ascii_lowercase, start=pygame.KSCAN_A))
_DIGIT_AT = dict(enumerate("123456789", start=pygame.KSCAN_1))
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "lock", "alt gr")
_TOUCHES = {
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT): Touch.DOWN,
    (pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT): Touch.UP,
    (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT): Touch.SECOND_DOWN,
    (pygame.MOUSEBUTTONUP, pygame.BUTTON_RIGHT): Touch.SECOND_UP,
}


def key_name(event: pygame.Event) -> str:
    """The name that bindings use, such as "ctrl+z". Empty for a press that the game ignores."""
    name = _bare_key_name(event)
    if not name or name.endswith(_MODIFIERS):
        return ""
    ctrl = event.mod & pygame.KMOD_CTRL
    command = event.mod & pygame.KMOD_META
    if ctrl and command:
        return ""  # on a Mac, SDL's own menu has already acted on Ctrl+Cmd+F
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    if (ctrl or command) and not event.mod & pygame.KMOD_ALT:
        return f"ctrl+{shift}{name}"
    if event.mod & pygame.KMOD_LALT:
        return ""  # Alt+Tab and its kin belong to the desktop
    if name == "tab":
        return f"{shift}tab"
    return _SAME_KEY.get(name, name)


def _bare_key_name(event: pygame.Event) -> str:
    # pygame's own names cover only ASCII and the keys that type nothing. SDL's cover the rest.
    has_pygame_name = event.key < _ASCII_CODES or event.key >= _FIRST_SILENT_KEY
    name = pygame.key.name(event.key, use_compat=has_pygame_name).lower()
    scancode = getattr(event, "scancode", 0)
    if not (name and name.isascii()) and scancode in _LETTER_AT:
        return _LETTER_AT[scancode]  # a Russian or Greek layout: go by the key's place
    if not name.isascii() and scancode in _DIGIT_AT:
        return _DIGIT_AT[scancode]  # a layout with accented letters on the row of digits
    if system.has_num_lock() and not event.mod & pygame.KMOD_NUM:
        return _KEYPAD.get(name, name)
    return name


class Inputs:
    def __init__(self) -> None:
        self.gamepads = Gamepads()
        self._pointer = NOWHERE
        self._pad_select_held = False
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
                self._pad_select_held = down
            if down:
                presses.append(self._hold(action, Press(action, "", self._pad_select_held)))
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
