"""Choosing regions by pointer or cursor, and zooming in when they are too small to hit."""

from functools import cached_property
from math import dist

from pygame import FRect

from game.board.board import CLICKABLE_GAP, PADDING, Board
from game.board.cursor import Direction, Moves, cursor_moves
from game.kit.draw.canvas import Canvas, Position
from game.kit.io.actions import Pointer, Touch
from game.play.puzzle import Puzzle
from game.puzzle.regions import Region

DRAG_DISTANCE = 7
ZOOM_STEP = 1.5


class Selector:
    def __init__(self, canvas: Canvas, puzzle: Puzzle, rect: FRect) -> None:
        self.board = Board(canvas, puzzle, rect)
        self.selected: set[Region] = set()
        self.hovered: Region | None = None
        self.cursor: Region | None = None  # shown only while the keys are in use
        self.band: FRect | None = None
        self._last = puzzle.figure.regions[0]
        self._anchor: Position | None = None
        self._zoom = 1.0

    def lay_out(self, canvas: Canvas, rect: FRect) -> None:
        self.board, self._zoom = Board(canvas, self.board.puzzle, rect), 1
        self.cancel_drag()

    @cached_property
    def _moves(self) -> Moves:
        return cursor_moves(self.board.figure)

    @property
    def dragged(self) -> set[Region]:
        return self.board.regions_touching(self.band) if self.band is not None else set()

    @property
    def can_zoom(self) -> bool:
        return self._zoom > 1 or not self.board.has_room_for_letters

    def toggle(self, region: Region) -> None:
        self.selected ^= {region}
        self._last = region

    def toggle_at_cursor(self) -> None:
        self.cursor = self.hovered or self._last
        self.hovered = None
        self.toggle(self.cursor)

    def move_cursor(self, direction: Direction) -> None:
        """The first press only shows where the cursor is."""
        if self.cursor:
            number = self._moves[self.cursor.number].get(direction, self.cursor.number)
            self._last = self.board.figure.regions[number]
        self.cursor, self.hovered = self._last, None
        self.bring_into_view(self.board.main_tile(self._last))

    def cancel_drag(self) -> None:
        self._anchor = self.band = None

    def on_pointer(self, event: Pointer, replacing: bool) -> Touch | None:
        """Returns DOWN for a click on a region, and UP for the end of a drag over some."""
        board, (x, y) = self.board, event.at
        self.hovered = board.region_at(event.at)
        if self.hovered:
            self.cursor = None
        if event.touch is Touch.DOWN:
            self._anchor, self.band = event.at if board.rect.collidepoint(x, y) else None, None
        if self._anchor is None or event.touch not in (Touch.MOVE, Touch.UP):
            return None
        if self.band is not None or dist(self._anchor, event.at) > DRAG_DISTANCE:
            x = max(board.rect.x, min(x, board.rect.right))
            y = max(board.rect.y, min(y, board.rect.bottom))
            self.band = FRect(self._anchor, (x - self._anchor[0], y - self._anchor[1]))
            self.band.normalize()
        if event.touch is Touch.MOVE:
            return None
        clicked, dragged = board.region_at(self._anchor), self.dragged
        self.cancel_drag()
        # A click that slips a little within one region is still a click.
        if dragged and (replacing or dragged != {clicked}):
            self.selected = dragged if replacing else self.selected | dragged
            return Touch.UP
        if clicked:
            self.toggle(clicked)
            return Touch.DOWN
        return None

    def zoom(self, direction: int, at: Position | None = None) -> None:
        """In for 1 and out for -1, keeping the given point, or the cursor, in place."""
        board = self.board
        roomy = board.has_room_for_letters and board.view.tightest >= CLICKABLE_GAP - 0.5
        if self.can_zoom and not (direction > 0 and roomy):
            x, y = at or board.main_tile(self._last).center
            zoom = max(1, self._zoom * ZOOM_STEP**direction)
            factor, self._zoom, area = zoom / self._zoom, zoom, board.area
            corner = x + (area.x - x) * factor, y + (area.y - y) * factor
            self._show(FRect(corner, (area.w * factor, area.h * factor)))

    def bring_into_view(self, rect: FRect) -> None:
        if self._zoom > 1:
            wanted = rect.clamp(self.board.rect.inflate(-2 * PADDING, -2 * PADDING))
            self._show(self.board.area.move(wanted.x - rect.x, wanted.y - rect.y))

    def _show(self, area: FRect) -> None:
        board = self.board
        frame = board.rect.inflate(-2 * PADDING, -2 * PADDING)
        area.x = max(frame.right - area.w, min(area.x, frame.x))
        area.y = max(frame.bottom - area.h, min(area.y, frame.y))
        if area != board.area:
            self.board = Board(board.canvas, board.puzzle, board.rect, area)
            self.cancel_drag()

    @property
    def _pointed(self) -> Region | None:
        return self.cursor or (self.hovered if self.band is None else None)

    def draw_hover(self) -> None:
        if self._pointed:
            self.board.tint(self._pointed, self.board.wash(self.board.canvas.theme.text, 0.17))

    def draw_selection(self) -> None:
        board, theme, pointed = self.board, self.board.canvas.theme, self._pointed
        chosen = self.selected | self.dragged
        stripe = board.wash(theme.text, 0.55) if theme.bleach else board.wash(theme.highlight, 0.9)
        for regions, strength in ((chosen - {pointed}, 0.55), (chosen & {pointed}, 0.7)):
            board.hatch(regions, board.wash(theme.highlight, strength), stripe, rising=True)

    def draw_pointers(self) -> None:
        canvas, theme = self.board.canvas, self.board.canvas.theme
        if self.band is not None:
            canvas.border(self.band.inflate(2, 2), theme.text, 2, 2)
        if self.cursor:
            tile = self.board.main_tile(self.cursor)
            inset = min(12, min(tile.size) / 4)
            frame = tile.inflate(-2 * inset, -2 * inset)
            canvas.border(frame.inflate(3, 3), theme.background, 6, 6)
            canvas.border(frame, theme.text, 5, 3)
