"""What a Rush shows and a practice lacks: its clock and score, its levels, and the next medal."""

from math import inf

from pygame import FRect

from game.kit.art.prizes import draw_medal
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import cut_right
from game.kit.io.sound import Cue
from game.play.rush.game import CLIMAX_SECONDS, Rush
from game.shell.context import Context
from game.shell.round.captions import Caption
from game.shell.round.plate import Plate

ANNOUNCEMENT_SECONDS = 1.8
SECONDS_PER_PITCH = 3  # as the beat of the climax rises


class Stakes:
    def __init__(self, context: Context, rush: Rush) -> None:
        self._context = context
        self.rush = rush
        self.plate = Plate(context, rush, self._beat)
        self._level = rush.level_of(rush.in_view)
        self._in_climax = rush.nearly_out
        self._words = ""
        self._since_words = inf  # seconds

    def _beat(self) -> None:
        pitch = (CLIMAX_SECONDS - self.rush.clock.shown) // SECONDS_PER_PITCH
        self._context.sound(Cue.PULSE, pitch)

    @property
    def announcement(self) -> str:
        return self._words if self._since_words <= ANNOUNCEMENT_SECONDS else ""

    def _announce(self, words: str, cue: Cue) -> None:
        self._words, self._since_words = words, 0
        self._context.sound(cue)

    def follow_level(self) -> None:
        before, self._level = self._level, self.rush.level_of(self.rush.in_view)
        if self._level > before:
            self._announce(f"Level {self._level}!", Cue.LEVEL_UP)

    def time_passed(self) -> bool:
        if self.rush.nearly_out and not self._in_climax:
            self._in_climax = True
            self._announce("Double points!", Cue.GAME_POINT)
        return self.plate.time_passed()

    def animate(self, seconds: float) -> bool:
        before = self.announcement
        self._since_words += seconds
        return self.plate.animate(seconds) or self.announcement != before

    def captions(self) -> list[Caption]:
        if self.rush.nearly_out:
            return [Caption("Double points to the end!", self._context.canvas.theme.warning)]
        return self.plate.captions()

    def draw(self, header: FRect) -> None:
        """Under the score is the latest news, or else the way to the next medal."""
        canvas, rush, news = self._context.canvas, self.rush, self.plate.news
        theme, following = canvas.theme, rush.medal.following
        line = self.plate.draw(header, f"Level {self._level}", rush.name)
        if news and news.new_best:
            canvas.text("New best!", line, 22, theme.path, Weight.BLACK, "right")
        elif news and news.bonus:  # a solved challenge has left the board, so its points are here
            gain = f"+{news.points + news.bonus:,}"
            canvas.text(gain, line, 22, theme.accent, Weight.BLACK, "right")
        elif following:
            draw_medal(canvas, cut_right(line, line.h, 6), following)
            words = f"{rush.mode.points_for(following) - rush.points:,} to {following.label}"
            canvas.text(words, line, 17, theme.quiet, align="right")
        else:
            draw_medal(canvas, cut_right(line, line.h, 6), rush.medal)
            canvas.text("Diamond!", line, 17, theme.path, align="right")
