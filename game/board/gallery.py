"""A scrolling collection of rectangles, as a grid of thumbnails or a named list.

Only the entries in view are ever asked for, so 44,100 cost no more than 31.
"""

from bisect import bisect_right
from collections.abc import Callable, Container, Iterator, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.kit.draw.canvas import Canvas, Position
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
WHEEL_MARGIN = 16  # the wheel works this far outside the gallery
TRACK_MARGIN = 7  # and the scroll bar can be gripped this far to either side


class Entry(NamedTuple):
    puzzle: Puzzle
    box: Box | None
    missed: bool = False
    label: str = ""  # in place of its name
    label_is_sentence: bool = (
        False  # the label is a sentence, which gets smaller type and the whole row
    )

    @property
    def name(self) -> str:
        if self.label or not self.box:
            return self.label
        return rectangle_at(self.puzzle.figure, self.box).short_name


class Group(NamedTuple):
    """A run of entries that starts a row, under a badge."""

    badge: str
    length: int
    lit: bool


class _Rows(NamedTuple):
    """How the entries fall into rows."""

    starts: Sequence[int]  # the first entry of each
    in_view: int
    cell_width: float
    cell_height: float

    @property
    def hidden(self) -> int:
        """How many do not fit, which is how far the gallery scrolls."""
        return max(0, len(self.starts) - self.in_view)


class Gallery:
    def __init__(self, entry: Callable[[int], Entry], as_list: bool) -> None:
        self.entry = entry
        self.as_list = as_list  # a list with names, or else a grid of thumbnails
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
        return BADGE_WIDTH if self.groups else 0

    def _starts(self, across: int) -> Sequence[int]:
        """The first entry of each row."""
        if not self.groups:
            return range(0, self.length, across)
        starts: list[int] = []
        for _, entries in self._group_ranges():
            starts += entries[::across]
        return starts

    def _group_ranges(self) -> Iterator[tuple[Group, range]]:
        """Each group, with the numbers of its entries."""
        first = 0
        for group in self.groups:
            yield group, range(first, first + group.length)
            first += group.length

    def _rows(self) -> _Rows:
        """Thumbnails shrink to make all fit, and scroll only once they are at their narrowest."""
        room = self.rect.w - self._indent + GAP
        across = max(1, int(room // LIST_WIDTH)) if self.as_list else ceil(room / (WIDEST + GAP))
        while True:
            width = room / across - GAP
            height = LIST_ROW if self.as_list else max(LEAST_HEIGHT, width * self.aspect)
            in_view = max(1, int((self.rect.h + GAP) // (height + GAP)))
            rows = _Rows(self._starts(across), in_view, width, height)
            can_shrink = not self.as_list and room / (across + 1) - GAP >= NARROWEST
            if not (rows.hidden and can_shrink):
                return rows
            across += 1

    def _cells(self) -> dict[int, FRect]:
        """Where each entry in view is drawn."""
        rows = self._rows()
        width, height = rows.cell_width, rows.cell_height
        self._top_row = max(0, min(self._top_row, rows.hidden))
        cells = {}
        for row in range(self._top_row, min(self._top_row + rows.in_view, len(rows.starts))):
            end = rows.starts[row + 1] if row + 1 < len(rows.starts) else self.length
            y = self.rect.y + (row - self._top_row) * (height + GAP)
            for column, index in enumerate(range(rows.starts[row], end)):
                x = self.rect.x + self._indent + column * (width + GAP)
                cells[index] = FRect(x, y, width, height)
        return cells

    def scroll_to(self, index: int) -> None:
        rows = self._rows()
        row = bisect_right(rows.starts, index) - 1
        self._top_row = max(row - rows.in_view + 1, min(self._top_row, row))

    def pick(self, index: int | None) -> None:
        self.picked = index
        self.hovered = None
        if index is not None:
            self.scroll_to(index)

    def on_action(self, action: Action) -> bool:
        """Returns whether the action was used up."""
        step = BROWSING.get(action, 0) + PAGING.get(action, 0) * len(self._cells())
        if step and self.length:
            start = self.picked
            if start is None:  # come in from the end that the step leads away from
                start = -1 if step > 0 else self.length
            self.pick(max(0, min(start + step, self.length - 1)))
        return bool(step)

    def on_scroll(self, event: Scroll) -> None:
        if self.rect.inflate(2 * WHEEL_MARGIN, 2 * WHEEL_MARGIN).collidepoint(event.at):
            self._top_row += event.notches
            self.on_pointer(Pointer(Touch.MOVE, event.at))

    def on_pointer(self, event: Pointer) -> int | None:
        """Returns the entry that was clicked, if any."""
        if event.touch is Touch.DOWN:
            self._dragging = self._track().inflate(2 * TRACK_MARGIN, 0).collidepoint(event.at)
        elif event.touch is not Touch.MOVE:
            self._dragging = False
        if self._dragging:
            _, y = event.at
            self._top_row = round((y - self.rect.y) / self.rect.h * self._rows().hidden)
        under_pointer = self._entry_at(event.at)
        self.hovered = None if self._dragging else under_pointer
        return self.hovered if event.touch is Touch.DOWN else None

    def _entry_at(self, at: Position) -> int | None:
        for index, cell in self._cells().items():
            if cell.inflate(GAP, GAP).collidepoint(at):
                return index
        return None

    def _track(self) -> FRect:
        """The scroll bar's whole length."""
        return FRect(self.rect.right + 6, self.rect.y, 5, self.rect.h)

    def draw(self, canvas: Canvas, lit_up: Container[int] = (), framed: bool = False) -> None:
        """Entries in `lit_up` are at full brightness, and with `framed` have a border too."""
        theme = canvas.theme
        cells = self._cells()
        self._draw_badges(canvas, cells)
        for index, cell in cells.items():
            entry = self.entry(index)
            pointed = index in (self.hovered, self.picked)
            if pointed or (framed and index in lit_up):
                canvas.panel(cell.inflate(GAP, GAP), theme.raised, 6)
                canvas.border(cell.inflate(GAP, GAP), theme.text, 6, 2)
            fill = theme.warning if entry.missed else theme.highlight
            if not pointed and index not in lit_up:
                fill = mix(theme.panel, fill, 0.72)
            canvas.cached(cell, (entry, fill), partial(self._draw_entry, canvas, entry, fill))
        self._draw_scroll_bar(canvas)

    def _draw_badges(self, canvas: Canvas, cells: dict[int, FRect]) -> None:
        """Each group's badge stands beside the first of its rows that is in view."""
        theme = canvas.theme
        for group, entries in self._group_ranges():
            first_cell = next((cells[index] for index in entries if index in cells), None)
            if first_cell:
                at = self.rect.x + 12, first_cell.centery
                canvas.disc(at, 11.5, theme.accent if group.lit else theme.background)
                canvas.badge(group.badge, at, 11.5, theme.background if group.lit else theme.text)

    def _draw_scroll_bar(self, canvas: Canvas) -> None:
        rows = self._rows()
        if not rows.hidden:
            return
        track = self._track()
        height = max(24, track.h * rows.in_view / len(rows.starts))
        top = track.y + (track.h - height) * self._top_row / rows.hidden
        canvas.panel(track, canvas.theme.raised, 3)
        canvas.panel(FRect(track.x, top, track.w, height), canvas.theme.quiet, 3)

    def _draw_entry(self, canvas: Canvas, entry: Entry, fill: Colour, cell: FRect) -> None:
        picture = cut_left(cell, LIST_THUMBNAIL, 10) if self.as_list else cell
        draw_thumbnail(canvas, entry.puzzle, picture, entry.box, fill)
        if self.as_list:
            if entry.missed and not entry.label_is_sentence:
                tag = cut_right(cell, 48, 10).move(-4, 0)
                canvas.text("missed", tag, 14, canvas.theme.warning, align="right")
            canvas.paragraph(
                entry.name, cell, 14 if entry.label_is_sentence else 17, weight=Weight.MEDIUM
            )
