"""Charts of runs, for the results and the records."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, dist

from pygame import FRect

from game.kit.draw.canvas import Canvas, between
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_bottom, cut_left, cut_right, cut_top
from game.kit.draw.theme import mix
from game.play.result import Best, Result
from game.play.round import Pace
from game.play.wording import spell_time

MOST_POINTS = 120


def titled_panel(canvas: Canvas, rect: FRect, title: str, remark: str) -> FRect:
    """Returns the room under its title."""
    canvas.panel(rect, canvas.theme.panel, 16)
    inside = rect.inflate(-36, -22)
    line = cut_top(inside, 30, 6)
    width = canvas.text(title, FRect(line.topleft, (0.6 * line.w, line.h)), 19)
    canvas.text(
        remark,
        cut_right(line, line.w - width - 10),
        14,
        canvas.theme.quiet,
        Weight.REGULAR,
        "right",
    )
    return inside


def draw_pace(canvas: Canvas, rect: FRect, run: Pace, seconds: float, best: Pace) -> None:
    theme = canvas.theme
    inside = titled_panel(canvas, rect, "Finds over time", "dashed: your best before" * bool(best))
    most, span = (
        max(1, len(run), len(best)),
        max(1, seconds, *(at for at, _ in (*run[-1:], *best[-1:]))),
    )
    axis, scale = cut_bottom(inside, 18, 3), cut_left(inside, 12 + 9 * len(str(most)))
    canvas.text(str(most), cut_top(scale, 16), 13, theme.quiet)
    canvas.text(spell_time(span), axis, 13, theme.quiet, align="right")
    canvas.curve([inside.topleft, inside.bottomleft, inside.bottomright], theme.border, 1)

    def line(trace: Pace, until: float) -> list[tuple[float, float]]:
        steps = [(at, n) for n, (at, _) in enumerate(trace, 1)][:: 1 + len(trace) // MOST_POINTS]
        places = [(0, 0), *steps, (until, len(trace))]
        return [
            (inside.x + inside.w * at / span, inside.bottom - (inside.h - 4) * n / most)
            for at, n in places
        ]

    if best:
        points, travelled = line(best, best[-1][0]), 0.0
        for start, end in pairwise(points):
            length = dist(start, end)
            for along in range(ceil(-travelled % 9), ceil(length), 9):
                ends = (between(start, end, min(1, at / length)) for at in (along, along + 5))
                canvas.curve(list(ends), theme.quiet, 2)
            travelled += length
    canvas.curve(line(run, min(span, max(seconds, run[-1][0] if run else 0))), theme.accent, 3)


def draw_runs(canvas: Canvas, rect: FRect, title: str, runs: Sequence[Result], best: Best) -> None:
    theme, by_time = canvas.theme, bool(runs) and not runs[0].setting
    runs = [run for run in runs if run.cleared or not by_time]
    remark = (
        "hollow: helped"
        if any(run.helped for run in runs)
        else "time: lower is better"
        if by_time
        else "score"
    )
    inside = titled_panel(canvas, rect, title, remark * bool(runs))
    if not runs:
        canvas.paragraph(
            "Finished rounds will line up here.", inside, 16, theme.quiet, align="centre"
        )
        return
    values = [run.seconds if by_time else run.points for run in runs]
    slots = columns(inside, [1] * max(6, len(runs)), 4)
    for number, (run, value, slot) in enumerate(zip(runs, values, slots, strict=False), 1):
        bar = cut_bottom(slot, max(3, (slot.h - 20) * value / (max(values) or 1))).inflate(-4, 0)
        if run.helped:
            canvas.border(bar, theme.quiet, 4, 2)
        else:
            is_best = value == (best.seconds if by_time else best.points)
            canvas.panel(bar, theme.accent if is_best else mix(theme.panel, theme.quiet, 0.55), 4)
        label = (
            spell_time(value)
            if by_time
            else f"{value / 1000:.{value < 10_000:d}f}k"
            if value >= 1000
            else f"{value:.0f}"
        )
        canvas.text(
            label,
            cut_bottom(slot, 20).inflate(4, 0),
            13,
            theme.text if number == len(runs) else theme.quiet,
            align="centre",
        )
