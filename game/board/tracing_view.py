"""A photo on screen, with the lines traced from it and the four corners that frame them."""

from collections.abc import Sequence
from math import ceil, dist
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.board.backing import scaled_part, surface_of
from game.formats.picture.corners import Corners, Place
from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.theme import DARK

if TYPE_CHECKING:
    from game.formats.picture.lattice import Run
    from game.formats.picture.tracing import Tracing

HANDLE_RADIUS = 11
HANDLE_REACH = 22  # how near to a corner a press takes hold of it
PIECE_REACH = 12
RING_RADIUS = 15
LONGEST_SIDE = 2100  # pixels of the photo that are worth scaling to the screen
MOST_RINGS = 40  # more would hide the picture
SIDEWAYS_COST = 2  # to an arrow, a distance to the side counts this many times one ahead


class TracingView:
    """It uses the dark theme's colours, light on dark, so that they show on any photo."""

    def __init__(self, canvas: Canvas, tracing: "Tracing", room: FRect) -> None:
        self._canvas, self._tracing = canvas, tracing
        photo = surface_of(tracing.photo.reduce(ceil(max(tracing.photo.size) / LONGEST_SIDE)))
        self.area = FRect(photo.get_rect()).fit(room)
        self._scale = self.area.w / tracing.photo.width
        self._photo = scaled_part(canvas, photo, self.area, self.area)
        self._ends = {
            piece: [self.on_screen(tracing.node_on_photo(node)) for node in (piece[:2], piece[2:])]
            for piece in tracing.pieces
        }

    def on_screen(self, place: Place) -> Position:
        return self.area.x + self._scale * place[0], self.area.y + self._scale * place[1]

    def on_photo(self, at: Position) -> Place:
        return (at[0] - self.area.x) / self._scale, (at[1] - self.area.y) / self._scale

    def middle(self, piece: "Run") -> Position:
        (x1, y1), (x2, y2) = self._ends[piece]
        return (x1 + x2) / 2, (y1 + y2) / 2

    def corner_at(self, corners: Corners, at: Position) -> int | None:
        distances = [dist(self.on_screen(corner), at) for corner in corners]
        return distances.index(min(distances)) if min(distances) <= HANDLE_REACH else None

    def piece_at(self, at: Position) -> "Run | None":
        distances = {piece: _distance_to(ends, at) for piece, ends in self._ends.items()}
        near = [piece for piece, distance in distances.items() if distance <= PIECE_REACH]
        return min(near, key=distances.__getitem__, default=None)

    def draw(self, corners: Corners) -> None:
        canvas = self._canvas
        canvas.surface.blit(*self._photo)
        handles = [self.on_screen(corner) for corner in corners]
        for colour, width in ((DARK.background, 3.5), (DARK.text, 1.5)):
            canvas.curve([*handles, handles[0]], colour, width)
        self._draw_tracing()
        for handle in handles:
            canvas.disc(handle, HANDLE_RADIUS, DARK.background)
            canvas.disc(handle, HANDLE_RADIUS - 2.5, DARK.text)

    def _draw_tracing(self) -> None:
        canvas, tracing = self._canvas, self._tracing
        lines = [ends for piece, ends in self._ends.items() if tracing.is_on(piece)]
        for colour, width in ((DARK.background, 5.5), (DARK.accent, 2.5)):
            for ends in lines:
                canvas.curve(ends, colour, width)
        for doubt in tracing.doubts[:MOST_RINGS]:
            at = self.on_screen(tracing.on_photo(doubt.place))
            canvas.disc(at, RING_RADIUS, DARK.background, ring=6)
            canvas.disc(at, RING_RADIUS - 1.5, DARK.warning, ring=3)

    def draw_square(self, box: "Run") -> None:
        x1, y1, x2, y2 = box
        nodes = (x1, y1), (x2, y1), (x2, y2), (x1, y2), (x1, y1)
        outline = [self.on_screen(self._tracing.node_on_photo(node)) for node in nodes]
        for colour, width in ((DARK.background, 10), (DARK.warning, 6)):
            self._canvas.curve(outline, colour, width)

    def draw_chosen_piece(self, piece: "Run") -> None:
        """A piece that is on is filled, and one that is off is hollow."""
        middle = DARK.accent if self._tracing.is_on(piece) else DARK.background
        for colour, width in ((DARK.background, 13), (DARK.text, 10), (middle, 5)):
            self._canvas.curve(self._ends[piece], colour, width)

    def draw_chosen_corner(self, corner: Place, is_held: bool) -> None:
        at = self.on_screen(corner)
        self._canvas.disc(at, HANDLE_RADIUS + 7, DARK.background, ring=7)
        self._canvas.disc(at, HANDLE_RADIUS + 5.5, DARK.accent, ring=4)
        if is_held:
            self._canvas.disc(at, HANDLE_RADIUS - 2.5, DARK.accent)


def nearest_toward(places: Sequence[Position], start: Position, way: Position) -> int | None:
    """The index of the place that an arrow key leads to, if any lies that way."""
    costs = {}
    for index, place in enumerate(places):
        offset = Vector2(place) - start
        ahead, aside = offset.dot(way), abs(offset.cross(way))
        if ahead > 1 and ahead > aside / SIDEWAYS_COST**2:
            costs[index] = ahead + SIDEWAYS_COST * aside
    return min(costs, key=costs.__getitem__, default=None)


def _distance_to(ends: Sequence[Position], at: Position) -> float:
    start, along = Vector2(ends[0]), Vector2(ends[1]) - ends[0]
    share = (Vector2(at) - start).dot(along) / (along.length_squared() or 1)
    return (start + along * min(max(0, share), 1)).distance_to(at)
