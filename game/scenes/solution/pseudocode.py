"""The panel "How it searches": the pseudocode and the stack."""

from math import ceil

from pygame import FRect

from game.kit.draw.canvas import Canvas, Position
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, columns, cut_left, cut_top, grid
from game.kit.draw.theme import mix
from game.puzzle import Figure, Step
from game.puzzle.figure import Node
from game.scenes.solution.listing import FULL, SHORT, Job, listing
from game.scenes.solution.narration import compass
from game.scenes.solution.stack import Call, call_at, depth_of

CODE_ROW, INDENT, POINTER_WIDTH = 20.5, 11, 15
CODE_SIZE, SIZE_STEP = 15, 0.25  # it shrinks by steps, until the longest line fits
LEAST_CODE_SIZE = 9
CALL_ROW, LEAST_CALL_ROW = 30, 20
USUAL_WAYS = 3  # from one node; only a start can have more
WIDE_PANEL = 700  # a wider one has the stack beside the code, not under it
_ARROWS = {"east": "→", "west": "←", "south": "↓", "north": "↑"}


class CodePanel:
    def __init__(self, canvas: Canvas, rect: FRect, figure: Figure, short: bool) -> None:
        self._canvas = canvas
        self._figure = figure
        self._short = short
        self._stack = rect.copy()
        lines = listing(short)
        if rect.w > WIDE_PANEL:
            code = cut_left(self._stack, 0.48 * rect.w, 20)
        else:
            code = cut_top(self._stack, CODE_ROW * len(lines), 6)
        self.stack_heading = cut_top(self._stack, 22, 2)
        self.rows = dict(zip(lines, grid(code, 1, len(lines), 0), strict=True))
        self._code_size = _code_size(canvas, code.w - POINTER_WIDTH)

    def job_at(self, at: Position) -> Job | None:
        return next((line.job for line, row in self.rows.items() if row.collidepoint(at)), None)

    def draw_code(self, lit: Job | None, hovered: Job | None) -> None:
        canvas, theme = self._canvas, self._canvas.theme
        for line, row in self.rows.items():
            rest = row.copy()
            pointer = cut_left(rest, POINTER_WIDTH)
            ink = theme.path if line.job is lit else theme.text
            if line.job is lit:
                canvas.panel(row, mix(theme.panel, theme.path, 0.08 if theme.is_light else 0.2), 5)
                canvas.text("▶", pointer, 10, theme.path, align="centre")
            elif line.job is hovered:
                canvas.panel(row, theme.raised, 5)
            cut_left(rest, INDENT * line.indent)
            canvas.text(line.text, rest, self._code_size, ink, Weight.REGULAR)

    def draw_stack(self, step: Step, lettered: bool) -> None:
        """The deepest call is first. Rows shrink, then take two columns, and at last skip some."""
        canvas, theme = self._canvas, self._canvas.theme
        body = self._stack
        calls = depth_of(step)
        most_down = int(body.h // LEAST_CALL_ROW)
        across = 1 if calls <= most_down else 2
        room = across * most_down
        depths: list[int | None] = list(reversed(range(calls)))
        if calls > room:
            depths = [*depths[: room - 2], None, 0]
        down = ceil(len(depths) / across)
        height = min(CALL_ROW, body.h / down)
        rows = []
        for side in columns(body, [1] * across, 6):
            rows += [cut_top(side, height - 2, 2) for _ in range(down)]
        titles = "Stack", "turns", "tried, now, waiting" if across == 1 else "ways"
        for side in columns(self.stack_heading, [1] * across, 6):
            for title, cell in zip(titles, _cells(side), strict=True):
                canvas.text(title, cell, 13, theme.quiet)
        for depth, row in zip(depths, rows, strict=False):
            if depth is None:
                canvas.text(f"… {calls - room + 1} more …", row, 13, theme.quiet, align="centre")
            else:
                canvas.panel(row, theme.raised if depth == calls - 1 else theme.background, 6)
                call = call_at(self._figure, self._short, step, depth)
                _draw_call(canvas, row, call, depth, lettered)


def _code_size(canvas: Canvas, width: float) -> float:
    """One size for every line of both listings."""
    size: float = CODE_SIZE
    for line in (*FULL, *SHORT):
        room = width - INDENT * line.indent
        while size > LEAST_CODE_SIZE and canvas.measure(line.text, size, Weight.REGULAR) > room:
            size -= SIZE_STEP
    return size


def _cells(row: FRect) -> list[FRect]:
    return columns(row.inflate(-6, 0), [1, 1, 2.6], 2)


def _draw_call(canvas: Canvas, row: FRect, call: Call, depth: int, lettered: bool) -> None:
    theme = canvas.theme
    name, turns, ways = _cells(row)
    height = min(24, row.h - 1)
    chips = len(call.tried) + len(call.waiting) + (1 if call.current else 0)
    width = min(34, ways.w / max(USUAL_WAYS, chips))
    radius = min(13, 0.62 * height)

    def label(node: Node) -> str:
        return node.label if lettered else _ARROWS[compass(call.node, node)]

    def next_chip() -> FRect:
        return around(cut_left(ways, width).center, width - 2, height)

    own = around((name.x + 15, row.centery), 28, height)
    canvas.panel(own, theme.path, height / 2)
    canvas.badge(
        call.node.label if lettered else str(depth + 1), own.center, radius, theme.background
    )
    count = "–" if call.turns is None else str(call.turns)
    canvas.badge(count, (turns.x + 15, row.centery), radius, theme.text)
    for node in call.tried:
        chip = next_chip()
        canvas.badge(label(node), chip.center, radius, theme.quiet)
        strike = (chip.x + 4, chip.bottom - 3), (chip.right - 4, chip.y + 3)
        canvas.curve(strike, theme.quiet, 1)
    if call.current:
        chip = next_chip()
        canvas.panel(chip, theme.path, 5)
        canvas.badge(label(call.current), chip.center, radius, theme.background)
    for node in call.waiting:
        chip = next_chip()
        canvas.border(chip, theme.quiet, 5)
        canvas.badge(label(node), chip.center, radius, theme.text)
