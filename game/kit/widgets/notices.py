"""Messages that appear over any scene for a while, and never block input."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from pygame import FRect

from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.layout import around

TEXT_SIZE = 18
LONGEST = 500
MOST_SHOWN = 3


class Notice(NamedTuple):
    text: str
    warning: bool
    until: float
    offer: Callable[[], None] | None = None  # what a click on it does


class Notices:
    def __init__(self) -> None:
        self.shown: list[Notice] = []
        self._drawn: list[Notice] = []
        self._rects: list[FRect] = []
        self._now = 0.0

    def tell(
        self, text: str, warning: bool = False, offer: Callable[[], None] | None = None
    ) -> None:
        text = text if len(text) <= LONGEST else text[:LONGEST] + "…"
        self._add(Notice(text, warning, self._now + 2 + 2 * warning + len(text) / 14, offer))

    def warn(self, text: str) -> None:
        self.tell(text, warning=True)

    def warn_of_first(self, warnings: Sequence[str]) -> None:
        """A pile of them would hide the figure that they are about."""
        if warnings:
            self.warn(warnings[0] + " (the first of several warnings)" * (len(warnings) > 1))

    def progress(self, text: str) -> None:
        """It stays until the next notice replaces it."""
        self._add(Notice(text, False, inf))

    def retire(self) -> None:
        """To a new screen or dialog, good news that has been seen gives way."""
        self.shown = [n for n in self.shown if n.warning or n.until == inf or n not in self._drawn]

    def clear(self) -> None:
        self.shown = []

    def _add(self, new: Notice) -> None:
        # Good news gives way to the next notice; a warning stays to be read.
        kept = [notice for notice in self.shown if notice.warning and notice.text != new.text]
        self.shown = [*kept, new][-MOST_SHOWN:]

    def pass_time(self, seconds: float) -> None:
        self._now += seconds
        self.shown = [notice for notice in self.shown if notice.until > self._now]

    @property
    def changed(self) -> bool:
        """Since they were last drawn."""
        return self.shown != self._drawn

    def take_offer(self) -> bool:
        """Returns whether one was on show."""
        offers = [notice.offer for notice in self.shown if notice.offer]
        if offers:
            self.clear()
            offers[-1]()
        return bool(offers)

    def on_click(self, at: Position) -> bool:
        """Returns whether the click took up an offer, and so should do nothing else."""
        if not any(rect.collidepoint(at) for rect in self._rects):
            return False
        taken = self.take_offer()
        self.shown = self.shown if taken else []
        return taken

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Stacked upward from the bottom of the area."""
        theme, bottom = canvas.theme, area.bottom
        width = area.w - 40
        self._drawn, self._rects = self.shown, []
        for text, warning, *_ in reversed(self.shown):
            height = canvas.paragraph_height(text, width, TEXT_SIZE)
            inside = around((area.centerx, bottom - 11 - height / 2), width, height)
            rect = inside.inflate(40, 22)
            canvas.panel(rect, theme.raised)
            canvas.border(rect, theme.warning if warning else theme.accent, width=2)
            canvas.paragraph(text, inside, TEXT_SIZE, align="centre")
            self._rects.append(rect)
            bottom = rect.top - 8
