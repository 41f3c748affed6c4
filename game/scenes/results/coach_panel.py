"""What the coach says, over a tally of each sort of rectangle."""

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_left, cut_right, cut_top, grid
from game.kit.widgets.panels import draw_meter
from game.play.coach import SORTS, Share
from game.play.kinds.part import Status
from game.play.result import Ending

HEIGHT = 204
FEWEST_BLOCKS, MOST_BLOCKS = 12, 22  # in a row; more make a bar
KEY = "Found, by regions covered and by top-left corner"


def _words(ending: Ending) -> tuple[str, str]:
    """A title, and a line under it."""
    shares, weak = ending.result.tally.values(), ending.weakness
    if weak:
        runs = f"your last {weak.runs} runs" if weak.runs > 1 else "this run"
        evidence = f"You found {weak.share.found:,} of {weak.share.total:,} in {runs}."
        return f"You miss {weak.sort.name}", f"{evidence} {weak.sort.advice}"
    if any(share.missed for share in shares):
        return "What you found" if ending.result.helped else "No pattern in your misses yet", KEY
    if not any(share.total for share in shares):
        return "Nothing to weigh yet", ""
    if any(part.status is Status.LOST for part in ending.round.parts):  # a count
        return "What you found", KEY
    return "Nothing missed", KEY


def draw_coach(canvas: Canvas, rect: FRect, ending: Ending) -> None:
    theme, rest, weak = canvas.theme, rect.copy(), ending.weakness
    title, advice = _words(ending)
    canvas.text(title, cut_top(rest, 34), 26, weight=Weight.BLACK)
    canvas.text(advice, cut_top(rest, 24, 6), 16, theme.quiet, Weight.REGULAR)
    shares = {key: share for key, share in ending.result.tally.items() if share.total}
    most = max([FEWEST_BLOCKS, *(share.total for share in shares.values())])
    count_width = canvas.measure(f"{most:,} of {most:,}", 16) + 8
    for (key, share), row in zip(shares.items(), grid(rest, 1, len(SORTS), 5), strict=False):
        ink = theme.warning if weak and weak.sort.key == key else theme.text
        canvas.text(SORTS[key].row, cut_left(row, 124, 6), 16, ink)
        count = f"{share.found:,} of {share.total:,}"
        canvas.text(count, cut_right(row, count_width, 6), 16, ink, align="right")
        _draw_share(canvas, row, share, most)


def _draw_share(canvas: Canvas, row: FRect, share: Share, most: int) -> None:
    theme = canvas.theme
    if most > MOST_BLOCKS:
        bar = FRect(row.x, row.centery - 6, max(12, row.w * share.total / most), 12)
        draw_meter(canvas, bar, share.found / share.total, theme.accent)
        return
    blocks = columns(row.inflate(0, -3), [1] * most, 4)
    for block in blocks[: share.found]:
        canvas.panel(block, theme.accent, 4)
    for block in blocks[share.found : share.total]:
        canvas.border(block, theme.warning, 4, 1.5)
