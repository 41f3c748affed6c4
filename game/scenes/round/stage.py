"""What the round scene lends to a presenter. It outlasts any one part of the round."""

from collections.abc import Callable
from math import inf

from game.kit.draw.effects import Effects
from game.kit.io.sound import Cue
from game.play.moves import Move, Outcome
from game.session.sitting import Sitting
from game.shell.scene import Scene

FRESH_SECONDS = 1.0  # for which an outcome is news
ANNOUNCEMENT_SECONDS = 1.8


class Stage:
    def __init__(self, scene: Scene, sitting: Sitting, pause: Callable[[], None]) -> None:
        self.scene = scene
        self.context = context = scene.context
        self.sitting = sitting
        self.round = sitting.round
        self.pause = pause
        self.effects = Effects(lambda: not context.settings.reduced_motion)
        self.since_outcome = inf  # seconds
        self._outcome: Outcome | None = None
        self.announcement = ""
        self._since_announcement = inf

    @property
    def motion(self) -> bool:
        return not self.context.settings.reduced_motion

    @property
    def news(self) -> Outcome | None:
        """The latest outcome, while it is fresh."""
        return self._outcome if self.since_outcome < FRESH_SECONDS else None

    def play(self, move: Move) -> Outcome | None:
        outcome = self.sitting.play(move)
        if outcome:
            self._outcome, self.since_outcome = outcome, 0
            self.scene.focus.index = None
        return outcome

    def announce(self, words: str, cue: Cue) -> None:
        self.announcement, self._since_announcement = words, 0
        self.context.sound(cue)

    def animate(self, seconds: float) -> bool:
        """Returns whether the picture changes."""
        before = self.news, self.announcement
        self.since_outcome += seconds
        self._since_announcement += seconds
        if self._since_announcement > ANNOUNCEMENT_SECONDS:
            self.announcement = ""
        return self.effects.update(seconds) or (self.news, self.announcement) != before
