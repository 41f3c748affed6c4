"""Messages that appear over any scene for a while, and never block input."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from pygame import FRect

from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.layout import around

TEXT_SIZE = 18
LONGEST = 500  # characters
MOST_SHOWN = 3
NEWS_SECONDS, WARNING_SECONDS = 2, 4  # on top of the time that it takes to read
CHARACTERS_PER_SECOND = 14


class Notice(NamedTuple):
    text: str
    warning: bool
    until: float
    offer: Callable[[], None] | None = None  # what a click on it does

    @property
    def is_progress(self) -> bool:
        return self.until == inf


class Notices:
    def __init__(self) -> None:
        self.shown: list[Notice] = []
        self._drawn: list[Notice] = []
        self._rects: list[FRect] = []
        self._now = 0.0

    def tell(
        self, text: str, warning: bool = False, offer: Callable[[], None] | None = None
    ) -> None:
        if len(text) > LONGEST:
            text = text[:LONGEST] + "…"
        least = WARNING_SECONDS if warning else NEWS_SECONDS
        until = self._now + least + len(text) / CHARACTERS_PER_SECOND
        self._add(Notice(text, warning, until, offer))

    def warn(self, text: str) -> None:
        self.tell(text, warning=True)

    def warn_of_first(self, warnings: Sequence[str]) -> None:
        """Show only the first, since several would hide the figure that they are about."""
        if len(warnings) > 1:
            self.warn(f"{warnings[0]} (the first of several warnings)")
        elif warnings:
            self.warn(warnings[0])

    def progress(self, text: str) -> None:
        """Show a notice that stays until the next one replaces it."""
        self._add(Notice(text, warning=False, until=inf))

    def drop_seen_news(self) -> None:
        """Drop the news that has been seen, as a screen or dialog opens. Warnings stay."""
        self.shown = [
            notice
            for notice in self.shown
            if notice.warning or notice.is_progress or notice not in self._drawn
        ]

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
        """Whether the notices differ from those last drawn."""
        return self.shown != self._drawn

    def take_offer(self) -> bool:
        """Do what the latest notice with an offer proposes. Returns whether there was one."""
        offers = [notice.offer for notice in self.shown if notice.offer]
        if offers:
            self.clear()
            offers[-1]()
        return bool(offers)

    def on_click(self, at: Position) -> bool:
        """Returns whether the click took up an offer, and so should do nothing else."""
        if not any(rect.collidepoint(at) for rect in self._rects):
            return False
        if self.take_offer():
            return True
        self.clear()
        return False

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Stacked upward from the bottom of the area."""
        theme = canvas.theme
        bottom = area.bottom
        width = area.w - 40
        self._drawn = self.shown
        self._rects = []
        for notice in reversed(self.shown):
            height = canvas.paragraph_height(notice.text, width, TEXT_SIZE)
            inside = around((area.centerx, bottom - 11 - height / 2), width, height)
            rect = inside.inflate(40, 22)
            canvas.panel(rect, theme.raised)
            canvas.border(rect, theme.warning if notice.warning else theme.accent, width=2)
            canvas.paragraph(notice.text, inside, TEXT_SIZE, align="centre")
            self._rects.append(rect)
            bottom = rect.top - 8
