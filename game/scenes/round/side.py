"""The panel beside the board: the finds by corner, or a challenge's slots."""

from math import ceil

from pygame import FRect

from game.board.gallery import Entry, Gallery, Group
from game.board.thumbnails import draw_thumbnail
from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import Frame, around, grid
from game.kit.widgets.panels import draw_meter, draw_side
from game.play.goals import Task
from game.play.hunt import Hunt
from game.play.round import Round
from game.puzzle.figure import Node
from game.puzzle.geometry import Box

EMPTY_GALLERY = "Your finds will gather here, sorted by top-left corner."
MOST_DOTS, MOST_SLOTS = 10, 10
LARGEST_GUESS = 9


class Finds(Gallery):
    def __init__(self, hunt: Hunt) -> None:
        super().__init__(lambda n: Entry(hunt.puzzle, self.boxes[n]), named=False)
        self.hunt = hunt
        self.boxes: list[Box] = []

    def sync(self, lettered: bool, total_shown: bool) -> None:
        hunt = self.hunt
        corners = sorted(hunt.found_at, key=lambda node: node.number)
        self.boxes = [box for corner in corners for box in sorted(hunt.found_at[corner])]
        self.length = len(self.boxes)
        self.groups = []
        for corner in corners:
            count, done = len(hunt.found_at[corner]), total_shown and not hunt.left_at(corner)
            self.groups.append(Group(corner.label if lettered else str(count), count, done))

    def draw_panel(
        self, canvas: Canvas, frame: Frame, total_shown: bool, corner: Node | None
    ) -> None:
        hunt, theme = self.hunt, canvas.theme
        line = draw_side(
            canvas, frame, "Found", f"{self.length:,}" + f" of {hunt.total:,}" * total_shown
        )
        if total_shown:
            draw_meter(
                canvas, around(line.center, line.w, 6), self.length / hunt.total, theme.accent
            )
        lit = set(hunt.found_at.get(corner, ()) if corner else list(hunt.found)[-1:])
        self.draw(canvas, {n for n, box in enumerate(self.boxes) if box in lit})
        if not self.length:
            room = around(self.rect.center, self.rect.w - 30, 100)
            canvas.paragraph(EMPTY_GALLERY, room, 17, theme.quiet, align="centre")


def number_pad(frame: Frame) -> list[FRect]:
    body = frame.side_body
    return grid(around(body.center, min(body.w, 330), min(body.h, body.w, 330)), 3, 3)


def draw_challenges(canvas: Canvas, frame: Frame, played: Round, lit: Box | None) -> None:
    """A dot for each recent challenge, then a slot for each rectangle of this one."""
    theme, hunt = canvas.theme, played.hunt_in_view
    line = draw_side(
        canvas,
        frame,
        "Solved",
        f"{played.solved}" + f" of {played.mode.length}" * bool(played.mode.length),
    )
    for place, earlier in enumerate(played.hunts[-MOST_DOTS:]):
        at = line.x + 8 + 23 * place, line.centery
        canvas.disc(
            at,
            8,
            theme.warning if earlier.passed else theme.quiet if earlier.left else theme.accent,
            ring=0 if earlier.done else 2,
        )
        if earlier.passed:
            canvas.badge("×", at, 11, theme.background)
    if hunt.goal.task is Task.COUNT and not hunt.passed:
        return
    missed = list(hunt.missed()) if hunt.passed else []
    boxes, slots = [*hunt.given, *hunt.found, *missed], len(hunt.answer)
    if slots > MOST_SLOTS:  # a whole figure, from a Rush that began under the first rules
        canvas.text(
            f"{len(hunt.found)} of {slots}",
            frame.side_body,
            30,
            weight=Weight.BLACK,
            align="centre",
        )
        return
    body = frame.side_body.union(frame.side_foot)
    across = 5 if body.w > body.h else 1 if slots <= 6 else 2
    down = max(2 if across == 5 else 4, ceil(slots / across))
    for place, cell in enumerate(grid(body, across, down)[:slots]):
        if place >= len(boxes):
            canvas.border(cell, theme.border, 8, 2)
            canvas.text("?", cell, 30, theme.quiet, Weight.BLACK, "centre")
            continue
        box = boxes[place]
        fill = theme.warning if box in missed else theme.highlight
        draw_thumbnail(canvas, hunt.puzzle, cell.inflate(-8, -8), box, fill)
        if box == lit:
            canvas.border(cell, theme.text, 8, 2)
