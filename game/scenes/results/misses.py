"""The panel of misses: a row of thumbnails, under what the coach makes of them."""

from math import ceil

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_bottom, cut_right, cut_top
from game.play.ending import Misses
from game.play.hunt import Hunt
from game.puzzle.geometry import Box

HEIGHT = 196
SLOTS = 5

Miss = tuple[Hunt, Box]


class MissesPanel:
    def __init__(self, misses: Misses) -> None:
        self.title, self._advice, self._listed = misses
        self.rect = FRect()
        self._first = 0
        self._pointed: int | None = None
        self._count = sum(len(boxes) for _, boxes in self._listed)

    def __bool__(self) -> bool:
        return self._count > 0

    def _miss(self, index: int) -> Miss:
        """Only those in view are ever made, since a figure can have tens of thousands."""
        for hunt, boxes in self._listed:
            if index < len(boxes):
                return hunt, boxes[index]
            index -= len(boxes)
        raise IndexError(index)

    def turn(self, direction: int) -> None:
        """After the last page comes the first."""
        pages = max(1, ceil(self._count / SLOTS))
        self._first = (self._first + direction * SLOTS) % (pages * SLOTS)

    @property
    def page_number(self) -> FRect:
        """A click there turns the page."""
        return FRect(self.rect.right - 170, self.rect.y, 170, 56)

    def _cells(self) -> dict[int, FRect]:
        row = self.rect.inflate(-44, -108).move(0, 4)
        shown = range(self._first, min(self._first + SLOTS, self._count))
        return dict(zip(shown, columns(row, [1] * SLOTS, 12), strict=False))

    def point_at(self, at: Position) -> Miss | None:
        under = [index for index, cell in self._cells().items() if cell.collidepoint(at)]
        self._pointed = under[0] if under else None
        return self._miss(under[0]) if under else None

    def draw(self, canvas: Canvas, invitation: str) -> None:
        theme, inside = canvas.theme, self.rect.inflate(-44, -24)
        canvas.panel(self.rect, theme.panel, 16)
        top, bottom = cut_top(inside, 36), cut_bottom(inside, 28)
        if self._count > SLOTS:
            cells = self._cells()
            page = f"{min(cells) + 1:,}–{max(cells) + 1:,} of {self._count:,}  →"
            place = cut_right(top, canvas.measure(page, 15), 12)
            canvas.text(page, place, 15, theme.quiet, align="right")
        canvas.text(self.title, top, 24, weight=Weight.BLACK)
        place = cut_right(bottom, canvas.measure(invitation, 15, Weight.REGULAR), 12)
        canvas.text(invitation, place, 15, theme.quiet, Weight.REGULAR, "right")
        canvas.text(self._advice, bottom, 17, theme.quiet, Weight.REGULAR)
        for index, cell in self._cells().items():
            hunt, box = self._miss(index)
            draw_thumbnail(canvas, hunt.puzzle, cell.inflate(-8, -8), box, theme.warning)
            if index == self._pointed:
                canvas.border(cell, theme.text, 6, 2)
