"""The panel beside the board: the finds by corner, or a challenge's slots."""

from itertools import zip_longest
from math import ceil

from pygame import FRect

from game.board.gallery import Entry, Gallery, Group
from game.board.thumbnails import draw_thumbnail
from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import Frame, around, grid
from game.kit.widgets.panels import draw_meter, draw_side
from game.play.kinds.find import Hunt
from game.play.kinds.part import Problem, Status
from game.play.round import Round
from game.puzzle.figure import Node
from game.puzzle.geometry import Box

EMPTY_GALLERY = "Your finds will gather here, sorted by top-left corner."
MOST_DOTS, MOST_SLOTS = 10, 10
MOST_IN_ONE_COLUMN = 6


class Finds(Gallery):
    def __init__(self, hunt: Hunt) -> None:
        super().__init__(lambda n: Entry(hunt.puzzle, self.boxes[n]), as_list=False)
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
        count = f"{self.length:,} of {hunt.total:,}" if total_shown else f"{self.length:,}"
        line = draw_side(canvas, frame, "Found", count)
        if total_shown:
            draw_meter(
                canvas, around(line.center, line.w, 6), self.length / hunt.total, theme.accent
            )
        latest = list(hunt.found)[-1:]
        lit = set(hunt.found_at.get(corner, ()) if corner else latest)
        self.draw(canvas, {n for n, box in enumerate(self.boxes) if box in lit})
        if not self.length:
            room = around(self.rect.center, self.rect.w - 30, 100)
            canvas.paragraph(EMPTY_GALLERY, room, 17, theme.quiet, align="centre")


def number_pad(frame: Frame) -> list[FRect]:
    body = frame.side_body
    return grid(around(body.center, min(body.w, 330), min(body.h, body.w, 330)), 3, 3)


def draw_solved(canvas: Canvas, frame: Frame, played: Round) -> None:
    """The panel, with a dot for each recent challenge."""
    theme, length = canvas.theme, played.mode.length
    line = draw_side(
        canvas, frame, "Solved", f"{played.won} of {length}" if length else f"{played.won}"
    )
    for place, part in enumerate(played.parts[-MOST_DOTS:]):
        at = line.x + 8 + 23 * place, line.centery
        if part.status is Status.OPEN:
            canvas.disc(at, 8, theme.quiet, ring=2)
        elif part.status is Status.WON:
            canvas.disc(at, 8, theme.accent)
        else:
            canvas.disc(at, 8, theme.warning)
            canvas.badge("×", at, 11, theme.background)


def draw_slots(
    canvas: Canvas, frame: Frame, problem: Problem, known: list[Box], lit: Box | None
) -> None:
    """One for each rectangle of a challenge. A failed one fills the rest with what was missed."""
    theme, slots = canvas.theme, len(problem.answer)
    if slots > MOST_SLOTS:  # a whole figure, from a Rush that began under the first rules
        count = f"{len(known)} of {slots}"
        canvas.text(count, frame.side_body, 30, weight=Weight.BLACK, align="centre")
        return
    missed = list(problem.missed()) if problem.status is Status.LOST else []
    for cell, box in zip_longest(_slot_cells(frame, slots), known + missed):
        if box is None:
            canvas.border(cell, theme.border, 8, 2)
            canvas.text("?", cell, 30, theme.quiet, Weight.BLACK, "centre")
            continue
        fill = theme.warning if box in missed else theme.highlight
        draw_thumbnail(canvas, problem.puzzle, cell.inflate(-8, -8), box, fill)
        if box == lit:
            canvas.border(cell, theme.text, 8, 2)


def _slot_cells(frame: Frame, slots: int) -> list[FRect]:
    body = frame.side_body.union(frame.side_foot)
    if body.w > body.h:  # under the board, in a tall window
        across, least_down = 5, 2
    elif slots <= MOST_IN_ONE_COLUMN:
        across, least_down = 1, 4
    else:
        across, least_down = 2, 4
    return grid(body, across, max(least_down, ceil(slots / across)))[:slots]
