"""A scrolling collection of rectangles, as a grid of thumbnails or a named list.

Only the entries in view are ever asked for, so 44,100 cost no more than 31.
"""

from bisect import bisect_right
from collections.abc import Callable, Container, Sequence
from functools import partial
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import cut_left, cut_right
from game.kit.draw.theme import Colour, mix
from game.kit.io.actions import BROWSING, PAGING, Action, Pointer, Scroll, Touch
from game.play.puzzle import Puzzle
from game.puzzle.geometry import Box
from game.puzzle.rectangle import rectangle_at

GAP = 7
WIDEST, NARROWEST, LEAST_HEIGHT = 96, 48, 23
BADGE_WIDTH = 31
LIST_ROW, LIST_WIDTH, LIST_THUMBNAIL = 37, 236, 66


class Entry(NamedTuple):
    puzzle: Puzzle
    box: Box | None
    missed: bool = False
    label: str = ""  # in place of its name
    wordy: bool = False

    @property
    def name(self) -> str:
        return self.label or (
            rectangle_at(self.puzzle.figure, self.box).short_name if self.box else ""
        )


class Group(NamedTuple):
    """A run of entries that starts a row, under a badge."""

    badge: str
    length: int
    lit: bool


class Gallery:
    def __init__(self, entry: Callable[[int], Entry], named: bool) -> None:
        self.entry = entry
        self.named = named
        self.rect = FRect(0, 0, 100, 100)
        self.aspect = 0.5  # of a thumbnail: height over width
        self.length = 0
        self.groups: list[Group] = []
        self.hovered: int | None = None
        self.picked: int | None = None
        self._top_row = 0
        self._dragging = False

    @property
    def shown(self) -> Entry | None:
        """The entry that the player is pointing at or has picked."""
        index = self.picked if self.hovered is None else self.hovered
        return self.entry(index) if index is not None and index < self.length else None

    @property
    def _indent(self) -> float:
        return BADGE_WIDTH * bool(self.groups)

    def _starts(self, across: int) -> Sequence[int]:
        """The first entry of each row."""
        if not self.groups:
            return range(0, self.length, across)
        firsts = accumulate((group.length for group in self.groups), initial=0)
        return [start for first, end in pairwise(firsts) for start in range(first, end, across)]

    def _shape(self) -> tuple[Sequence[int], int, float, float]:
        """The rows, how many show, and a cell's size. Thumbnails shrink before they scroll."""
        room = self.rect.w - self._indent + GAP
        across = max(1, int(room // LIST_WIDTH)) if self.named else ceil(room / (WIDEST + GAP))
        while True:
            starts, width = self._starts(across), room / across - GAP
            height = LIST_ROW if self.named else max(LEAST_HEIGHT, width * self.aspect)
            down = max(1, int((self.rect.h + GAP) // (height + GAP)))
            if self.named or len(starts) <= down or room / (across + 1) - GAP < NARROWEST:
                return starts, down, width, height
            across += 1

    def _last_top_row(self) -> int:
        starts, down, _, _ = self._shape()
        return max(0, len(starts) - down)

    def _cells(self) -> dict[int, FRect]:
        starts, down, width, height = self._shape()
        self._top_row = top = max(0, min(self._top_row, len(starts) - down))
        x, y = self.rect.x + self._indent, self.rect.y
        bounds = [*starts[top : top + down + 1], self.length][: down + 1]
        return {
            index: FRect(
                x + (index - first) * (width + GAP), y + row * (height + GAP), width, height
            )
            for row, (first, end) in enumerate(pairwise(bounds))
            for index in range(first, end)
        }

    def scroll_to(self, index: int) -> None:
        starts, down, _, _ = self._shape()
        row = bisect_right(starts, index) - 1
        self._top_row = max(row - down + 1, min(self._top_row, row))

    def pick(self, index: int | None) -> None:
        self.picked, self.hovered = index, None
        if index is not None:
            self.scroll_to(index)

    def on_action(self, action: Action) -> bool:
        step = BROWSING.get(action, 0) + PAGING.get(action, 0) * len(self._cells())
        if step and self.length:
            start = (-1 if step > 0 else self.length) if self.picked is None else self.picked
            self.pick(max(0, min(start + step, self.length - 1)))
        return bool(step)

    def on_scroll(self, event: Scroll) -> None:
        if self.rect.inflate(32, 32).collidepoint(event.at):
            self._top_row += event.notches
            self.on_pointer(Pointer(Touch.MOVE, event.at))

    def on_pointer(self, event: Pointer) -> int | None:
        """Returns the entry that was clicked, if any."""
        if event.touch is Touch.DOWN:
            self._dragging = self._track().inflate(14, 0).collidepoint(event.at)
        elif event.touch is not Touch.MOVE:
            self._dragging = False
        if self._dragging:
            self._top_row = round((event.at[1] - self.rect.y) / self.rect.h * self._last_top_row())
        cells = self._cells().items()
        hits = (n for n, cell in cells if cell.inflate(GAP, GAP).collidepoint(event.at))
        self.hovered = None if self._dragging else next(hits, None)
        return self.hovered if event.touch is Touch.DOWN else None

    def _track(self) -> FRect:
        return FRect(self.rect.right + 6, self.rect.y, 5, self.rect.h)

    def draw(self, canvas: Canvas, lit_up: Container[int] = (), framed: bool = False) -> None:
        theme = canvas.theme
        cells, first = self._cells(), 0
        for badge, length, lit in self.groups:
            if head := next((cells[n] for n in range(first, first + length) if n in cells), None):
                at = self.rect.x + 12, head.centery
                canvas.disc(at, 11.5, theme.accent if lit else theme.background)
                canvas.badge(badge, at, 11.5, theme.background if lit else theme.text)
            first += length
        for index, cell in cells.items():
            entry, pointed = self.entry(index), index in (self.hovered, self.picked)
            if pointed or (framed and index in lit_up):
                canvas.panel(cell.inflate(GAP, GAP), theme.raised, 6)
                canvas.border(cell.inflate(GAP, GAP), theme.text, 6, 2)
            fill = theme.warning if entry.missed else theme.highlight
            fill = fill if pointed or index in lit_up else mix(theme.panel, fill, 0.72)
            draw = partial(self._draw_entry, canvas, entry, fill)
            canvas.still(cell, (entry, fill), draw)
        if last := self._last_top_row():
            track, down = self._track(), self._shape()[1]
            height = max(24, track.h * down / (down + last))
            canvas.panel(track, theme.raised, 3)
            top = track.y + (track.h - height) * self._top_row / last
            canvas.panel(FRect(track.x, top, track.w, height), theme.quiet, 3)

    def _draw_entry(self, canvas: Canvas, entry: Entry, fill: Colour, cell: FRect) -> None:
        picture = cut_left(cell, LIST_THUMBNAIL, 10) if self.named else cell
        draw_thumbnail(canvas, entry.puzzle, picture, entry.box, fill)
        if self.named:
            if entry.missed and not entry.wordy:
                tag = cut_right(cell, 48, 10).move(-4, 0)
                canvas.text("missed", tag, 14, canvas.theme.warning, align="right")
            canvas.paragraph(entry.name, cell, 14 if entry.wordy else 17, weight=Weight.MEDIUM)
