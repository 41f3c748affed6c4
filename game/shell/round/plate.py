"""The header of a game on the clock: the time, the combo and the score."""

from collections.abc import Callable
from math import inf

from pygame import FRect

from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_left, cut_right, cut_top
from game.kit.draw.theme import mix
from game.kit.io.sound import Cue
from game.kit.widgets.panels import draw_heading, draw_meter
from game.play.moves import Outcome
from game.play.race.game import Race
from game.play.rush.game import Rush
from game.play.wording import spell_time
from game.shell.context import Context
from game.shell.round.captions import HELPED, Caption
from game.shell.round.feedback import FRESH_SECONDS

PLATE_WIDTH = 236
PULSE_SECONDS = 0.2  # at the start of each final second


class Plate:
    def __init__(self, context: Context, played: Race | Rush, tick: Callable[[], None]) -> None:
        """`tick` sounds each of the final seconds."""
        self._context = context
        self._round = played
        self._clock = played.clock
        self._tick = tick
        self._last_second = self._clock.shown
        self._last_multiplier = self._multiplier
        self._outcome: Outcome | None = None
        self._since_outcome = inf

    @property
    def _multiplier(self) -> int:
        return self._round.score.combo.multiplier(self._clock.elapsed)

    @property
    def _bar(self) -> float:
        return self._round.score.combo.bar(self._clock.elapsed)

    @property
    def news(self) -> Outcome | None:
        """The latest outcome, while it is fresh."""
        return self._outcome if self._since_outcome < FRESH_SECONDS else None

    def note(self, outcome: Outcome) -> None:
        self._outcome, self._since_outcome = outcome, 0

    def animate(self, seconds: float) -> bool:
        before = self.news
        self._since_outcome += seconds
        return self.news is not before

    def time_passed(self) -> bool:
        """Returns whether the picture changes."""
        second, multiplier, urgent = self._clock.shown, self._multiplier, self._round.nearly_out
        ticked = second != self._last_second
        drained = multiplier < self._last_multiplier
        self._last_second, self._last_multiplier = second, multiplier
        if not self._round.racing:
            return False
        if ticked and urgent:
            self._tick()
        elif drained and not self.news:  # a mistake that ends the combo has its own sound
            self._context.sound(Cue.DRAINED)
        moving = urgent or self._bar > 0
        return ticked or drained or (moving and self._context.motion)

    def captions(self) -> list[Caption]:
        if self._clock.started:
            return []
        text = "The clock starts with your first move."
        if self._context.using_mouse:
            text = "Drag from corner to corner. The clock starts with your first move."
        return [Caption(text, self._context.canvas.theme.text)]

    def draw(self, rect: FRect, title: str, subtitle: str) -> FRect:
        """Returns the line under the score."""
        canvas, rest, side = self._context.canvas, rect.copy(), (rect.w - PLATE_WIDTH) / 2 - 12
        if self._round.helped:
            subtitle = HELPED
        elif self._round.resumed:
            subtitle = "Resumed: sets no best"
        draw_heading(canvas, cut_left(rest, side), title, subtitle)
        self._draw_plate(around((rect.centerx, rect.y + 30), PLATE_WIDTH, 76))
        right, points = cut_right(rest, side), f"{self._round.points:,}"
        canvas.text(points, cut_top(right, 38), 30, weight=Weight.BLACK, align="right")
        return cut_top(right, 28)

    def _draw_plate(self, rect: FRect) -> None:
        canvas, clock, news = self._context.canvas, self._clock, self.news
        theme, urgent = canvas.theme, self._round.nearly_out
        ground = theme.panel if theme.is_light else mix(theme.background, (0, 0, 0), 0.6)
        canvas.panel(rect, ground, 14)
        inside = rect.inflate(-28, -16)
        bar, digits = cut_bottom(inside, 8, 2), cut_left(inside, 112)
        pulsing = urgent and self._context.motion and clock.taken % 1 < PULSE_SECONDS
        ink = theme.warning if urgent else theme.text
        canvas.text(spell_time(clock.shown), digits, 50 if pulsing else 44, ink, Weight.BLACK)
        if news and news.penalty:
            change = f"−{news.penalty} s" if clock.limit else f"+{news.penalty} s"
            canvas.text(change, inside, 36, theme.warning, Weight.BLACK, "right")
        else:
            ink, times = theme.accent if self._multiplier > 1 else theme.quiet, self._multiplier
            canvas.text(f"×{times}", cut_right(inside, 44), 36, ink, Weight.BLACK, "right")
            canvas.text("COMBO", inside.move(0, 4), 13, ink, align="right")
        draw_meter(canvas, bar, self._bar, theme.accent)
