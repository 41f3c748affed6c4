"""A lost point again, from its turning shot, with no clock and no effect on the score."""

from pygame import FRect

from game.kit.draw.effects import Effects
from game.kit.io.actions import Action, Pointer
from game.kit.widgets.buttons import Button, footer
from game.kit.widgets.panels import draw_heading
from game.play.match.point import FLIGHT_SECONDS, tryout
from game.play.moves import Move
from game.play.puzzle import Puzzle
from game.scenes.match.areas import areas_in
from game.scenes.match.point_view import PointView, court_board
from game.shell.context import Context
from game.shell.routes import Topic, Tryout
from game.shell.scene import Scene


class TryoutScene(Scene):
    has_board = True
    topic = Topic.MATCH
    seconds_to_take_in = FLIGHT_SECONDS

    def __init__(self, context: Context, route: Tryout) -> None:
        super().__init__(context)
        self._match, self._turning = route
        self._effects = Effects(lambda: context.motion)
        self._measure()
        self._begin()

    def _begin(self) -> None:
        self._now = 0.0
        self.point = tryout(self._turning, self._match.rival)
        names = self._match.sides.names
        self.view = PointView(
            self.context, self._effects, self.board, self.point, names, self._play
        )
        self._effects.clear()

    def _play(self, move: Move) -> None:
        self.point.apply(move._replace(at=self._now))

    @property
    def title(self) -> str:
        return "Try it from here"

    @property
    def puzzle(self) -> Puzzle:
        return self.board.puzzle

    @property
    def notice_area(self) -> FRect:
        return self._areas.caption

    @property
    def turn(self) -> object:
        return self.view.turn

    @property
    def _won(self) -> bool:
        return self.point.rally.call is not None and self.point.is_rivals_turn

    def _measure(self) -> None:
        self._areas = areas_in(self.canvas.rect)
        self.board = court_board(self.context, self._turning.rally.court, self._areas.court)

    def layout(self) -> None:
        self._measure()
        self.view.board = self.board

    def buttons(self) -> list[Button]:
        back, again = self.back_button(), Button("Try again", self._begin, Action.RETRY)
        if self.point.rally.call:
            (back if self._won else again).primary = True
        return footer(self.context, self._areas.toolbar, [back, again])

    def suspend(self) -> None:
        self.view.cancel_gesture()

    def on_pointer(self, event: Pointer) -> None:
        self.view.on_pointer(event)

    def on_action(self, action: Action) -> None:
        if self.point.rally.call and action in (Action.SELECT, Action.ADD):
            next(button for button in self.buttons() if button.primary).press()
        elif not self.view.on_action(action):
            super().on_action(action)

    def pass_time(self, seconds: float) -> bool:
        self._now += seconds
        if move := self.point.move_due(self._now):
            self._play(move)
            self.view.follow()
        return move is not None

    def animate(self, seconds: float) -> bool:
        changes = [self.view.animate(seconds), self._effects.update(seconds)]
        return any(changes)

    def draw(self) -> None:
        subtitle = "There is a win from here. It has no clock, and does not change the score."
        draw_heading(self.canvas, self._areas.header.move(0, 6), self.title, subtitle)
        self.view.draw(self._now)
        award = "You found the win" if self._won else "It got away again"
        self.view.draw_caption(self._areas.caption, award)

    def draw_over(self) -> None:
        self._effects.draw(self.canvas)
