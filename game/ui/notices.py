"""Messages that appear over any scene for a while, and never block input."""

from collections import deque
from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas, Position
from game.ui.layout import around

TEXT_SIZE = 18
LONGEST = 500
MOST_SHOWN = 3


class Notice(NamedTuple):
    text: str
    warning: bool
    until: float


class Notices:
    def __init__(self) -> None:
        self.shown: list[Notice] = []
        self._arriving: deque[tuple[str, bool]] = deque()  # background jobs post here too
        self._rects: list[FRect] = []
        self._now = 0.0

    def tell(self, text: str, warning: bool = False) -> None:
        self._arriving.append((text if len(text) <= LONGEST else text[:LONGEST] + "…", warning))

    def warn(self, text: str) -> None:
        self.tell(text, warning=True)

    def update(self, seconds: float) -> bool:
        if not (self.shown or self._arriving):
            return False
        self._now += seconds
        shown = [notice for notice in self.shown if notice.until > self._now]
        while self._arriving:
            text, warning = self._arriving.popleft()
            # Good news gives way to the next notice; a warning stays to be read.
            shown = [notice for notice in shown if notice.warning and notice.text != text]
            shown.append(Notice(text, warning, self._now + 2 + 2 * warning + len(text) / 14))
        before, self.shown = self.shown, shown[-MOST_SHOWN:]
        return before != self.shown

    def dismiss_at(self, at: Position) -> None:
        if any(rect.collidepoint(at) for rect in self._rects):
            self.shown = []

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Stacked upward from the bottom of the area."""
        theme, bottom = canvas.theme, area.bottom
        self._rects = []
        for text, warning, _ in reversed(self.shown):
            width = min(canvas.measure(text, TEXT_SIZE) + 4, area.w - 40)
            height = canvas.paragraph_height(text, width, TEXT_SIZE)
            inside = around((area.centerx, bottom - 14 - height / 2), width, height)
            rect = inside.inflate(40, 28)
            canvas.panel(rect, theme.raised)
            canvas.border(rect, theme.warning if warning else theme.accent, width=2)
            canvas.paragraph(text, inside, TEXT_SIZE, align="centre")
            self._rects.append(rect)
            bottom = rect.top - 8
