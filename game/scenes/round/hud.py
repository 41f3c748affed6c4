"""The clock, score and rally above the board."""

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.draw.easing import ease_out
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_top
from game.kit.widgets.panels import draw_meter
from game.play.round import Round
from game.play.wording import spell_time

FINAL_SECONDS = 10
CLOCK_WIDTH = 200


def in_final_seconds(played: Round) -> bool:
    clock = played.clock
    return clock.limit > 0 and clock.remaining <= FINAL_SECONDS and not played.cleared


def draw_clock(canvas: Canvas, rect: FRect, played: Round, change: int, pulsing: bool) -> None:
    """`change` is the seconds just won or lost."""
    theme, clock, urgent = canvas.theme, played.clock, in_final_seconds(played)
    size = 48 + round(4 * (1 - ease_out(1 - clock.remaining % 1))) * 2 * (urgent and pulsing)
    digits = around((rect.centerx, rect.y + 26), 116, 52)
    colour = theme.warning if urgent else theme.text
    canvas.text(spell_time(clock.shown), digits, size, colour, Weight.BLACK, "centre")
    if change:
        shown = change if clock.limit else -change
        beside = FRect(digits.right + 2, digits.y + 12, rect.right - digits.right, 32)
        ink = theme.accent if change > 0 else theme.warning
        canvas.text(f"{shown:+} s".replace("-", "−"), beside, 20, ink, Weight.BLACK)
    if clock.limit:
        meter = FRect(rect.x, rect.y + 58, rect.w, 6)
        draw_meter(
            canvas, meter, clock.shown / clock.limit, theme.warning if urgent else theme.accent
        )


def draw_score(canvas: Canvas, rect: FRect, played: Round) -> None:
    theme, score, rest = canvas.theme, played.score, rect.copy()
    canvas.text(f"{played.points:,}", cut_top(rest, 38), 30, weight=Weight.BLACK, align="right")
    rally = f"{score.rally} in a row: rally ×{score.multiplier}" if score.rally else "No rally"
    ink = theme.accent if score.multiplier > 1 else theme.quiet
    canvas.text(rally, cut_top(rest, 26), 17, ink, align="right")
