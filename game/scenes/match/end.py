"""The end of a match: a trophy or a lesson, and one key for the next."""

from pygame import FRect

from game.kit.art.portraits import Mood, draw_portrait
from game.kit.art.prizes import draw_trophy
from game.kit.draw.easing import ease_out
from game.kit.draw.effects import Effects
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_left, cut_top, page
from game.kit.io.actions import Action
from game.kit.io.sight import AFTER_FAST_PLAY_SECONDS
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, toolbar
from game.play.match.ladder import rival_on, shot_clock_on
from game.play.match.rivals import RIVALS
from game.play.match.score import Side
from game.play.modes import FRIENDLY, MATCH
from game.play.puzzle import Puzzle
from game.play.wording import counted
from game.scenes.match.cast import colour_of, draw_side, name_of
from game.shell.context import Context
from game.shell.routes import MatchEnd, Topic
from game.shell.scene import Scene

RISE_SECONDS = 0.5


class MatchEndScene(Scene):
    topic = Topic.MATCH
    seconds_to_take_in = AFTER_FAST_PLAY_SECONDS

    def __init__(self, context: Context, route: MatchEnd) -> None:
        super().__init__(context)
        self.round = self._match = match = route.match
        self._rung = match.rung
        self._winner = match.rally.to_play.other
        self._lost = match.rival is not None and self._winner is Side.AWAY
        self._longest_ever = context.store.records.most_points(MATCH, FRIENDLY)
        self._age = 0.0
        self._effects = Effects(lambda: not context.settings.reduced_motion)
        context.sound(Cue.MATCH_LOST if self._lost else Cue.MATCH_WON)
        if not self._lost:
            self._effects.confetti(self.canvas, self.canvas.rect.move(0, -150))

    @property
    def title(self) -> str:
        return self._headline()

    @property
    def puzzle(self) -> Puzzle:
        return self._match.rally.court.puzzle

    @property
    def notice_area(self) -> FRect:
        return self._card

    def layout(self) -> None:
        body = page(self.canvas.rect, 860, 620)
        self._foot = cut_bottom(body, 54, 18)
        self._card = cut_bottom(body, 116, 14)
        self._facts, self._heading = cut_bottom(body, 34), cut_bottom(body, 70, 6)
        self._prize = around(body.center, min(body.h, 260), min(body.h, 260))

    def buttons(self) -> list[Button]:
        buttons = [Button("Rematch", self._rematch, Action.RETRY), self.back_button("Done")]
        if self._match.rival and not self._lost:
            label = "Next rival" if self._rung < len(RIVALS) else "Next rung"
            buttons.insert(0, Button(label, self._climb, Action.NEXT))
        return toolbar(self.context, self._foot, buttons)

    def _rematch(self) -> None:
        self.replace(self.session.lobby.restart(self.round))

    def _climb(self) -> None:
        self.replace(self.session.lobby.play_rival(self._rung + 1))

    def animate(self, seconds: float) -> bool:
        rising = self._age < RISE_SECONDS and not self.context.settings.reduced_motion
        self._age += seconds
        return self._effects.update(seconds) or rising

    def _headline(self) -> str:
        rival = self._match.rival
        if rival and not self._lost:
            return f"You beat the {rival.name}!"
        if rival:
            return f"The {rival.name} wins"
        return f"{name_of(self._match, self._winner)} wins!"

    def _summary(self) -> str:
        match = self._match
        won, lost = match.score.games[self._winner], match.score.games[self._winner.other]
        longest = counted(match.longest_rally, "shot")
        score = f"It ended {won}–{lost} in games."
        if match.longest_rally >= self._longest_ever > 0:
            return f"{score} The longest rally, {longest}, is your best yet."
        return f"{score} The longest rally was {longest}."

    def draw(self) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        risen = 1 if self.context.settings.reduced_motion else ease_out(self._age / RISE_SECONDS)
        prize = self._prize.move(0, 40 * (risen - 1))
        if self._lost:
            draw_side(canvas, prize, self._match, Side.AWAY, Mood.GLAD)
        else:
            draw_trophy(canvas, prize)
        ink = colour_of(theme, self._winner)
        canvas.text(self._headline(), self._heading, 56, ink, Weight.BLACK, "centre")
        canvas.text(self._summary(), self._facts, 20, theme.quiet, align="centre")
        self._draw_card()

    def _draw_card(self) -> None:
        """After a defeat, the rival's weakness; after a win, who comes next."""
        canvas, rival, inside = self.canvas, self._match.rival, self._card.inflate(-36, -24)
        canvas.panel(self._card, canvas.theme.panel, 16)
        face = cut_left(inside, inside.h, 20)
        if rival is None:
            draw_side(canvas, face, self._match, self._winner.other, Mood.CALM)
            loser = name_of(self._match, self._winner.other)
            heading, text = "That was close", f"{loser} took a game. Time for a rematch?"
            if self._match.score.games[self._winner.other] == 0:
                heading = "Too one-sided?"
                text = f"Press Done, and give {loser} a longer shot clock."
        else:
            shown = rival if self._lost else rival_on(self._rung + 1)
            draw_portrait(canvas, face, shown.key, Mood.CALM)
            heading, text = self._advice()
        canvas.text(heading, cut_top(inside, 40), 24, weight=Weight.BLACK)
        canvas.paragraph(text, inside, 19, canvas.theme.quiet)

    def _advice(self) -> tuple[str, str]:
        if self._lost:
            return "How to beat it", rival_on(self._rung).weakness
        following, clock = rival_on(self._rung + 1), shot_clock_on(self._rung + 1)
        if self._rung < len(RIVALS):
            return f"Next: the {following.name}", following.manner
        return (
            "You are the champion",
            f"The {following.name} wants another, with {clock:g} s a shot.",
        )

    def draw_over(self) -> None:
        self._effects.draw(self.canvas)
