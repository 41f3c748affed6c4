"""What the last input came to, while it is on show."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.kit.draw.easing import ease_out
from game.kit.draw.theme import Colour, Theme
from game.play.moves import Outcome, Verdict
from game.puzzle.geometry import Box
from game.puzzle.regions import Region

FRESH_SECONDS = 1.0  # for which an outcome is news
TRACE_SECONDS = 0.3
FADE_SECONDS = 0.5
TINT = 0.4  # how strongly a rectangle is picked out


class Highlight(NamedTuple):
    """One rectangle to pick out."""

    box: Box
    colour: Colour
    tint: float = TINT
    traced: float = 1  # the share of its outline


@dataclass
class Feedback:
    caption: str
    outcome: Outcome | None = None
    box: Box | None = None  # without an outcome, it is a drag that made no rectangle
    fine: bool = False  # or else it is a warning
    age: float = 0

    @staticmethod
    def of(outcome: Outcome, caption: str) -> "Feedback":
        box = outcome.rectangle.box if outcome.rectangle else None
        fine = outcome.verdict in (Verdict.RIGHT, Verdict.DUPLICATE)
        return Feedback(caption, outcome, box, fine)

    @property
    def fresh(self) -> bool:
        return self.age < FRESH_SECONDS

    @property
    def is_find(self) -> bool:
        return self.outcome is not None and self.outcome.verdict is Verdict.RIGHT

    @property
    def missing(self) -> Sequence[Region]:
        return self.outcome.refusal.missing if self.outcome and self.outcome.refusal else ()

    def highlight(self, theme: Theme, motion: bool) -> Highlight | None:
        if not (self.fresh and self.outcome and self.box):
            return None
        colours = {Verdict.RIGHT: theme.accent, Verdict.DUPLICATE: theme.path}
        colour = colours.get(self.outcome.verdict, theme.warning)
        if not motion:
            return Highlight(self.box, colour)
        tint = TINT * ease_out((FRESH_SECONDS - self.age) / FADE_SECONDS)
        return Highlight(self.box, colour, tint, ease_out(self.age / TRACE_SECONDS))
