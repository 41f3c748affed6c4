"""The header of a round: its title and, in a race, the clock, the rally and the score."""

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_left, cut_right, cut_top
from game.kit.draw.theme import mix
from game.kit.widgets.panels import draw_heading, draw_meter
from game.play.round import Round
from game.play.wording import counted, spell_time

FINAL_SECONDS = 10
PLATE_WIDTH = 236


def in_final_seconds(played: Round) -> bool:
    return played.racing and played.clock.limit > 0 and played.clock.remaining <= FINAL_SECONDS


def _plate_in(header: FRect) -> FRect:
    return around((header.centerx, header.y + 30), PLATE_WIDTH, 76)


def draw_header(
    canvas: Canvas, header: FRect, played: Round, lead: int | None, penalty: int, motion: bool
) -> None:
    rest, mode, puzzle = header.copy(), played.mode, played.hunt_in_view.puzzle
    title, subtitle = puzzle.label, played.rules.label
    if mode.quick:
        title, subtitle = mode.label, puzzle.title
    elif not (mode.timed or mode.deal):
        subtitle = f"How many {puzzle.goal.noun}s can you find?"
    if mode.timed:
        side = (header.w - PLATE_WIDTH) / 2 - 12
        _draw_plate(canvas, _plate_in(header), played, penalty, motion)
        _draw_score(canvas, cut_right(rest, side), played, lead)
        rest.w = side
    draw_heading(canvas, rest, title, "Helped: sets no record" if played.helped else subtitle)


def _draw_plate(canvas: Canvas, rect: FRect, played: Round, penalty: int, motion: bool) -> None:
    theme, clock, multiplier = canvas.theme, played.clock, played.multiplier
    urgent = in_final_seconds(played)
    canvas.panel(rect, theme.panel if theme.is_light else mix(theme.background, (0, 0, 0), 0.6), 14)
    inside = rect.inflate(-28, -16)
    bar, digits = cut_bottom(inside, 8, 2), cut_left(inside, 112)
    size = 44 + 6 * (urgent and motion and clock.remaining % 1 > 0.8)
    canvas.text(
        spell_time(clock.shown), digits, size, theme.warning if urgent else theme.text, Weight.BLACK
    )
    ink = theme.accent if multiplier > 1 else theme.quiet
    if penalty:
        change = f"{'−' if clock.limit else '+'}{penalty} s"
        canvas.text(change, inside, 36, theme.warning, Weight.BLACK, "right")
    else:
        canvas.text(f"×{multiplier}", cut_right(inside, 44), 36, ink, Weight.BLACK, "right")
        canvas.text("RALLY", inside.move(0, 4), 14, ink, align="right")
    draw_meter(canvas, bar, played.rally.bar(clock.elapsed), theme.accent)


def _draw_score(canvas: Canvas, rect: FRect, played: Round, lead: int | None) -> None:
    theme = canvas.theme
    canvas.text(f"{played.points:,}", cut_top(rect, 38), 30, weight=Weight.BLACK, align="right")
    if lead is not None and played.clock.started:
        amount = f"{abs(lead):,}" if played.mode.quick else counted(abs(lead), "find")
        words = f"↑ {amount} ahead of your best" if lead > 0 else f"↓ {amount} behind your best"
        ink = theme.path if lead > 0 else theme.warning if lead else theme.quiet
        canvas.text(
            words if lead else "Level with your best", cut_top(rect, 28), 16, ink, align="right"
        )
