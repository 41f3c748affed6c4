"""The words at the head of the results, and the coach's panel."""

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_left, cut_right, cut_top, grid
from game.kit.widgets.panels import draw_meter
from game.play.coach import SORTS
from game.play.result import Ending
from game.play.scoring import VERSION
from game.play.wording import counted, spell_time

MOST_BLOCKS = 22
HEIGHT = 204


def headline(ending: Ending) -> tuple[str, bool]:
    """With whether it is a new best."""
    played, result, before = ending[:3]
    by_score, by_time = before.beaten_by(result)
    if by_score and result.setting:
        return f"{'New best' if before.points else 'Your first score'}: {result.points:,}", True
    if by_time and before.seconds is not None:
        return f"New best: {spell_time(result.seconds)}", True
    if played.mode.quick and played.mode.length:
        return f"{played.solved} of {played.mode.length} solved", False
    if result.setting:
        return f"{result.points:,} points", False
    if result.cleared:
        return f"All {result.total:,} found!" if result.total > 1 else "Found it!", False
    return f"You found {result.found:,} of {result.total:,}", False


def summary(ending: Ending) -> str:
    played, result, before = ending[:3]
    facts = [result.title, f"{result.found:,} of {result.total:,} in {spell_time(result.seconds)}"]
    if played.mode.quick:
        facts[1] = f"{counted(played.solved, 'challenge')} in {spell_time(result.seconds)}"
    facts.append(counted(result.mistakes, "mistake"))
    if result.helped:
        facts.append("helped, so it sets no record")
    elif result.version < VERSION:
        facts.append("begun under earlier rules, so it sets no record")
    elif result.setting and before.points:
        facts.append(
            f"{'it was' if result.points > before.points else 'your best is'} {before.points:,}"
        )
    elif not result.setting and before.seconds is not None:
        was = result.cleared and result.seconds < before.seconds
        facts.append(f"{'it was' if was else 'your best is'} {spell_time(before.seconds)}")
    return " · ".join(facts)


def draw_coach(canvas: Canvas, rect: FRect, ending: Ending) -> None:
    theme, rest, weak, tally = canvas.theme, rect.copy(), ending.weakness, ending.result.tally
    title, advice = (
        "No pattern in your misses yet",
        "Found, by regions covered and by top-left corner",
    )
    if weak:
        runs = f"your last {weak.runs} runs" if weak.runs > 1 else "this run"
        title = f"You miss {weak.sort.name}"
        advice = f"{weak.found:,} of {weak.total:,} in {runs}. {weak.sort.advice}"
    elif ending.result.helped and ending.result.found < ending.result.total:
        title = "What you found"
    elif all(found == total for found, total in tally.values()):
        title = (
            "Nothing missed"
            if any(total for _, total in tally.values())
            else "Nothing to weigh yet"
        )
    canvas.text(title, cut_top(rest, 34), 26, weight=Weight.BLACK)
    canvas.text(advice, cut_top(rest, 24, 6), 16, theme.quiet, Weight.REGULAR)
    most = max(12, *(total for _, total in tally.values()))
    for (key, row_sort), row in zip(SORTS.items(), grid(rest, 1, len(SORTS), 5), strict=True):
        found, total = tally[key]
        ink = theme.warning if weak and row_sort is weak.sort else theme.text
        canvas.text(row_sort.row, cut_left(row, 124, 6), 16, ink)
        canvas.text(
            f"{found:,} of {total:,}",
            cut_right(row, 84 + 46 * (most > 999), 6),
            16,
            ink,
            align="right",
        )
        if most > MOST_BLOCKS and total:
            bar = FRect(row.x, row.centery - 6, max(12, row.w * total / most), 12)
            draw_meter(canvas, bar, found / total, theme.accent)
        elif most <= MOST_BLOCKS:
            for place, block in enumerate(columns(row.inflate(0, -3), [1] * most, 4)[:total]):
                if place < found:
                    canvas.panel(block, theme.accent, 4)
                else:
                    canvas.border(block, theme.warning, 4, 1.5)
