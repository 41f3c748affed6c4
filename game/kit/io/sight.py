"""A press belongs to what the player saw.

A press that comes before a new screen, dialog or turn could have been taken in was meant for the
one before: it is the rest of a double-click, or a hand that has not yet stopped.
"""

from game.kit.io.actions import Action, Input, Pointer, Press, Touch

GLANCE_SECONDS = 0.4
AFTER_FAST_PLAY_SECONDS = 1.0

# These act on whatever is under the pointer or the focus. Any other key names its own job.
_BLIND_ACTIONS = (Action.SELECT, Action.ADD, Action.CANCEL)
_CLICKS = (Touch.DOWN, Touch.SECOND_DOWN)


class Sight:
    def __init__(self) -> None:
        self._view: object = None
        self._seconds_needed = 0.0
        self._seconds_left = 0.0

    def follow(self, view: object, seconds_needed: float) -> None:
        """`view` is any value that changes when the meaning of a press does."""
        if view != self._view:
            self._view = view
            self._seconds_needed = self._seconds_left = seconds_needed

    def pass_time(self, seconds: float) -> None:
        """The caller must count a stall as one short frame, since nothing was seen in it."""
        self._seconds_left -= seconds

    def is_too_soon(self, event: Input) -> bool:
        """Such a press starts the wait again, so no run of them ever gets through."""
        is_click = isinstance(event, Pointer) and event.touch in _CLICKS
        is_blind_key = isinstance(event, Press) and event.action in _BLIND_ACTIONS
        if self._seconds_left <= 0 or not (is_click or is_blind_key):
            return False
        self._seconds_left = self._seconds_needed
        return True
