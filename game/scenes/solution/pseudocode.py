"""The panel "How it searches": the pseudocode and the stack."""

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, columns, cut_left, cut_top, grid
from game.kit.draw.theme import mix
from game.puzzle import Figure, Step
from game.puzzle.figure import Node
from game.scenes.solution.narration import way
from game.scenes.solution.stack import Frame, Line, depth_of, frame_at, lit_line

CODE_ROW, FRAME_ROW = 22, 32
_ARROWS = {"right": "→", "left": "←", "down": "↓", "up": "↑"}


def draw_pseudocode(
    canvas: Canvas, rect: FRect, figure: Figure, short: bool, step: Step, lettered: bool, lit: bool
) -> None:
    """Nothing is `lit` while steps pass so fast that it would only flicker."""
    theme, stack = canvas.theme, rect.copy()
    code = (
        cut_left(stack, 0.48 * rect.w, 20)
        if rect.w > 700
        else cut_top(stack, CODE_ROW * len(Line), 8)
    )
    for line, row in zip(Line, grid(code, 1, len(Line), 0), strict=True):
        (indent, text), current = line.value, lit and line is lit_line(step)
        if current:
            canvas.panel(row, mix(theme.panel, theme.path, 0.08 if theme.is_light else 0.2), 5)
            canvas.text("▶", cut_left(row.copy(), 18), 10, theme.path, align="centre")
        cut_left(row, 20 + 15 * indent)
        canvas.text(
            text,
            row,
            16,
            theme.path if current else theme.text,
            Weight.MEDIUM if current else Weight.REGULAR,
        )
    for text, cell in zip(
        ("Stack", "turns", "tried, now, waiting"), _cells(cut_top(stack, 22, 2)), strict=True
    ):
        canvas.text(text, cell, 14, theme.quiet)
    rows, depths = int(stack.h // FRAME_ROW), range(depth_of(step))[::-1]
    shown: list[int | None] = [*depths] if len(depths) <= rows else [*depths[: rows - 2], None, 0]
    for depth in shown:
        row = cut_top(stack, FRAME_ROW - 3, 3)
        if depth is None:
            canvas.text(f"… {len(depths) - rows + 1} more …", row, 14, theme.quiet, align="centre")
        else:
            canvas.panel(row, theme.raised if depth == depths[0] else theme.background, 6)
            _draw_frame(canvas, row, frame_at(figure, short, step, depth), depth, lettered)


def _cells(row: FRect) -> list[FRect]:
    return columns(row.inflate(-14, 0), [1, 1, 3], 4)


def _draw_frame(canvas: Canvas, row: FRect, frame: Frame, depth: int, lettered: bool) -> None:
    theme, (name, turns, ways) = canvas.theme, _cells(row)

    def label(node: Node) -> str:
        return node.label if lettered else _ARROWS[way(frame.node, node)]

    canvas.disc(at := (name.x + 16, row.centery), 12, theme.path)
    canvas.badge(frame.node.label if lettered else str(depth + 1), at, 12, theme.background)
    canvas.text(str(frame.turns), turns.move(10, 0), 17)
    for node in (*frame.tried, *filter(None, [frame.current]), *frame.waiting):
        chip = around(cut_left(ways, 30, 6).center, 30, 24)
        ink = (
            theme.background
            if node is frame.current
            else theme.quiet
            if node in frame.tried
            else theme.text
        )
        if node is frame.current:
            canvas.panel(chip, theme.path, 5)
        elif node in frame.waiting:
            canvas.border(chip, theme.quiet, 5)
        canvas.badge(label(node), chip.center, 13, ink)
        if node in frame.tried:
            canvas.curve(
                [(chip.x + 4, chip.bottom - 3), (chip.right - 4, chip.y + 3)], theme.quiet, 1
            )
