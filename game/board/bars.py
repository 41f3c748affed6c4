"""A grid as two strips: a bar above it for each way across, and one beside it for each way down."""

from collections.abc import Sequence

from pygame import FRect

from game.board.board import PADDING, Board
from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around
from game.kit.draw.theme import Colour, mix
from game.play.grids import GridWay, countdown, ways_across, ways_down
from game.play.puzzle import Puzzle
from game.puzzle.geometry import Box

WIDEST_LANE, NARROWEST_LANE = 24, 3.5
BAR_SHARE = 0.68  # of its lane's width
GROUP_GAP = 0.4  # lanes, between bars of different lengths
MOST_SHARE = 0.3  # of the board's height, for the lanes of one direction
CLEARANCE = 18  # between the figure and the nearest bar, which leaves room for letters
LABEL_HEIGHT, LABEL_WIDTH, LABEL_SIZE = 30, 190, 19


class _Lanes:
    """The ways of one direction, packed so that no two overlap. Short ones lie nearest the grid."""

    def __init__(self, ways: Sequence[GridWay], room: float) -> None:
        self.cells = ways[-1].length
        self.count = len(ways)
        first_lanes = {}
        lanes = 0.0
        for length in range(1, self.cells + 1):
            first_lanes[length] = lanes
            lanes += min(length, self.cells - length + 1) + GROUP_GAP
        self.width = min(WIDEST_LANE, room / lanes)
        self.is_crowded = self.width < NARROWEST_LANE  # then only the chosen bar is drawn
        if self.is_crowded:
            self.width = self.depth = WIDEST_LANE / 2
            self.offsets = dict.fromkeys(ways, 0.0)
        else:
            self.depth = self.width * (lanes - GROUP_GAP)
            self.offsets = {
                way: self.width * (first_lanes[way.length] + way.first % way.length) for way in ways
            }


class Bars:
    """It makes a board of its own, whose figure leaves room for the bars."""

    def __init__(self, canvas: Canvas, puzzle: Puzzle, rect: FRect) -> None:
        room = MOST_SHARE * rect.h
        self._across = across = _Lanes(ways_across(puzzle.figure), room)
        self._down = down = _Lanes(ways_down(puzzle.figure), room)
        inside = rect.inflate(-2 * PADDING, -2 * PADDING)
        left = CLEARANCE + down.depth + LABEL_WIDTH - PADDING / 2
        top = CLEARANCE + across.depth + LABEL_HEIGHT - PADDING / 2
        area = FRect(inside.x + left, inside.y + top, inside.w - left, inside.h - top)
        self.board = Board(canvas, puzzle, rect, area)
        view, box = self.board.view, puzzle.figure.box
        self.across: dict[GridWay, FRect] = {}
        self.down: dict[GridWay, FRect] = {}
        for way, offset in across.offsets.items():
            span = view.rect(box._replace(x1=way.start, x2=way.end))
            y = view.bounds.y - CLEARANCE - offset - across.width
            self.across[way] = FRect(span.x, y, span.w, across.width)
        for way, offset in down.offsets.items():
            span = view.rect(box._replace(y1=way.start, y2=way.end))
            x = view.bounds.x - CLEARANCE - offset - down.width
            self.down[way] = FRect(x, span.y, down.width, span.h)

    def across_at(self, at: Position) -> GridWay | None:
        return None if self._across.is_crowded else _way_at(self.across, at)

    def down_at(self, at: Position) -> GridWay | None:
        return None if self._down.is_crowded else _way_at(self.down, at)

    def ways_of(self, box: Box) -> tuple[GridWay, GridWay]:
        """The two bars that make a rectangle."""
        across = next(way for way in self.across if (way.start, way.end) == (box.x1, box.x2))
        down = next(way for way in self.down if (way.start, way.end) == (box.y1, box.y2))
        return across, down

    def draw(self, across: GridWay | None, down: GridWay | None) -> None:
        """With these two lit."""
        theme = self.board.canvas.theme
        for way, lane in self.across.items():
            if way == across or not self._across.is_crowded:
                bar = lane.inflate(-min(6, lane.h), -(1 - BAR_SHARE) * lane.h)
                self._draw_bar(bar, theme.accent if way == across else None)
        for way, lane in self.down.items():
            if way == down or not self._down.is_crowded:
                bar = lane.inflate(-(1 - BAR_SHARE) * lane.w, -min(6, lane.w))
                self._draw_bar(bar, theme.path if way == down else None)

    def _draw_bar(self, bar: FRect, lit: Colour | None) -> None:
        """A lit bar is thicker too."""
        canvas = self.board.canvas
        if lit:
            canvas.panel(bar.inflate(3, 3), lit, WIDEST_LANE)
        else:
            canvas.panel(bar, mix(self.board.surround, canvas.theme.text, 0.38), WIDEST_LANE)

    def label_across(self) -> None:
        board, lanes = self.board, self._across
        bounds = board.view.bounds
        words = "1 way across"
        if lanes.count > 1:
            words = f"{countdown(lanes.cells)} = {lanes.count:,} ways across"
        width = min(board.canvas.measure(words, LABEL_SIZE) + 24, board.rect.w - 16)
        y = bounds.y - CLEARANCE - lanes.depth - LABEL_HEIGHT / 2 - 4
        plate = around((bounds.centerx, y), width, LABEL_HEIGHT)
        self._draw_label(words, plate, board.canvas.theme.accent)

    def label_down(self) -> None:
        board, lanes = self.board, self._down
        bounds = board.view.bounds
        words = "1 way down"
        if lanes.count > 1:
            words = f"{countdown(lanes.cells)}\n= {lanes.count:,} ways down"
        widest = max(board.canvas.measure(line, LABEL_SIZE) for line in words.splitlines())
        lines = len(words.splitlines()) + (1 if widest + 24 > LABEL_WIDTH else 0)
        plate = around(bounds.center, min(LABEL_WIDTH, widest + 24), lines * LABEL_HEIGHT)
        plate.right = bounds.x - CLEARANCE - lanes.depth - 6
        self._draw_label(words, plate, board.canvas.theme.path)

    def _draw_label(self, words: str, plate: FRect, ink: Colour) -> None:
        canvas = self.board.canvas
        plate = plate.clamp(self.board.rect.inflate(-8, -8))
        canvas.panel(plate, canvas.theme.background, 12)
        canvas.paragraph(words, plate.inflate(-12, 0), LABEL_SIZE, ink, Weight.MEDIUM, "centre")


def _way_at(lanes: dict[GridWay, FRect], at: Position) -> GridWay | None:
    return next((way for way, lane in lanes.items() if lane.collidepoint(at)), None)
