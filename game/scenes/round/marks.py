"""The board during a hunt: the pick, the drag, and the last outcome."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from game.board.selector import Selector, filled_box
from game.kit.draw.easing import ease_out
from game.kit.draw.theme import Colour, Theme
from game.play.kinds.find import Hunt
from game.play.moves import Outcome, Verdict
from game.puzzle.figure import Node
from game.puzzle.geometry import Box
from game.puzzle.regions import Region
from game.scenes.round.stage import FRESH_SECONDS

TRACE_SECONDS = 0.3
FADE_SECONDS = 0.5
TINT = 0.4  # how strongly a rectangle is picked out
MOST_PLUSES = 60
LEAST_PLUS_RADIUS, PLUS_RADIUS = 6, 13


@dataclass
class Feedback:
    """What the last input came to, while it is on show."""

    caption: str
    outcome: Outcome | None = None
    box: Box | None = None  # without an outcome, it is a drag that made no rectangle
    fine: bool = False  # or else it is a warning
    age: float = 0

    @staticmethod
    def of(outcome: Outcome, caption: str) -> "Feedback":
        box = outcome.rectangle.box if outcome.rectangle else None
        return Feedback(
            caption, outcome, box, outcome.verdict in (Verdict.RIGHT, Verdict.DUPLICATE)
        )

    @property
    def fresh(self) -> bool:
        return self.age < FRESH_SECONDS

    @property
    def is_find(self) -> bool:
        return self.outcome is not None and self.outcome.verdict is Verdict.RIGHT


class Highlight(NamedTuple):
    """One rectangle to pick out."""

    box: Box
    colour: Colour
    tint: float = TINT
    traced: float = 1  # the share of its outline

    @staticmethod
    def missed(box: Box, theme: Theme) -> "Highlight":
        return Highlight(box, theme.warning, 0.35 if theme.is_light else 0.6)


class Marks:
    def __init__(
        self,
        selector: Selector,
        hunt: Hunt,
        feedback: Feedback | None,
        motion: bool,
        pick: set[Region],
    ) -> None:
        self._selector = selector
        self._hunt = hunt
        self._feedback = feedback
        self._motion = motion
        self._pick = pick
        self._board = selector.board
        self._theme = selector.board.canvas.theme

    def draw(self, annotate: Callable[[Highlight | None], None], shown: Highlight | None) -> None:
        """`annotate` marks the corners. `shown` is picked out in place of the last outcome."""
        board, theme, missing = self._board, self._theme, self._missing_regions()
        highlight = shown or self._last_outcome()
        picked = filled_box(self._pick)
        known = picked if picked and self._hunt.has(picked) else None
        board.draw_ground()
        with board.canvas.clipped(board.rect):
            self._tint_pointed_region()
            if highlight:
                fill = theme.highlight if highlight.colour == theme.accent else highlight.colour
                board.tint_box(highlight.box, board.wash(fill, highlight.tint))
            ground = board.wash(theme.background, 0.45)
            board.hatch(_tiles(missing), ground, theme.warning, rising=False)
            self._draw_pick(picked, known)
            board.draw_lines()
            self._draw_outline(highlight)
            self._draw_pluses(missing)
            self._draw_drag(known)
            annotate(highlight)
            self._draw_pointers()

    def _missing_regions(self) -> Sequence[Region]:
        """Those that would make a refused pick into a rectangle."""
        outcome = self._feedback.outcome if self._feedback else None
        return outcome.refusal.missing if outcome and outcome.refusal else ()

    def _last_outcome(self) -> Highlight | None:
        theme, feedback = self._theme, self._feedback
        if not (feedback and feedback.fresh and feedback.outcome and feedback.box):
            return None
        colours = {Verdict.RIGHT: theme.accent, Verdict.DUPLICATE: theme.path}
        colour = colours.get(feedback.outcome.verdict, theme.warning)
        if not self._motion:
            return Highlight(feedback.box, colour)
        tint = TINT * ease_out((FRESH_SECONDS - feedback.age) / FADE_SECONDS)
        return Highlight(feedback.box, colour, tint, ease_out(feedback.age / TRACE_SECONDS))

    def _tint_pointed_region(self) -> None:
        selector, pointed = self._selector, self._selector.cursor
        if pointed is None and selector.band is None and selector.corner is None:
            pointed = selector.hovered
        if pointed:
            self._board.tint(pointed, self._board.wash(self._theme.text, 0.14))

    def _draw_pick(self, picked: Box | None, known: Box | None) -> None:
        """It is striped, unless it is a rectangle that is found already."""
        board, theme = self._board, self._theme
        if known:
            board.tint_box(known, board.wash(theme.path, 0.3))
            return
        stripe = (
            board.wash(theme.text, 0.55) if theme.is_light else board.wash(theme.highlight, 0.9)
        )
        boxes = [picked] if picked else _tiles(self._pick)
        board.hatch(boxes, board.wash(theme.highlight, 0.5), stripe, rising=True)

    def _draw_outline(self, highlight: Highlight | None) -> None:
        board, feedback = self._board, self._feedback
        if highlight:
            reached = board.trace(highlight.box, highlight.colour, highlight.traced)
            if highlight.traced < 1:
                board.ball(reached)
        elif feedback and feedback.fresh and feedback.box:
            board.dashed(feedback.box, self._theme.warning)

    def _draw_pluses(self, missing: Sequence[Region]) -> None:
        canvas, theme = self._board.canvas, self._theme
        for region in missing[:MOST_PLUSES]:
            tile = self._board.main_tile(region)
            radius = min(PLUS_RADIUS, min(tile.size) / 2 - 3)
            if radius >= LEAST_PLUS_RADIUS:
                canvas.disc(tile.center, radius, theme.warning)
                canvas.badge("+", tile.center, 1.7 * radius, theme.background)

    def _draw_drag(self, known: Box | None) -> None:
        board, selector, theme = self._board, self._selector, self._theme
        span, band = selector.span, selector.band
        if span and self._pick:
            board.trace(span, theme.path if known else theme.accent)
        elif span:
            board.dashed(span, theme.path)
        elif band is not None:  # dashed, so that it cannot be taken for a line of the figure
            corners = band.topleft, band.topright, band.bottomright, band.bottomleft, band.topleft
            for start, end in pairwise(corners):
                board.canvas.dashes(start, end, theme.path, 2)

    def _draw_pointers(self) -> None:
        board, selector, theme = self._board, self._selector, self._theme
        canvas = board.canvas
        if corner := corner_in_view(selector):
            inset = min(19, board.view.tightest / 2)
            for box in self._hunt.found_at.get(corner, ()):
                x, y = board.view.position((box.x2, box.y2))
                canvas.disc((x - inset, y - inset), inset / 2, theme.path)
                canvas.badge("✓", (x - inset, y - inset), 0.6 * inset, theme.background)
        if selector.corner:
            canvas.disc(board.position(selector.corner), 19, theme.accent, ring=2.5)
        if selector.span and selector.far_corner:
            canvas.disc(board.position(selector.far_corner), 19, theme.accent, ring=2.5)
        if selector.cursor:
            tile = board.main_tile(selector.cursor)
            canvas.ball(tile.center, max(5, min(12, min(tile.size) / 3)))


def _tiles(regions: Iterable[Region]) -> list[Box]:
    return [tile for region in regions for tile in region.tiles]


def corner_in_view(selector: Selector) -> Node | None:
    """The top left of the cursor's region, or else the corner that is pointed at."""
    if selector.cursor is None:
        return selector.corner
    tile = selector.cursor.tiles[0]
    return selector.board.figure.node_at.get((tile.x1, tile.y1))
