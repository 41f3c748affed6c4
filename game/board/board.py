"""A figure on screen: its ground, regions, lines and letters, and the marks that scenes add."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import pairwise
from math import pi

from pygame import FRect

from game.board.viewport import Viewport
from game.kit.draw.canvas import Canvas, Position, between
from game.kit.draw.layout import around
from game.kit.draw.theme import Colour, mix
from game.play.puzzle import Puzzle
from game.puzzle.figure import Node
from game.puzzle.geometry import Box
from game.puzzle.regions import Region

CLICKABLE_GAP = 28
PADDING = 40
LETTER_RADIUS = 12.5
LEAST_LETTER_RADIUS = 11
MOST_COVER = 0.28
TAG_SIZE, TAG_HEIGHT = 16, 26


class Board:
    def __init__(
        self,
        canvas: Canvas,
        puzzle: Puzzle,
        rect: FRect,
        area: FRect | None = None,
        gap: float = CLICKABLE_GAP,
    ) -> None:
        """The figure fills `area`, which a zoom makes larger than the board's own `rect`."""
        self.canvas = canvas
        self.puzzle = puzzle
        self.figure = figure = puzzle.figure
        self.rect = rect
        self.area = area or rect.inflate(-2 * PADDING, -2 * PADDING)
        self.view = view = Viewport(figure.xs, figure.ys, self.area, gap)
        self.court, self.surround = canvas.theme.ground(puzzle.colours)
        self.line_width = max(1, min(4, view.tightest / 7))
        self.letter_radius = min(LETTER_RADIUS + 1.5 * canvas.large_text, 0.42 * view.tightest)
        self._tiles = [[view.rect(tile) for tile in region.tiles] for region in figure.regions]
        self._tile_pixels = [[canvas.pixels(tile) for tile in tiles] for tiles in self._tiles]
        self._all_tiles = [tile for tiles in self._tiles for tile in tiles]
        self._owners = [region for region in figure.regions for _ in region.tiles]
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
        return self.view.position(node.point)

    def region_at(self, at: Position) -> Region | None:
        hit = FRect(at, (0.01, 0.01)).collidelist(self._all_tiles)
        return self._owners[hit] if hit >= 0 and self.rect.collidepoint(at) else None

    def regions_touching(self, band: FRect) -> set[Region]:
        return {
            self._owners[hit] for hit in band.inflate(0.01, 0.01).collidelistall(self._all_tiles)
        }

    def main_tile(self, region: Region) -> FRect:
        return max(self._tiles[region.number], key=lambda tile: (min(tile.size), max(tile.size)))

    def wash(self, colour: Colour, strength: float) -> Colour:
        return mix(self.court, colour, strength)

    def draw_ground(self) -> None:
        self.canvas.panel(self.rect, self.surround, 16)
        with self.canvas.clipped(self.rect):
            for region in self.figure.regions:
                self.tint(region, self.court)

    def tint(self, region: Region, colour: Colour) -> None:
        for area in self._tile_pixels[region.number]:
            self.canvas.fill_pixels(area, colour)

    def tint_box(self, box: Box, colour: Colour) -> None:
        self.canvas.fill(self.view.rect(box), colour)

    def hatch(
        self, regions: Iterable[Region], ground: Colour, stripe: Colour, rising: bool
    ) -> None:
        areas = (area for region in regions for area in self._tile_pixels[region.number])
        self.canvas.hatch(areas, ground, stripe, rising)

    def draw_lines(self, faint: bool = False) -> None:
        colour = self.wash(self.canvas.theme.text, 0.55 if faint else 1)
        for area in self._line_pixels:
            self.canvas.fill_pixels(area, colour)

    def trace(self, box: Box, colour: Colour, share: float = 1) -> Position:
        """Outline a box clockwise from its top left, part of the way. Returns the point reached."""
        rect = self.view.rect(box)
        corners = rect.topleft, rect.topright, rect.bottomright, rect.bottomleft, rect.topleft
        remaining, reached = share * 2 * (rect.w + rect.h), corners[0]
        for (start, end), side in zip(pairwise(corners), rect.size * 2, strict=True):
            if remaining > 0 and side > 0:
                reached = between(start, end, min(1, remaining / side))
                self.canvas.stroke(start, reached, colour, self.line_width + 2.5)
            remaining -= side
        return reached

    def ball(self, at: Position) -> None:
        radius = max(5, 2.5 * self.line_width)
        self.canvas.disc(at, radius + 1.5, self.canvas.theme.background)
        self.canvas.disc(at, radius, self.canvas.theme.accent)

    def draw_letters(self, lit: Mapping[Node, Colour], corners_of: Box | None = None) -> None:
        """Every letter if there is room; if not, only the corners of the rectangle in view."""
        if self.has_room_for_letters:
            for node, at in self._letter_places:
                self._letter(node, at, self.letter_radius, lit.get(node))
        elif corners_of:
            rect, least = self.view.rect(corners_of), 2 * LETTER_RADIUS + 1
            rect = around(rect.center, max(rect.w, least), max(rect.h, least))
            places = rect.topleft, rect.topright, rect.bottomright, rect.bottomleft
            for point, at in zip(corners_of.corners, places, strict=True):
                if self._holds(at, LETTER_RADIUS):
                    node = self.figure.node_at[point]
                    self._letter(node, at, LETTER_RADIUS, lit.get(node))

    @cached_property
    def _letter_places(self) -> list[tuple[Node, Position]]:
        places = ((node, self.position(node)) for node in self.figure.nodes)
        return [(node, at) for node, at in places if self._holds(at, self.letter_radius)]

    def _holds(self, centre: Position, radius: float) -> bool:
        return self.rect.contains(around(centre, 2 * radius, 2 * radius))

    def _letter(self, node: Node, at: Position, radius: float, lit: Colour | None) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        canvas.disc(at, radius, lit or theme.background)
        if theme.bleach and not lit:
            canvas.disc(at, radius, theme.text, ring=1.5)
        canvas.badge(node.label, at, radius, theme.background if lit else theme.text)

    def outline_nodes(self, box: Box, colour: Colour) -> dict[Node, Colour]:
        x1, y1, x2, y2 = box
        return {
            node: colour
            for node in self.figure.nodes
            if x1 <= node.x <= x2
            and y1 <= node.y <= y2
            and (node.x in (x1, x2) or node.y in (y1, y2))
        }

    def show(self, box: Box | None, missed: bool, letters: bool) -> None:
        """The whole board, with one rectangle picked out."""
        theme = self.canvas.theme
        colour = theme.warning if missed else theme.accent
        self.draw_ground()
        if box:
            wash = (
                (theme.warning, 0.35 if theme.bleach else 0.72)
                if missed
                else (theme.highlight, 0.45)
            )
            self.tint_box(box, self.wash(*wash))
        self.draw_lines()
        if box:
            self.trace(box, colour)
        if letters:
            self.draw_letters(self.outline_nodes(box, colour) if box else {}, box)

    def tag_rect(self, text: str, at: Position) -> FRect:
        return around(at, self.canvas.measure(text, TAG_SIZE) + 18, TAG_HEIGHT).clamp(
            self.rect.inflate(-8, -8)
        )

    def tag(self, text: str, at: Position, colour: Colour) -> None:
        """Words on the board stand on a plate, so they read on any ground."""
        rect = self.tag_rect(text, at)
        self.canvas.panel(rect, self.canvas.theme.background, TAG_HEIGHT / 2)
        self.canvas.text(text, rect, TAG_SIZE, colour, align="centre")

    def tag_inside(self, text: str, box: Box, colour: Colour) -> None:
        """A tag in the roomiest region of a box, if there is room clear of the letters."""
        space = self.view.rect(box)
        if self.has_room_for_letters:
            tiles = (
                self._all_tiles[n] for n in space.inflate(-2, -2).collidelistall(self._all_tiles)
            )
            space = max(tiles, key=lambda tile: min(tile.w, 3 * tile.h), default=space)
        rect = self.tag_rect(text, space.center)
        if rect.w + 2 * LETTER_RADIUS <= space.w and rect.h + 2 * LETTER_RADIUS <= space.h:
            self.tag(text, space.center, colour)
