"""Picking regions: by click, by sweep, from corner to corner, or with the cursor."""

from collections.abc import Collection
from enum import Enum, auto
from functools import cached_property, lru_cache
from math import dist
from typing import NamedTuple

from pygame import FRect

from game.board.board import Board
from game.board.counts import count_place
from game.board.cursor import Direction, Moves, cursor_moves, stretched
from game.kit.draw.canvas import Position
from game.kit.io.actions import Pointer, Touch
from game.play.draft import spanning
from game.puzzle.figure import Node
from game.puzzle.geometry import Box, bounding
from game.puzzle.regions import Region

DRAG_DISTANCE = 7  # from here on, the drag is shown
SLIP_DISTANCE = 21  # a click that slips less is still a click


class Gesture(Enum):
    CLICK = auto()
    SWEEP = auto()
    SPAN = auto()  # between two corners of a rectangle, which is now the pick
    GAP = auto()  # between two corners that no rectangle joins
    SLIP = auto()  # such a gap, but the drag really ended nearest a corner in line with its start


class Stretch(NamedTuple):
    direction: Direction
    pick_before: set[Region]


class Selector:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.counted: Collection[Node] = ()  # corners with a count, which is a handle too
        self.selected: set[Region] = set()
        self.hovered: Region | None = None
        self.cursor: Region | None = None  # shown only while the keys are in use
        self.corner: Node | None = None  # under the pointer, or where a drag began
        self.far_corner: Node | None = None
        self.band: FRect | None = None
        self.last_span: Box | None = None
        self._last = board.figure.regions[0]  # where the cursor appears
        self._filling = lru_cache(maxsize=1)(self._regions_filling)
        self._anchor: Position | None = None
        self._stretches: list[Stretch] = []

    def _regions_filling(self, box: Box) -> set[Region]:
        inside = set(self.board.figure.regions_in(box))
        return inside if filled_box(inside) == box else set()

    @cached_property
    def _moves(self) -> Moves:
        return cursor_moves(self.board.figure)

    @property
    def span(self) -> Box | None:
        """The box between the corners of the drag that is under way, unless they are in line."""
        if not (self.corner and self.far_corner):
            return None
        box = spanning(self.corner.point, self.far_corner.point)
        return box if box.area else None

    @property
    def button_held(self) -> bool:
        return self._anchor is not None

    @property
    def pick(self) -> set[Region]:
        """The selected regions, or those that a drag would select if it ended now."""
        if span := self.span:
            return self._filling(span)
        return self.selected | self._swept

    @property
    def _swept(self) -> set[Region]:
        return set() if self.band is None else self.board.regions_swept(self.band)

    @property
    def corner_in_view(self) -> Node | None:
        """The top left of the cursor's region, or else the corner that is pointed at."""
        if self.cursor is None:
            return self.corner
        tile = self.cursor.tiles[0]
        return self.board.figure.node_at.get((tile.x1, tile.y1))

    def select(self, regions: set[Region]) -> None:
        self.selected, self._stretches = regions, []

    def toggle(self, region: Region) -> None:
        self.select(self.selected ^ {region})
        self._last = region

    def show_cursor(self) -> Region:
        self.cursor = self._last = self.hovered or self._last
        self.hovered = self.corner = None
        return self.cursor

    def move_cursor(self, direction: Direction) -> None:
        """The first press only shows where the cursor is."""
        if self.cursor:
            number = self._moves[self.cursor.number].get(direction, self.cursor.number)
            self._last = self.board.figure.regions[number]
        self.bring_into_view(self.board.main_tile(self.show_cursor()))

    def stretch(self, direction: Direction) -> bool:
        """The opposite arrow takes a stretch back. Returns whether the pick changed."""
        pick = self.selected or {self.show_cursor()}
        dx, dy = direction
        if self._stretches and self._stretches[-1].direction == (-dx, -dy):
            self.selected = self._stretches.pop().pick_before
        elif grown := stretched(self.board.figure, pick, direction):
            self._stretches.append(Stretch(direction, pick))
            self.selected = grown
        else:
            return False
        return True

    def cancel_drag(self) -> None:
        self._anchor = self.band = self.far_corner = None

    def _handle_at(self, at: Position) -> Node | None:
        places = ((node, count_place(self.board, node)) for node in self.counted)
        on_count = (node for node, place in places if place and place.disc.collidepoint(at))
        return self.board.corner_at(at) or next(on_count, None)

    def on_pointer(self, event: Pointer) -> Gesture | None:
        board, (x, y) = self.board, event.at
        self.hovered = board.region_at(event.at)
        if self.hovered:
            self.cursor = None
        if event.touch is Touch.DOWN:
            self.cancel_drag()
        if self._anchor is None:
            self.corner = self._handle_at(event.at)
            if event.touch is Touch.DOWN and board.rect.collidepoint(x, y):
                self._anchor = event.at
            return None
        if event.touch not in (Touch.MOVE, Touch.UP):
            return None
        if self.band is not None or dist(self._anchor, event.at) > DRAG_DISTANCE:
            x = max(board.rect.x, min(x, board.rect.right))
            y = max(board.rect.y, min(y, board.rect.bottom))
            self.band = FRect(self._anchor, (x - self._anchor[0], y - self._anchor[1]))
            self.band.normalize()
            diagonal = min(self.band.size) > SLIP_DISTANCE
            self.far_corner = board.nearest_node((x, y), self.corner if diagonal else None)
        return self._release(self._anchor, event.at) if event.touch is Touch.UP else None

    def _release(self, start: Position, end: Position) -> Gesture | None:
        clicked, pick, swept = self.board.region_at(start), self.pick, self._swept
        self.last_span = self.span
        origin, nearest = self.corner, self.board.nearest_node(end)
        dragged = dist(start, end) > SLIP_DISTANCE
        self.cancel_drag()
        self.corner = None
        if self.last_span:
            self.select(pick or self.selected)
            if pick:
                return Gesture.SPAN
            in_line = origin and (origin.x == nearest.x or origin.y == nearest.y)
            return Gesture.SLIP if in_line else Gesture.GAP
        if dragged and swept:
            self.select(pick)
            return Gesture.SWEEP
        if clicked and not dragged:
            self.toggle(clicked)
            return Gesture.CLICK
        return None

    def zoom(self, direction: int, at: Position | None = None) -> None:
        self.show(self.board.zoomed(direction, at or self.board.main_tile(self._last).center))

    def bring_into_view(self, rect: FRect) -> None:
        self.show(self.board.with_in_view(rect))

    def show(self, board: Board) -> None:
        if board is not self.board:
            self.board = board
            self.cancel_drag()


def filled_box(regions: Collection[Region]) -> Box | None:
    """The box that the regions fill with no gap, if there is one."""
    if not regions:
        return None
    box = bounding(region.box for region in regions)
    return box if box.area == sum(region.area for region in regions) else None
