"""Gamepads, plugged in at any time. The only user of pygame's experimental controller module."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.kit.io.actions import Action

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Action.SELECT,
    pygame.CONTROLLER_BUTTON_B: Action.CANCEL,
    pygame.CONTROLLER_BUTTON_X: Action.ADD,
    pygame.CONTROLLER_BUTTON_Y: Action.HINT,
    pygame.CONTROLLER_BUTTON_START: Action.BACK,
    pygame.CONTROLLER_BUTTON_BACK: Action.TAB,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.NEXT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (Action.LESS, Action.LESS),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (Action.MORE, Action.MORE),
}
# Two thresholds, so that a stick resting near one does not stutter.
_PUSHED, _RELEASED = 20_000, 12_000


def is_pad_input(event: pygame.Event) -> bool:
    """Whether a hand moved a pad. A stick at rest still sends its jitter."""
    if event.type == pygame.CONTROLLERAXISMOTION:
        return bool(abs(event.value) > _PUSHED)
    return event.type == pygame.CONTROLLERBUTTONDOWN


class Gamepads:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        # For each pad, which way its axes lean.
        self._leaning: dict[int, dict[int, Action]] = {}

    def start(self) -> None:
        """Pads that are already plugged in announce themselves as events."""
        with suppress(pygame.error):
            controller.init()

    def changes(self, event: pygame.Event) -> list[tuple[Action, bool]]:
        """The actions that an event presses (True) or releases (False)."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
            self._leaning.pop(event.instance_id, None)
            return [(action, False) for action in Action]
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            if event.button in _BUTTONS:
                return [(_BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)]
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _AXES:
            return self._lean(event.instance_id, event.axis, event.value)
        return []

    def _lean(self, pad: int, axis: int, value: int) -> list[tuple[Action, bool]]:
        changes = []
        leaning = self._leaning.setdefault(pad, {})
        negative, positive = _AXES[axis]
        toward = positive if value > 0 else negative
        if axis in leaning and (abs(value) < _RELEASED or leaning[axis] is not toward):
            changes.append((leaning.pop(axis), False))
        if axis not in leaning and abs(value) > _PUSHED:
            leaning[axis] = toward
            changes.append((toward, True))
        return changes
