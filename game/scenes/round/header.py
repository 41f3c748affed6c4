"""The header of a hunt: its title and, in a race, the clock, the combo and the score."""

from pygame import FRect

from game.kit.art.prizes import draw_medal
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_left, cut_right, cut_top
from game.kit.draw.theme import mix
from game.kit.io.sound import Cue
from game.kit.widgets.panels import draw_heading, draw_meter
from game.play.clock import Countdown, RaceClock
from game.play.medals import RUSH_POINTS, medal_for_points
from game.play.scoring import CLIMAX_SECONDS, ChallengePoints, Points, in_climax
from game.play.wording import counted, spell_time
from game.scenes.round.stage import Stage

PLATE_WIDTH = 236
PULSE_SECONDS = 0.2  # at the start of each final second
SECONDS_PER_PITCH = 3  # as the beat of the climax rises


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
            self._sound_final_second()
        elif drained and not stage.news:  # a mistake that ends the combo has its own sound
            stage.context.sound(Cue.DRAINED)
        moving = self.urgent or self._score.combo.bar(self._clock.elapsed) > 0
        return ticked or drained or (moving and stage.motion)

    def _sound_final_second(self) -> None:
        self._stage.context.sound(Cue.TICK)

    def draw(self, rect: FRect, title: str, subtitle: str) -> None:
        canvas, rest, side = (
            self._stage.context.canvas,
            rect.copy(),
            (rect.w - PLATE_WIDTH) / 2 - 12,
        )
        if self._round.resumed:
            subtitle = "Resumed: sets no best"
        super().draw(cut_left(rest, side), title, subtitle)
        self._draw_plate(around((rect.centerx, rect.y + 30), PLATE_WIDTH, 76))
        right, points = cut_right(rest, side), f"{self._score.points:,}"
        canvas.text(points, cut_top(right, 38), 30, weight=Weight.BLACK, align="right")
        self._draw_standing(cut_top(right, 28))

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

    def _draw_standing(self, line: FRect) -> None:
        """Against the best run."""
        canvas, sitting = self._stage.context.canvas, self._stage.sitting
        theme, lead = canvas.theme, sitting.best.lead(self._round)
        if sitting.past_best:
            canvas.text("New best!", line, 22, theme.path, Weight.BLACK, "right")
        elif lead is None or not self._clock.started:
            return
        elif lead > 0:
            words = f"↑ {counted(lead, 'find')} ahead of your best"
            canvas.text(words, line, 16, theme.path, align="right")
        elif lead < 0:
            words = f"↓ {counted(-lead, 'find')} behind your best"
            canvas.text(words, line, 16, theme.warning, align="right")
        else:
            canvas.text("Level with your best", line, 16, theme.quiet, align="right")


class RushHeader(RaceHeader):
    @property
    def urgent(self) -> bool:
        return self._round.racing and in_climax(self._clock)

    def _sound_final_second(self) -> None:
        self._stage.context.sound(
            Cue.PULSE, (CLIMAX_SECONDS - self._clock.shown) // SECONDS_PER_PITCH
        )

    def _draw_standing(self, line: FRect) -> None:
        """The latest news, or else the way to the next medal."""
        canvas, news, points = self._stage.context.canvas, self._stage.news, self._score.points
        theme, following = canvas.theme, medal_for_points(points).following
        if news and news.new_best:
            canvas.text("New best!", line, 22, theme.path, Weight.BLACK, "right")
        elif news and news.bonus:  # a solved challenge has left the board, so its points are here
            gain = f"+{news.points + news.bonus:,}"
            canvas.text(gain, line, 22, theme.accent, Weight.BLACK, "right")
        elif following:
            draw_medal(canvas, cut_right(line, line.h, 6), following)
            words = f"{RUSH_POINTS[following] - points:,} to {following.label}"
            canvas.text(words, line, 17, theme.quiet, align="right")
        else:
            draw_medal(canvas, cut_right(line, line.h, 6), medal_for_points(points))
            canvas.text("Diamond!", line, 17, theme.path, align="right")


def header_for(stage: Stage) -> Header:
    match stage.round.score:
        case ChallengePoints():
            return RushHeader(stage)
        case Points():
            return RaceHeader(stage)
    return Header(stage)
