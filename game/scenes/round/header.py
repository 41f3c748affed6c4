"""The header of a hunt: its title and, in a race, the clock, the combo and the score."""

from pygame import FRect

from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_left, cut_right, cut_top
from game.kit.draw.theme import Colour, mix
from game.kit.io.sound import Cue
from game.kit.widgets.panels import draw_heading, draw_meter
from game.play.clock import Countdown, RaceClock
from game.play.scoring import Points
from game.play.wording import spell_time
from game.scenes.round.stage import Stage

PLATE_WIDTH = 236
PULSE_SECONDS = 0.2  # at the start of each final second


class Header:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._round = stage.round

    @property
    def urgent(self) -> bool:
        return False

    def time_passed(self) -> bool:
        """Returns whether the picture changes."""
        return False

    def draw(self, rect: FRect, title: str, subtitle: str) -> None:
        if self._round.helped:
            subtitle = "Helped: sets no record"
        draw_heading(self._stage.context.canvas, rect, title, subtitle)


class RaceHeader(Header):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        clock, score = stage.round.clock, stage.round.score
        assert isinstance(clock, RaceClock) and isinstance(score, Points)
        self._clock, self._score = clock, score
        self._last_second = clock.shown
        self._last_multiplier = self._multiplier

    @property
    def urgent(self) -> bool:
        return self._round.racing and self._clock.nearly_out

    @property
    def _multiplier(self) -> int:
        return self._score.combo.multiplier(self._clock.elapsed)

    def time_passed(self) -> bool:
        stage, second, multiplier = self._stage, self._clock.shown, self._multiplier
        ticked = second != self._last_second
        drained = multiplier < self._last_multiplier
        self._last_second, self._last_multiplier = second, multiplier
        if stage.scene.dialog or not self._round.racing:
            return False
        if ticked and self.urgent:
            stage.context.sound(Cue.TICK)
        elif drained and not stage.news:  # a mistake that ends the combo has its own sound
            stage.context.sound(Cue.DRAINED)
        moving = self.urgent or self._score.combo.bar(self._clock.elapsed) > 0
        return ticked or drained or (moving and stage.motion)

    def draw(self, rect: FRect, title: str, subtitle: str) -> None:
        rest, side = rect.copy(), (rect.w - PLATE_WIDTH) / 2 - 12
        if self._round.resumed:
            subtitle = "Resumed: sets no best"
        super().draw(cut_left(rest, side), title, subtitle)
        self._draw_plate(around((rect.centerx, rect.y + 30), PLATE_WIDTH, 76))
        self._draw_score(cut_right(rest, side))

    def _draw_plate(self, rect: FRect) -> None:
        canvas, clock, news = self._stage.context.canvas, self._clock, self._stage.news
        theme = canvas.theme
        ground = theme.panel if theme.is_light else mix(theme.background, (0, 0, 0), 0.6)
        canvas.panel(rect, ground, 14)
        inside = rect.inflate(-28, -16)
        bar, digits = cut_bottom(inside, 8, 2), cut_left(inside, 112)
        pulsing = self.urgent and self._stage.motion and clock.taken % 1 < PULSE_SECONDS
        ink = theme.warning if self.urgent else theme.text
        canvas.text(spell_time(clock.shown), digits, 50 if pulsing else 44, ink, Weight.BLACK)
        if news and news.penalty:
            change = f"−{news.penalty} s" if isinstance(clock, Countdown) else f"+{news.penalty} s"
            canvas.text(change, inside, 36, theme.warning, Weight.BLACK, "right")
        else:
            ink, times = theme.accent if self._multiplier > 1 else theme.quiet, self._multiplier
            canvas.text(f"×{times}", cut_right(inside, 44), 36, ink, Weight.BLACK, "right")
            canvas.text("COMBO", inside.move(0, 4), 13, ink, align="right")
        draw_meter(canvas, bar, self._score.combo.bar(clock.elapsed), theme.accent)

    def _draw_score(self, rect: FRect) -> None:
        canvas = self._stage.context.canvas
        points = f"{self._score.points:,}"
        canvas.text(points, cut_top(rect, 38), 30, weight=Weight.BLACK, align="right")
        line, news = cut_top(rect, 28), self._stage.news
        # A solved challenge has left the board already, so its points are shown here.
        if news and news.bonus and self._round.mode.is_series and not news.new_best:
            gain = f"+{news.points + news.bonus:,}"
            canvas.text(gain, line, 22, canvas.theme.accent, Weight.BLACK, "right")
        elif self._stage.sitting.past_best:
            canvas.text("New best!", line, 22, canvas.theme.path, Weight.BLACK, "right")
        elif self._clock.started:
            words, ink = self._lead()
            canvas.text(words, line, 16, ink, align="right")

    def _lead(self) -> tuple[str, Colour]:
        theme, lead = self._stage.context.canvas.theme, self._stage.sitting.best.lead(self._round)
        if lead is None:
            return "", theme.quiet
        if lead > 0:
            return f"↑ {self._score.spell_lead(lead)} ahead of your best", theme.path
        if lead < 0:
            return f"↓ {self._score.spell_lead(-lead)} behind your best", theme.warning
        return "Level with your best", theme.quiet
