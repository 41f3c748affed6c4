"""The board during a round: the pick, the last outcome, the counts and any hint."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from game.board.board import Board
from game.board.counts import draw_count
from game.board.goal_marks import draw_goal
from game.board.selector import Selector, filled_box
from game.kit.draw.canvas import between
from game.kit.draw.easing import ease_in_out, ease_out
from game.kit.draw.theme import Colour
from game.play.hunt import Hint, Hunt
from game.play.round import Outcome, Verdict
from game.puzzle.figure import Node
from game.puzzle.geometry import Box
from game.puzzle.regions import Region

TRACE_SECONDS, SHOW_SECONDS = 0.3, 1.0
MOST_PLUSES = 60


@dataclass
class Feedback:
    """What the last move came to, while it is on show."""

    caption: str
    outcome: Outcome | None = None
    box: Box | None = None  # on the present figure
    age: float = 0

    @property
    def fresh(self) -> bool:
        return self.age < SHOW_SECONDS

    @property
    def is_find(self) -> bool:
        return self.outcome is not None and self.outcome.verdict is Verdict.NEW


@dataclass
class Marks:
    selector: Selector
    hunt: Hunt
    feedback: Feedback | None
    motion: bool
    quick: bool
    letters: bool
    total_shown: bool
    browsed: Box | None = None
    missed: Box | None = None  # one of a passed challenge's answers
    example: tuple[Box, float] | None = None  # the lesson's drag, and how far it has come

    @property
    def board(self) -> Board:
        return self.selector.board

    def draw(self) -> None:
        board, selector, theme = self.board, self.selector, self.board.canvas.theme
        box, colour, strength, share = self._highlight()
        refusal = self.feedback and self.feedback.outcome and self.feedback.outcome.refusal
        missing = refusal.missing if refusal else ()
        board.draw_ground()
        with board.canvas.clipped(board.rect):
            if pointed := selector.cursor or (
                None if selector.band or selector.corner else selector.hovered
            ):
                board.tint(pointed, board.wash(theme.text, 0.14))
            if box and strength:
                board.tint_box(
                    box, board.wash(theme.highlight if colour == theme.accent else colour, strength)
                )
            board.hatch(
                _tiles(missing), board.wash(theme.background, 0.45), theme.warning, rising=False
            )
            known = self._draw_pick()
            board.draw_lines()
            if box and not strength:
                board.dashed(box, colour)
            elif box:
                reached = board.trace(box, colour, share)
                if share < 1:
                    board.ball(reached)
            for region in missing[:MOST_PLUSES]:
                tile = board.main_tile(region)
                if (radius := min(13, min(tile.size) / 2 - 3)) >= 6:
                    board.canvas.disc(tile.center, radius, theme.warning)
                    board.canvas.badge("+", tile.center, 1.7 * radius, theme.background)
            self._draw_drag(known)
            box = box if strength else None  # a dashed one is no rectangle, and has no letters
            self._draw_nodes(board.outline_nodes(box, colour) if box else {}, box)
            self._draw_pointers(known)

    def _highlight(self) -> tuple[Box | None, Colour, float, float]:
        """One rectangle to pick out: its colour, how strongly it is tinted, how far traced."""
        theme, feedback = self.board.canvas.theme, self.feedback
        if self.missed:
            return self.missed, theme.warning, 0.35 if theme.is_light else 0.6, 1
        if self.browsed or not (feedback and feedback.fresh):
            return self.browsed, theme.accent, 0.4, 1
        if feedback.outcome is None:
            return feedback.box, theme.warning, 0, 1
        colours = {Verdict.NEW: theme.accent, Verdict.DUPLICATE: theme.path}
        colour = colours.get(feedback.outcome.verdict, theme.warning)
        if not self.motion:
            return feedback.box, colour, 0.4, 1
        fading = max(0.01, ease_out(2 * (1 - feedback.age / SHOW_SECONDS)))
        return feedback.box, colour, 0.4 * fading, ease_out(feedback.age / TRACE_SECONDS)

    def _draw_pick(self) -> Box | None:
        """Returns its box if it is found already; it is then plain, not striped."""
        board, theme, pick = self.board, self.board.canvas.theme, self.selector.pick
        box = filled_box(pick)
        if box and self.hunt.has(box):
            board.tint_box(box, board.wash(theme.path, 0.3))
            return box
        stripe = (
            board.wash(theme.text, 0.55) if theme.is_light else board.wash(theme.highlight, 0.9)
        )
        board.hatch(
            [box] if box else _tiles(pick), board.wash(theme.highlight, 0.5), stripe, rising=True
        )
        return None

    def _draw_drag(self, known: Box | None) -> None:
        board, selector, theme = self.board, self.selector, self.board.canvas.theme
        if (span := selector.span) and selector.pick:
            board.trace(span, theme.path if known else theme.accent)
        elif span:
            board.dashed(span, theme.warning)
        elif selector.band is not None:
            band = selector.band  # dashed, so that it cannot be taken for a line of the figure
            for ends in pairwise(
                (band.topleft, band.topright, band.bottomright, band.bottomleft, band.topleft)
            ):
                board.canvas.dashes(*ends, theme.path, 2)
        if (hinted := self.hunt.hinted) and self.hunt.hint is Hint.RECTANGLE:
            board.dashed(hinted, theme.path)

    def _draw_nodes(self, lit: dict[Node, Colour], box: Box | None) -> None:
        board, hunt, theme = self.board, self.hunt, self.board.canvas.theme
        if self.quick:
            draw_goal(board)
        else:
            for corner, boxes in hunt.found_at.items():
                done = self.total_shown and not hunt.left_at(corner)
                draw_count(board, corner, len(boxes), lit=done, ticked=done)
                lit |= {corner: theme.accent} if done else {}
        for point in (
            hunt.hinted.corners[: 1 if hunt.hint is Hint.CORNER else 3 : 2] if hunt.hinted else ()
        ):
            board.canvas.disc(board.view.position(point), 20, theme.path, ring=3)
            lit[hunt.figure.node_at[point]] = theme.path
        if self.letters and not self.quick:
            board.draw_letters(lit, box or (hunt.hinted if hunt.hint >= Hint.OPPOSITE else None))

    def _draw_pointers(self, known: Box | None) -> None:
        board, selector, canvas = self.board, self.selector, self.board.canvas
        theme, corner = canvas.theme, corner_in_view(selector)
        for box in self.hunt.found_at.get(corner, ()) if corner else ():
            x, y = board.view.position((box.x2, box.y2))
            inset = min(19, board.view.tightest / 2)
            canvas.disc((x - inset, y - inset), inset / 2, theme.path)
            canvas.badge("✓", (x - inset, y - inset), 0.6 * inset, theme.background)
        for node in filter(None, (selector.corner, selector.span and selector.far_corner)):
            canvas.disc(board.position(node), 19, theme.accent, ring=2.5)
        if selector.cursor:
            tile = board.main_tile(selector.cursor)
            canvas.ball(tile.center, max(5, min(12, min(tile.size) / 3)))
        if self.example:
            rect = board.view.rect(self.example[0])
            end = between(rect.topleft, rect.bottomright, ease_in_out(self.example[1]))
            canvas.curve([rect.topleft, end], theme.accent, 2)
            for at in (rect.topleft, rect.bottomright):
                canvas.disc(at, 19, theme.accent, ring=2.5)
            canvas.ball(end, 10)


def _tiles(regions: Iterable[Region]) -> list[Box]:
    return [tile for region in regions for tile in region.tiles]


def corner_in_view(selector: Selector) -> Node | None:
    """The corner that is pointed at, or the top left of the cursor's region."""
    cursor = selector.cursor
    return (
        selector.board.figure.node_at.get(cursor.tiles[0].corners[0]) if cursor else selector.corner
    )
