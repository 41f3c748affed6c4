"""A scrolling collection of rectangles, as a grid of thumbnails or a named list.

Only the entries in view are ever asked for, so 44,100 cost no more than 31.
"""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.kit.draw.canvas import Canvas
from game.kit.draw.layout import cut_left, cut_right
from game.kit.draw.theme import Colour, mix
from game.kit.io.actions import BROWSING, PAGING, Action, Pointer, Scroll, Touch
from game.play.puzzle import Puzzle
from game.puzzle.geometry import Box
from game.puzzle.rectangle import rectangle_at

GAP = 7
WIDEST, NARROWEST = 96, 52
LIST_ROW, LIST_WIDTH, LIST_THUMBNAIL = 37, 236, 66


class Entry(NamedTuple):
    puzzle: Puzzle
    box: Box
    missed: bool = False

    @property
    def name(self) -> str:
        return rectangle_at(self.puzzle.figure, self.box).short_name


class Gallery:
    def __init__(self, entry: Callable[[int], Entry], named: bool) -> None:
        self.entry = entry
        self.named = named
        self.rect = FRect(0, 0, 100, 100)
        self.aspect = 0.5  # of a thumbnail: height over width
        self.length = 0
        self.slots = 0  # empty frames are drawn up to this many
        self.hovered: int | None = None
        self.picked: int | None = None
        self._top_row = 0
        self._dragging = False

    @property
    def shown(self) -> Entry | None:
        """The entry that the player is pointing at or has picked."""
        index = self.picked if self.hovered is None else self.hovered
        return self.entry(index) if index is not None and index < self.length else None

    def _shape(self) -> tuple[int, int, float, float]:
        """Columns, rows in view, and a cell's size. Thumbnails shrink before they scroll."""
        rect = self.rect
        across = max(1, int(rect.w // LIST_WIDTH)) if self.named else ceil(rect.w / (WIDEST + GAP))
        while True:
            width = (rect.w + GAP) / across - GAP
            height = LIST_ROW if self.named else width * self.aspect
            down = max(1, int((rect.h + GAP) // (height + GAP)))
            smaller = (rect.w + GAP) / (across + 1) - GAP
            if self.named or across * down >= max(self.length, self.slots) or smaller < NARROWEST:
                return across, down, width, height
            across += 1

    def _last_top_row(self) -> int:
        across, down, _, _ = self._shape()
        return max(0, ceil(max(self.length, self.slots) / across) - down)

    def _cells(self) -> dict[int, FRect]:
        across, down, width, height = self._shape()
        self._top_row = max(0, min(self._top_row, self._last_top_row()))
        first, (x, y) = self._top_row * across, self.rect.topleft
        return {
            first + n: FRect(
                x + n % across * (width + GAP), y + n // across * (height + GAP), width, height
            )
            for n in range(min(across * down, max(self.length, self.slots) - first))
        }

    def scroll_to(self, index: int) -> None:
        across, down, _, _ = self._shape()
        self._top_row = max(index // across - down + 1, min(self._top_row, index // across))

    def pick(self, index: int | None) -> None:
        self.picked, self.hovered = index, None
        if index is not None:
            self.scroll_to(index)

    def on_action(self, action: Action) -> bool:
        across, down, _, _ = self._shape()
        step = BROWSING.get(action, 0) + PAGING.get(action, 0) * across * down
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
        hits = (
            n
            for n, cell in cells
            if n < self.length and cell.inflate(GAP, GAP).collidepoint(event.at)
        )
        self.hovered = None if self._dragging else next(hits, None)
        return self.hovered if event.touch is Touch.DOWN else None

    def _track(self) -> FRect:
        return FRect(self.rect.right + 6, self.rect.y, 5, self.rect.h)

    def draw(self, canvas: Canvas, newest: int | None = None) -> None:
        theme = canvas.theme
        for index, cell in self._cells().items():
            if index >= self.length:
                canvas.border(cell, theme.border, 4)
                continue
            entry, pointed = self.entry(index), index in (self.hovered, self.picked)
            if pointed:
                canvas.panel(cell.inflate(GAP, GAP), theme.raised, 6)
                canvas.border(cell.inflate(GAP, GAP), theme.text, 6, 2)
            fill = theme.warning if entry.missed else theme.highlight
            fill = fill if pointed or index == newest else mix(theme.panel, fill, 0.72)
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
            if entry.missed:
                tag = cut_right(cell, 48, 10).move(-4, 0)
                canvas.text("missed", tag, 14, canvas.theme.warning, align="right")
            canvas.text(entry.name, cell, 17)
