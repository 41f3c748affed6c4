"""The panel beside a challenge: the tally of those solved, and its slots or number pad."""

from itertools import zip_longest
from math import ceil, sqrt

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import Frame, around, grid
from game.kit.widgets.panels import draw_side
from game.play.rush.challenge import Challenge
from game.play.rush.series import Series
from game.puzzle.geometry import Box

MOST_DOTS = 10
MOST_IN_ONE_COLUMN = 6


def number_pad(frame: Frame) -> list[FRect]:
    body = frame.side_body
    return grid(around(body.center, min(body.w, 330), min(body.h, body.w, 330)), 3, 3)


def draw_solved(canvas: Canvas, frame: Frame, series: Series) -> None:
    """The panel, with a dot for each recent challenge."""
    theme, solved = canvas.theme, series.solved
    count = f"{solved} of {series.length}" if series.length else f"{solved}"
    line = draw_side(canvas, frame, "Solved", count)
    for place, challenge in enumerate(series.challenges[-MOST_DOTS:]):
        at = line.x + 8 + 23 * place, line.centery
        if challenge.solved:
            canvas.disc(at, 8, theme.accent)
        elif challenge.failed:
            canvas.disc(at, 8, theme.warning)
            canvas.badge("×", at, 11, theme.background)
        else:
            canvas.disc(at, 8, theme.quiet, ring=2)


def draw_slots(canvas: Canvas, frame: Frame, challenge: Challenge, lit: Box | None) -> None:
    """One for each rectangle of a challenge. A failed one fills the rest with what was missed."""
    theme, slots = canvas.theme, len(challenge.answer)
    known = [*challenge.given, *challenge.found]
    missed = list(challenge.missed()) if challenge.failed else []
    for cell, box in zip_longest(_slot_cells(frame, slots), known + missed):
        if box is None:
            canvas.border(cell, theme.border, 8, 2)
            canvas.text("?", cell, 30, theme.quiet, Weight.BLACK, "centre")
            continue
        fill = theme.warning if box in missed else theme.highlight
        draw_thumbnail(canvas, challenge.puzzle, cell.inflate(-8, -8), box, fill)
        if box == lit:
            canvas.border(cell, theme.text, 8, 2)


def _slot_cells(frame: Frame, slots: int) -> list[FRect]:
    body = frame.side_body.union(frame.side_foot)
    if body.w > body.h:  # under the board, in a tall window
        across, least_down = 5, 2
    elif slots <= MOST_IN_ONE_COLUMN:
        across, least_down = 1, 4
    else:
        across, least_down = max(2, round(sqrt(slots / 2))), 4
    return grid(body, across, max(least_down, ceil(slots / across)))[:slots]
