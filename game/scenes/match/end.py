"""The end of a match: who won, what comes next, and the lost points to try again."""

from functools import partial
from math import ceil

from pygame import FRect

from game.kit.art.portraits import Mood, draw_portrait
from game.kit.art.prizes import draw_trophy
from game.kit.draw.effects import Effects
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_left, cut_top, grid, page
from game.kit.io.actions import Action
from game.kit.io.sight import AFTER_FAST_PLAY_SECONDS
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, toolbar
from game.play.match.ladder import Rung
from game.play.match.score import Side
from game.play.puzzle import Puzzle
from game.scenes.match.cast import colour_of, draw_side
from game.scenes.match.turning_view import draw_small
from game.shell.context import Context
from game.shell.routes import MatchEnd, Topic, Tryout
from game.shell.scene import Scene

ACROSS, MOST_ROWS = 6, 2  # of lost points; a player loses at most 11 to a rival
ROW_HEIGHT = 84


class MatchEndScene(Scene):
    topic = Topic.MATCH
    seconds_to_take_in = AFTER_FAST_PLAY_SECONDS

    def __init__(self, context: Context, route: MatchEnd) -> None:
        super().__init__(context)
        self.round = match = route.match
        assert match.winner is not None
        self._winner = match.winner
        self._lost = match.rival is not None and match.winner is Side.AWAY
        turnings = [point.turning for point in match.finished if point.turning]
        self._turnings = turnings[-ACROSS * MOST_ROWS :]
        self._effects = Effects(lambda: context.motion)
        context.sound(Cue.MATCH_LOST if self._lost else Cue.MATCH_WON)
        if not self._lost:
            self._effects.confetti(self.canvas, self.canvas.rect.move(0, -150))

    @property
    def title(self) -> str:
        if self.round.rival is None:
            return f"{self.round.sides.names[self._winner]} wins!"
        name = self.round.rival.name
        return f"The {name} wins" if self._lost else f"You beat the {name}!"

    @property
    def puzzle(self) -> Puzzle:
        return self.round.latest_puzzle

    @property
    def notice_area(self) -> FRect:
        return self._head

    def layout(self) -> None:
        rows = ceil(len(self._turnings) / ACROSS)
        points_height = 44 + rows * ROW_HEIGHT if rows else 0
        card_height = 112 if self.round.rung else 0
        body = page(self.canvas.rect, 880, 240 + card_height + points_height)
        self._foot = cut_bottom(body, 52, 16)
        points = cut_bottom(body, points_height)
        self._points_heading = cut_top(points, 44).move(0, 2)
        self._cells = grid(points, ACROSS, rows, 8) if rows else []
        self._card = cut_bottom(body, card_height).inflate(0, -12)
        self._head = body

    def buttons(self) -> list[Button]:
        buttons = [Button("Rematch", self._rematch, Action.RETRY), self.back_button("Done")]
        if self.round.rung and not self._lost:
            above = self.round.rung.above
            label = "Go deeper" if above.stage else "Next rival"
            buttons.insert(0, Button(label, partial(self._climb, above), Action.NEXT))
        lost_points = [
            Button(
                f"Lost point {number}",
                self.opener(Tryout(self.round, turning)),
                paint=partial(self._draw_lost_point, number - 1),
                rect=cell,
            )
            for number, (turning, cell) in enumerate(
                zip(self._turnings, self._cells, strict=False), 1
            )
        ]
        return toolbar(self.context, self._foot, buttons) + lost_points

    def _rematch(self) -> None:
        self.replace(self.session.lobby.restart(self.round))

    def _climb(self, rung: Rung) -> None:
        self.replace(self.session.lobby.play_rival(rung))

    def animate(self, seconds: float) -> bool:
        return self._effects.update(seconds)

    def _summary(self) -> str:
        match = self.round
        if match.resigned is not None:
            return (
                "You resigned." if match.rival else f"{match.sides.names[match.resigned]} resigned."
            )
        won, lost = match.score.games[self._winner], match.score.games[self._winner.other]
        if match.rival and not self._lost and not match.on_the_clock:
            return f"It ended {won}–{lost} in games. The trophy waits for a win on the clock."
        return f"It ended {won}–{lost} in games."

    def draw(self) -> None:
        canvas, theme, match = self.canvas, self.canvas.theme, self.round
        side = min(150, self._head.h - 8)
        width = max(
            canvas.measure(self.title, 52, Weight.BLACK), canvas.measure(self._summary(), 20)
        )
        row = around(self._head.center, min(self._head.w, side + 24 + width), side)
        prize = cut_left(row, side, 24)
        if self._lost:
            draw_side(canvas, prize, match, Side.AWAY, Mood.GLAD)
        elif match.rival and not match.on_the_clock:
            draw_side(canvas, prize, match, Side.AWAY, Mood.SAD)
        else:
            draw_trophy(canvas, prize)
        lines = around(row.center, row.w, 104)
        canvas.text(
            self.title, cut_top(lines, 70), 52, colour_of(theme, self._winner), Weight.BLACK
        )
        canvas.text(self._summary(), lines, 20, theme.quiet)
        if match.rung:
            self._draw_card(match.rung if self._lost else match.rung.above)
        if self._turnings:
            text = "Each of these points could have been won. Choose one to try it again."
            canvas.text(text, self._points_heading, 19, align="centre")

    def _draw_card(self, rung: Rung) -> None:
        """After a defeat, the rival's weakness; after a win, who comes next."""
        canvas, inside = self.canvas, self._card.inflate(-36, -20)
        heading, text = f"Next: the {rung.rival.name}", rung.rival.manner
        if self._lost:
            heading, text = "It has a weakness", rung.rival.weakness
        elif rung.stage:
            heading = "You are the champion"
            text = f"The {rung.rival.name} wants another, with deeper points on larger courts."
        canvas.panel(self._card, canvas.theme.panel, 16)
        draw_portrait(canvas, cut_left(inside, inside.h, 20), rung.rival.key, Mood.CALM)
        canvas.text(heading, cut_top(inside, 38), 23, weight=Weight.BLACK)
        canvas.paragraph(text, inside, 18, canvas.theme.quiet)

    def _draw_lost_point(self, index: int, rect: FRect) -> None:
        draw_small(self.canvas, rect.inflate(-22, -22), self._turnings[index])

    def draw_over(self) -> None:
        self._effects.draw(self.canvas)
