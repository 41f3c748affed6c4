"""After fast play, hands take a moment to stop. Nothing that they do counts until they have."""

from game.kit.io.actions import DIRECTIONS, Action, Input, Pointer, Press, Touch

QUIET_SECONDS = 1.0
PLAYING_KEYS = {*DIRECTIONS, Action.SELECT, Action.ADD, Action.CANCEL}


class QuietSpell:
    def __init__(self) -> None:
        self._seconds_left = QUIET_SECONDS

    def pass_time(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def swallows(self, event: Input) -> bool:
        """An event that is swallowed starts the wait again."""
        pressing = isinstance(event, Press) and event.action in PLAYING_KEYS
        clicking = isinstance(event, Pointer) and event.touch in (Touch.DOWN, Touch.SECOND_DOWN)
        if self._seconds_left <= 0 or not (pressing or clicking):
            return False
        self._seconds_left = QUIET_SECONDS
        return True
