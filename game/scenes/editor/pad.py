"""The drawing surface: a cursor that snaps to the grid, and the stroke under way."""

from bisect import bisect_left
from collections.abc import Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect, Surface

from game.board.backing import picture_of, scaled_part
from game.board.viewport import Viewport
from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.theme import Colour, mix
from game.play.draft import Draft, spanning
from game.play.puzzle import DEFAULT_COLOURS
from game.puzzle.geometry import Box, Number, Point, exact

if TYPE_CHECKING:
    from game.formats.picture.tracing import Tracing

PADDING = 26
LEAST_GAP = 10
ERASER_REACH = 12
MOST_GRID_LINES = 200  # a finer grid is not drawn
PICTURE_ALPHA = 130


class Hold(Enum):
    """What the mouse is doing with the stroke under way."""

    NONE = auto()  # no button is down: the stroke waits for a click or a key
    PRESS = auto()  # the left button is down, and has not left the anchor
    DRAG = auto()
    RIGHT_BUTTON = auto()  # which erases, whatever the tool


class Backing(NamedTuple):
    """The picture that the draft was traced from, shown behind it."""

    picture: Surface
    box: Box  # that it covers, in the figure's own units

    @staticmethod
    def of(tracing: "Tracing") -> "Backing":
        x1, x2 = _picture_edges(tracing.xs, tracing.picture.width)
        y1, y2 = _picture_edges(tracing.ys, tracing.picture.height)
        return Backing(picture_of(tracing), Box(x1, y1, x2, y2))


def _picture_edges(pixel_at: dict[Number, float], size: int) -> tuple[Number, Number]:
    """A picture's two ends along an axis in the figure's units, given the pixel of each line."""
    low, high = min(pixel_at), max(pixel_at)
    pixels_between = pixel_at[high] - pixel_at[low]
    per_pixel = (high - low) / (pixels_between or 1)
    start = low - per_pixel * pixel_at[low]
    end = low + per_pixel * (size - pixel_at[low])
    return exact(round(start, 3)), exact(round(end, 3))


def _step_along(values: Sequence[Number], value: Number, step: int) -> Number:
    """The value so many places on, stopping at either end."""
    index = bisect_left(values, value) + step
    return values[max(0, min(index, len(values) - 1))]


class Pad:
    def __init__(
        self,
        canvas: Canvas,
        draft: Draft,
        rect: FRect,
        cursor: Point | None,
        backing: Backing | None = None,
    ) -> None:
        self.canvas = canvas
        self.draft = draft
        self.rect = rect
        self.view = Viewport(
            draft.xs, draft.ys, rect.inflate(-2 * PADDING, -2 * PADDING), LEAST_GAP
        )
        self._behind = None
        if backing:
            whole = self.view.rect(backing.box)
            picture, place = scaled_part(canvas, backing.picture, whole, self.view.bounds)
            picture.set_alpha(PICTURE_ALPHA)
            self._behind = picture, place
        self.anchor: Point | None = None  # where the stroke under way began
        self.hold = Hold.NONE
        self.pointer: Position | None = None  # None while the keys move the cursor
        start = self.view.position(cursor or (draft.xs[1], draft.ys[1]))
        self.cursor = self.view.snap(start)

    def point_at(self, at: Position) -> None:
        self.pointer = at
        self.cursor = self.view.snap(at)
        if self.hold is Hold.PRESS and self.cursor != self.anchor:
            self.hold = Hold.DRAG

    def start_stroke(self, hold: Hold) -> None:
        self.anchor = self.cursor
        self.hold = hold

    def drop_stroke(self) -> None:
        self.anchor = None
        self.hold = Hold.NONE

    def move(self, direction: tuple[int, int]) -> None:
        x, y = self.cursor
        dx, dy = direction
        self.cursor = _step_along(self.draft.xs, x, dx), _step_along(self.draft.ys, y, dy)
        self.pointer = None

    def stroke(self, erasing: bool) -> Box | None:
        """What a release would draw or erase. An eraser that has not moved takes one piece."""
        if self.anchor and self.anchor != self.cursor:
            return spanning(self.anchor, self.cursor)
        if not erasing:
            return None
        x, y = self.pointer or self.view.position(self.cursor)

        def distance(piece: Box) -> float:
            rect = self.view.rect(piece)
            return max(rect.x - x, 0, x - rect.right) + max(rect.y - y, 0, y - rect.bottom)

        nearest = min(self.draft.pieces, key=distance, default=None)
        return nearest if nearest and distance(nearest) <= ERASER_REACH else None

    def draw(self, erasing: bool) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        draft, view = self.draft, self.view
        self._draw_paper()
        sheet = view.bounds
        width = max(1, min(4, view.tightest / 4))
        if draft.mirror_x:
            canvas.dashes(sheet.midtop, sheet.midbottom, theme.path, 2)
        if draft.mirror_y:
            canvas.dashes(sheet.midleft, sheet.midright, theme.path, 2)
        for segment in draft.figure.segments:
            self._outline(Box(*segment), theme.path if self._behind else theme.text, width)
        colour = theme.warning if erasing else theme.accent
        if stroke := self.stroke(erasing):
            for image in draft.images(stroke):
                self._outline(Box(*image), colour, width + 1, dashed=erasing)
        if self.anchor:
            canvas.disc(view.position(self.anchor), 6, colour)
        if self.pointer is None or self.rect.collidepoint(self.pointer):
            canvas.disc(view.position(self.cursor), 10, colour, ring=3)

    def _draw_paper(self) -> None:
        """All that lies under the lines: the regions, the traced picture and the grid."""
        canvas, theme = self.canvas, self.canvas.theme
        draft, view = self.draft, self.view
        court, surround = theme.ground(DEFAULT_COLOURS)
        if theme.is_light:
            paper, enclosed = theme.background, mix(court, theme.accent, 0.1)
        else:
            paper, enclosed = mix(court, theme.background, 0.55), court
        canvas.panel(self.rect, surround, 16)
        canvas.fill(view.bounds, paper)
        for region in draft.figure.regions:
            for tile in region.tiles:
                canvas.fill(view.rect(tile), enclosed)
        if self._behind:
            canvas.surface.blit(*self._behind)
        if len(draft.xs) + len(draft.ys) <= MOST_GRID_LINES:
            sheet = draft.sheet
            faint = mix(court, theme.text, 0.24)
            for x in draft.xs:
                self._outline(Box(x, sheet.y1, x, sheet.y2), faint, 1)
            for y in draft.ys:
                self._outline(Box(sheet.x1, y, sheet.x2, y), faint, 1)

    def _outline(self, box: Box, colour: Colour, width: float, dashed: bool = False) -> None:
        line = self.canvas.dashes if dashed else self.canvas.stroke
        segments = box.sides if box.area else [box]  # a flat box is one line
        for x1, y1, x2, y2 in segments:
            line(self.view.position((x1, y1)), self.view.position((x2, y2)), colour, width)
