"""A figure on screen: its ground, regions, lines and letters, and the marks that scenes add."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from math import dist, pi

from pygame import BLEND_RGB_MULT, SRCALPHA, FRect, Surface

from game.board.viewport import Viewport
from game.kit.draw import sprites
from game.kit.draw.canvas import Canvas, Position, between
from game.kit.draw.layout import around
from game.kit.draw.theme import Colour, mix
from game.play.puzzle import Puzzle
from game.puzzle.figure import Node
from game.puzzle.geometry import Box
from game.puzzle.regions import Region

CLICKABLE_GAP = 28
ROOMY_GAP = 40  # holds a letter and, diagonally inside it, a count
GRAZE = 16  # how far a dragged band may enter a region without picking it
REACH, LEAST_REACH = 26, 8  # how near the pointer must be to a node to mean it
OUTSIDE_REACH = 2.5 * REACH  # off the figure, where there is no region to mean
HAIR = 0.01  # pygame's rectangles collide with nothing unless they have a size
UNSEEN = 0.5  # a difference in place or size that is too small to show
ZOOM_STEP, MOST_ZOOM = 1.5, 100
PADDING = 34
LETTER_RADIUS = 12.5
LEAST_LETTER_RADIUS = 11
MOST_COVER = 0.28  # the share of the figure that its letters may hide
TAG_SIZE, TAG_HEIGHT = 16, 26


class Board:
    def __init__(
        self,
        canvas: Canvas,
        puzzle: Puzzle,
        rect: FRect,
        area: FRect | None = None,
        gap: float = ROOMY_GAP,
    ) -> None:
        """The figure fills `area`, which a zoom makes larger than the board's own `rect`."""
        self.canvas = canvas
        self.puzzle = puzzle
        self.figure = figure = puzzle.figure
        self.rect = rect
        self._inside = rect.inflate(-2 * PADDING, -2 * PADDING)
        self.area = area or self._inside
        # Spreading close lines apart would make squares look like oblongs.
        least_gap = gap if puzzle.goal.squares is None else 0
        self.view = view = Viewport(figure.xs, figure.ys, self.area, least_gap)
        self.court, self.surround = canvas.theme.ground(puzzle.colours)
        self.line_width = max(1, min(4, view.tightest / 7))
        full_radius = LETTER_RADIUS + 1.5 if canvas.large_text else LETTER_RADIUS
        self.letter_radius = min(full_radius, 0.42 * view.tightest)
        self._tiles = [[view.rect(tile) for tile in region.tiles] for region in figure.regions]
        self._tile_pixels = [[canvas.pixels(tile) for tile in tiles] for tiles in self._tiles]
        self._all_tiles = [tile for tiles in self._tiles for tile in tiles]
        self._tile_regions = [region for region in figure.regions for _ in region.tiles]
        self._places = {node: view.position(node.point) for node in figure.nodes}
        self._line_pixels = [
            canvas.stroke_pixels(view.position((x1, y1)), view.position((x2, y2)), self.line_width)
            for x1, y1, x2, y2 in figure.segments
        ]

    @cached_property
    def has_room_for_letters(self) -> bool:
        """Whether the letters would neither touch each other nor bury the lines."""
        covered = self.figure.crossings.node_count * pi * self.letter_radius**2
        width, height = self.view.bounds.inflate(CLICKABLE_GAP, CLICKABLE_GAP).size
        return self.letter_radius >= LEAST_LETTER_RADIUS and covered <= MOST_COVER * width * height

    def position(self, node: Node) -> Position:
        return self._places[node]

    def region_at(self, at: Position) -> Region | None:
        hit = FRect(at, (HAIR, HAIR)).collidelist(self._all_tiles)
        return self._tile_regions[hit] if hit >= 0 and self.rect.collidepoint(at) else None

    def regions_swept(self, band: FRect) -> set[Region]:
        """The regions that the band reaches well into, and not those that it only grazes."""
        cores = [
            tile.inflate(-min(2 * GRAZE, 0.6 * tile.w), -min(2 * GRAZE, 0.6 * tile.h))
            for tile in self._all_tiles
        ]
        hits = band.inflate(HAIR, HAIR).collidelistall(cores)
        return {self._tile_regions[hit] for hit in hits}

    def nearest_node(self, at: Position, opposite: Node | None = None) -> Node:
        """With `opposite`, nodes in its row or column are passed over, if there are others."""
        nodes = list(self._places)
        if opposite:
            diagonal = [node for node in nodes if node.x != opposite.x and node.y != opposite.y]
            nodes = diagonal or nodes
        return min(nodes, key=lambda node: dist(self._places[node], at))

    def corner_at(self, at: Position) -> Node | None:
        """The node that the pointer is on, or near enough to mean."""
        if not self.rect.collidepoint(at):
            return None
        if self.region_at(at):
            reach = max(LEAST_REACH, min(REACH, 0.48 * self.view.tightest))
        else:
            reach = OUTSIDE_REACH
        node = self.nearest_node(at)
        return node if dist(self._places[node], at) <= reach else None

    def zoomed(self, direction: int, at: Position) -> "Board":
        """In for 1 and out for -1, keeping a point in place. Only a crowded figure zooms."""
        if direction > 0 and not self._can_zoom_in:
            return self
        x, y = at
        area = self.area
        factor = max(ZOOM_STEP**direction, self._inside.w / area.w)
        corner = x + (area.x - x) * factor, y + (area.y - y) * factor
        return self._showing(FRect(corner, (area.w * factor, area.h * factor)))

    @property
    def can_zoom(self) -> bool:
        is_zoomed_in = self.area.w > self._inside.w + 1
        return is_zoomed_in or not self.has_room_for_letters

    @property
    def _can_zoom_in(self) -> bool:
        is_roomy = self.has_room_for_letters and self.view.tightest >= CLICKABLE_GAP - UNSEEN
        return self.can_zoom and not is_roomy and self.area.w <= MOST_ZOOM * self._inside.w

    def with_in_view(self, rect: FRect) -> "Board":
        """The board, moved just far enough to show the rect."""
        wanted = rect.clamp(self._inside)
        return self._showing(self.area.move(wanted.x - rect.x, wanted.y - rect.y))

    def _showing(self, area: FRect) -> "Board":
        """The board with its figure in this area, moved if need be to leave no empty margin."""
        inside = self._inside
        area.x = max(inside.right - area.w, min(area.x, inside.x))
        area.y = max(inside.bottom - area.h, min(area.y, inside.y))
        change = dist(area.topleft, self.area.topleft) + abs(area.w - self.area.w)
        return self if change < UNSEEN else Board(self.canvas, self.puzzle, self.rect, area)

    def main_tile(self, region: Region) -> FRect:
        """The part of the region with the most room for a mark."""
        return max(self._tiles[region.number], key=lambda tile: (min(tile.size), max(tile.size)))

    def wash(self, colour: Colour, strength: float) -> Colour:
        """The court's colour, tinged with another."""
        return mix(self.court, colour, strength)

    def paint_ground(self) -> Surface:
        canvas, area = self.canvas, self.canvas.pixels(self.rect)
        ground = Surface(area.size, SRCALPHA)
        ground.fill(self.surround)
        for tile in chain.from_iterable(self._tile_pixels):
            ground.fill(self.court, tile.clip(area).move(-area.x, -area.y))
        if not canvas.theme.is_light:
            ground.blit(
                sprites.gradient(area.size, (255, 255, 255), (185, 190, 205)),
                special_flags=BLEND_RGB_MULT,
            )
        sprites.round_off(ground, canvas.length(16))
        opaque = canvas.backdrop().subsurface(area).copy()  # which is quicker to draw
        opaque.blit(ground)
        return opaque

    def draw_ground(self) -> None:
        self.canvas.surface.blit(_ground(self), self.canvas.pixels(self.rect))

    def tint(self, region: Region, colour: Colour) -> None:
        for area in self._tile_pixels[region.number]:
            self.canvas.fill_pixels(area, colour)

    def tint_box(self, box: Box, colour: Colour) -> None:
        self.canvas.fill(self.view.rect(box), colour)

    def hatch(self, boxes: Iterable[Box], ground: Colour, stripe: Colour, rising: bool) -> None:
        areas = (self.canvas.pixels(self.view.rect(box)) for box in boxes)
        self.canvas.hatch(areas, ground, stripe, rising)

    def draw_lines(self, faint: bool = False) -> None:
        colour = self.wash(self.canvas.theme.text, 0.55 if faint else 1)
        for area in self._line_pixels:
            self.canvas.fill_pixels(area, colour)

    def trace(self, box: Box, colour: Colour, share: float = 1) -> Position:
        """Outline a box clockwise from its top left, part of the way. Returns the point reached."""
        rect = self.view.rect(box)
        corners = rect.topleft, rect.topright, rect.bottomright, rect.bottomleft, rect.topleft
        sides = rect.w, rect.h, rect.w, rect.h
        remaining = share * 2 * (rect.w + rect.h)
        reached = rect.topleft
        for (start, end), side in zip(pairwise(corners), sides, strict=True):
            if remaining > 0 and side > 0:
                reached = between(start, end, min(1, remaining / side))
                self.lit_line(start, reached, colour)
            remaining -= side
        return reached

    def lit_line(self, start: Position, end: Position, colour: Colour) -> None:
        if not self.canvas.theme.is_light:
            self.canvas.glow(start, end, colour)
        self.canvas.stroke(start, end, colour, self.line_width + 2.5)

    def dashed(self, box: Box, colour: Colour) -> None:
        for x1, y1, x2, y2 in box.sides:
            ends = self.view.position((x1, y1)), self.view.position((x2, y2))
            self.canvas.stroke(*ends, self.canvas.theme.background, self.line_width + 3)
            self.canvas.dashes(*ends, colour, max(3, self.line_width + 1))

    def ball(self, at: Position) -> None:
        self.canvas.ball(at, max(6, 3 * self.line_width))

    def draw_letters(self, lit: Mapping[Node, Colour], corners_of: Box | None = None) -> None:
        """Every letter if there is room; if not, only the corners of the rectangle in view."""
        if self.has_room_for_letters:
            for node, at in self._letter_places:
                self.letter(node, at, self.letter_radius, lit.get(node))
        elif corners_of:
            rect = self.view.rect(corners_of)
            least = 2 * LETTER_RADIUS + 1  # so that the four letters do not overlap
            rect = around(rect.center, max(rect.w, least), max(rect.h, least))
            places = rect.topleft, rect.topright, rect.bottomright, rect.bottomleft
            for point, at in zip(corners_of.corners, places, strict=True):
                if self.contains_disc(at, LETTER_RADIUS):
                    node = self.figure.node_at[point]
                    self.letter(node, at, LETTER_RADIUS, lit.get(node))

    @cached_property
    def _letter_places(self) -> list[tuple[Node, Position]]:
        return [
            (node, at)
            for node, at in self._places.items()
            if self.contains_disc(at, self.letter_radius)
        ]

    def contains_disc(self, centre: Position, radius: float) -> bool:
        """Whether a disc lies wholly on the board."""
        return self.rect.contains(around(centre, 2 * radius, 2 * radius))

    def letter(self, node: Node, at: Position, radius: float, lit: Colour | None) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        canvas.disc(at, radius, lit or theme.background)
        if theme.is_light and not lit:
            canvas.disc(at, radius, theme.text, ring=1.5)
        canvas.badge(node.label, at, radius, theme.background if lit else theme.text)

    def outline_nodes(self, box: Box, colour: Colour) -> dict[Node, Colour]:
        """The nodes on the box's outline, each with the colour, as `draw_letters` takes them."""
        x1, y1, x2, y2 = box
        within = [node for node in self.figure.nodes if x1 <= node.x <= x2 and y1 <= node.y <= y2]
        return {node: colour for node in within if node.x in (x1, x2) or node.y in (y1, y2)}

    def show(self, box: Box | None, missed: bool, letters: bool) -> None:
        """The whole board, with one rectangle picked out."""
        theme = self.canvas.theme
        colour = theme.warning if missed else theme.accent
        self.draw_ground()
        if box and missed:
            self.tint_box(box, self.wash(theme.warning, 0.35 if theme.is_light else 0.72))
        elif box:
            self.tint_box(box, self.wash(theme.highlight, 0.45))
        self.draw_lines()
        if box:
            self.trace(box, colour)
        if letters:
            self.draw_letters(self.outline_nodes(box, colour) if box else {}, box)

    def tag_rect(self, text: str, at: Position) -> FRect:
        width = self.canvas.measure(text, TAG_SIZE) + 18
        return around(at, width, TAG_HEIGHT).clamp(self.rect.inflate(-8, -8))

    def tag(self, text: str, at: Position, colour: Colour) -> None:
        """Words on the board stand on a plate, so they read on any ground."""
        rect = self.tag_rect(text, at)
        self.canvas.panel(rect, self.canvas.theme.background, TAG_HEIGHT / 2)
        self.canvas.text(text, rect, TAG_SIZE, colour, align="centre")


# Only the boards in view keep their pictures, which are the largest things in memory.
_ground = lru_cache(maxsize=2)(Board.paint_ground)
