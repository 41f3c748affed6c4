"""The panel "How it searches": the pseudocode and the stack."""

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, columns, cut_left, cut_top, grid
from game.kit.draw.theme import mix
from game.puzzle import Figure, Step
from game.puzzle.figure import Node
from game.scenes.solution.narration import direction_name
from game.scenes.solution.stack import Call, CodeLine, call_at, depth_of, lit_line

CODE_ROW, CALL_ROW = 22, 32
WIDE_PANEL = 700  # a wider one has the stack beside the code, not under it
_HEADINGS = "Stack", "turns", "tried, now, waiting"
_ARROWS = {"right": "→", "left": "←", "down": "↓", "up": "↑"}


def draw_pseudocode(
    canvas: Canvas, rect: FRect, figure: Figure, short: bool, step: Step, lettered: bool, lit: bool
) -> None:
    """Nothing is `lit` while steps pass so fast that it would only flicker."""
    rest = rect.copy()
    if rect.w > WIDE_PANEL:
        code = cut_left(rest, 0.48 * rect.w, 20)
    else:
        code = cut_top(rest, CODE_ROW * len(CodeLine), 8)
    _draw_code(canvas, code, lit_line(step) if lit else None)
    _draw_stack(canvas, rest, figure, short, step, lettered)


def _draw_code(canvas: Canvas, rect: FRect, current: CodeLine | None) -> None:
    theme = canvas.theme
    for line, row in zip(CodeLine, grid(rect, 1, len(CodeLine), 0), strict=True):
        indent, text = line.value
        ink, weight = theme.text, Weight.REGULAR
        if line is current:
            ink, weight = theme.path, Weight.MEDIUM
            canvas.panel(row, mix(theme.panel, theme.path, 0.08 if theme.is_light else 0.2), 5)
            canvas.text("▶", cut_left(row.copy(), 18), 10, theme.path, align="centre")
        cut_left(row, 20 + 15 * indent)
        canvas.text(text, row, 16, ink, weight)


def _draw_stack(
    canvas: Canvas, rect: FRect, figure: Figure, short: bool, step: Step, lettered: bool
) -> None:
    """The deepest call is at the top. If not all fit, one row stands for those near the bottom."""
    theme = canvas.theme
    rest = rect.copy()
    for heading, cell in zip(_HEADINGS, _cells(cut_top(rest, 22, 2)), strict=True):
        canvas.text(heading, cell, 14, theme.quiet)
    rows = int(rest.h // CALL_ROW)
    calls = depth_of(step)
    depths: list[int | None] = list(reversed(range(calls)))
    if calls > rows:
        depths = [*depths[: rows - 2], None, 0]
    for depth in depths:
        row = cut_top(rest, CALL_ROW - 3, 3)
        if depth is None:
            canvas.text(f"… {calls - rows + 1} more …", row, 14, theme.quiet, align="centre")
        else:
            canvas.panel(row, theme.raised if depth == calls - 1 else theme.background, 6)
            _draw_call(canvas, row, call_at(figure, short, step, depth), depth, lettered)


def _cells(row: FRect) -> list[FRect]:
    return columns(row.inflate(-14, 0), [1, 1, 3], 4)


def _draw_call(canvas: Canvas, row: FRect, call: Call, depth: int, lettered: bool) -> None:
    theme = canvas.theme
    name, turns, ways = _cells(row)

    def label(node: Node) -> str:
        return node.label if lettered else _ARROWS[direction_name(call.node, node)]

    def next_chip() -> FRect:
        return around(cut_left(ways, 30, 6).center, 30, 24)

    at = name.x + 16, row.centery
    canvas.disc(at, 12, theme.path)
    canvas.badge(call.node.label if lettered else str(depth + 1), at, 12, theme.background)
    canvas.text(str(call.turns), turns.move(10, 0), 17)
    for node in call.tried:
        chip = next_chip()
        canvas.badge(label(node), chip.center, 13, theme.quiet)
        strike = (chip.x + 4, chip.bottom - 3), (chip.right - 4, chip.y + 3)
        canvas.curve(strike, theme.quiet, 1)
    if call.current:
        chip = next_chip()
        canvas.panel(chip, theme.path, 5)
        canvas.badge(label(call.current), chip.center, 13, theme.background)
    for node in call.waiting:
        chip = next_chip()
        canvas.border(chip, theme.quiet, 5)
        canvas.badge(label(node), chip.center, 13, theme.text)
