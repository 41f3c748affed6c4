"""A match: one point after another, under the scoreboard."""

from functools import partial
from math import inf

from pygame import FRect

from game.kit.io.actions import Action, Pointer, Touch
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, footer
from game.kit.widgets.dialog import cancel
from game.play.ending import Ending
from game.play.match.game import Match
from game.play.match.point import FLIGHT_SECONDS, Point
from game.play.match.score import Score, Side
from game.play.match.turning import Turning
from game.play.moves import Move, MoveKind, Outcome
from game.scenes.match import beats, words
from game.scenes.match.areas import areas_in
from game.scenes.match.cast import colour_of
from game.scenes.match.court_view import NEARLY_OUT_SECONDS
from game.scenes.match.point_view import PointView, court_board
from game.scenes.match.scoreboard import draw_scoreboard
from game.session.sitting import Sitting
from game.shell.context import Context
from game.shell.round.scene import RoundScene
from game.shell.routes import MatchEnd, Topic, Tryout

ENDING_SECONDS = 3.2
GAME_CALL_SECONDS = 1.4  # after the shot that wins one
PAUSE_WIDTH = 136


class MatchScene(RoundScene[Match]):
    topic = Topic.MATCH
    seconds_to_take_in = FLIGHT_SECONDS

    def __init__(self, context: Context, sitting: Sitting[Match]) -> None:
        super().__init__(context, sitting)
        self.view: PointView | None = None  # until the first point is dealt
        self._seconds_left = inf

    @property
    def title(self) -> str:
        return words.title(self.round, self._score_shown)

    @property
    def _score_shown(self) -> Score:
        """A point counts on screen once its ball has landed."""
        flying = self.view and self.view.last_ball_flies
        return self.round.score_at_serve if flying else self.round.score

    @property
    def notice_area(self) -> FRect:
        return self._areas.caption

    @property
    def turn(self) -> object:
        return self.view.turn if self.view else None

    @property
    def _turning(self) -> Turning | None:
        return self.view.turning if self.view else None

    @property
    def is_spent(self) -> bool:
        """The turning shot of the last point is shown too."""
        return self.round.over and not self._has_a_turning

    @property
    def _has_a_turning(self) -> bool:
        point = self.round.point
        return bool(point and point.rally.call and point.turning and self.round.resigned is None)

    def layout(self) -> None:
        self._areas = areas_in(self.canvas.rect)
        point = self.round.point
        court = point.rally.court if point else self.round.court
        self.board = court_board(self.context, court, self._areas.court)
        self._show(point)

    def _show(self, point: Point | None) -> None:
        self.effects.clear()
        if self.view and self.view.point is point:
            self.view.board = self.board
        elif point:
            names = self.round.sides.names
            self.view = PointView(self.context, self.effects, self.board, point, names, self.play)

    # Following the match.

    def play(self, move: Move) -> Outcome | None:
        outcome = super().play(move)
        if self.round.has_taught:
            self.context.change(match_taught=True)
        return outcome

    def time_passed(self) -> bool:
        match, point = self.round, self.round.point
        if self.dialog:
            return False
        if point and (self.view is None or self.view.point is not point):
            if point.rally.court.puzzle is self.board.puzzle:
                self._show(point)
            else:
                self.layout()
            self._announce(point)
        if self.view:
            self.view.follow()
        return match.is_waiting_for_a_deal or (point is not None and self._clock_moved(point))

    def _announce(self, point: Point) -> None:
        match, rally, theme = self.round, point.rally, self.canvas.theme
        self.effects.ripple(self.board.position(rally.ball), colour_of(theme, rally.to_play))
        if stake := words.stake(match.score):
            self.context.sound(Cue.GAME_POINT)
            beats.call(self.effects, self.board, rally, stake, theme.warning)
        elif match.score.points == (0, 0) and match.game > 0:
            self.context.sound(Cue.LEVEL_UP)
            beats.call(self.effects, self.board, rally, "New court", theme.text)

    def _clock_moved(self, point: Point) -> bool:
        left = point.seconds_left(point.rally.to_play, self.round.clock.elapsed)
        before, self._seconds_left = self._seconds_left, left
        if left == inf or not point.awaits_player:
            return False
        ticked = before == inf or left // 1 != before // 1
        if ticked and left < NEARLY_OUT_SECONDS:
            self.context.sound(Cue.TICK)
        return self.context.motion or ticked

    def animate(self, seconds: float) -> bool:
        moved = super().animate(seconds)
        match, view = self.round, self.view
        if view is None:
            return moved
        before, cheer = view.since_shot, beats.POINT_CHEER
        if match.game_just_ended:
            cheer = beats.MATCH_CHEER if match.over else beats.GAME_CHEER
        moved = view.animate(seconds, cheer) or moved
        if before < GAME_CALL_SECONDS <= view.since_shot and match.game_just_ended:
            rally, text = view.point.rally, "Game and match!" if match.over else "Game!"
            colour = colour_of(self.canvas.theme, rally.to_play.other)
            beats.call(self.effects, self.board, rally, text, colour)
        return moved

    def play_ending(self) -> float:
        if self.round.resigned is not None:
            return 0
        return inf if self._has_a_turning else ENDING_SECONDS

    def results(self, ending: Ending[Match]) -> MatchEnd:
        return MatchEnd(ending.round)

    # Input.

    def own_buttons(self) -> list[Button]:
        toolbar, buttons = self._areas.toolbar, []
        if self._turning:
            label = "See the result" if self.round.over else "Next point"
            try_it = Button(
                "Try it from here", self.opener(Tryout(self.round, self._turning)), Action.RETRY
            )
            buttons = footer(
                self.context,
                toolbar,
                [Button(label, self._go_on, Action.SELECT, primary=True), try_it],
            )
        elif self.view and self.view.point.drill and self.view.point.waits_for_a_press:
            go_on = Button("Go on", self._go_on, Action.SELECT, primary=True)
            buttons = footer(self.context, toolbar, [go_on])
        if self.round.over:
            return buttons
        place = FRect(toolbar.right - PAUSE_WIDTH, toolbar.y, PAUSE_WIDTH, toolbar.h)
        return [*buttons, self.pause_button().at(place)]

    def _go_on(self) -> None:
        """From the end of a point to its turning shot, and from there to what follows."""
        if self.view and self._has_a_turning and not self._turning:
            self.view.rewind()
        elif self.round.over:
            self.replace(MatchEnd(self.round))
        else:
            self.round.go_on()

    def pause_choices(self) -> list[Button]:
        return [Button("Resign", self._ask_to_resign)]

    def _ask_to_resign(self) -> None:
        def resignation(label: str, side: Side) -> Button:
            return Button(label, partial(self.play, Move(MoveKind.RESIGN, (int(side),))))

        choices, names = [resignation("Resign", Side.HOME)], self.round.sides.names
        if self.round.rival is None:
            choices = [resignation(f"{names[side]} resigns", side) for side in Side]
        text = "The match ends here, and counts as lost."
        self.ask("Resign?", text, [*choices, cancel("Play on")], focus=len(choices))

    def cancel_gesture(self) -> bool:
        return self.view is not None and self.view.cancel_gesture()

    def on_pointer(self, event: Pointer) -> None:
        if self.view is None:
            return
        if not self.view.point.rally.call:
            self.view.on_pointer(event)
        elif event.touch is Touch.DOWN and not self._turning:
            self._go_on()

    def on_action(self, action: Action) -> None:
        is_between_points = self.view is not None and self.view.point.rally.call is not None
        leaves_the_last_point = self.round.over and action in (Action.BACK, Action.CANCEL)
        if is_between_points and (action in (Action.SELECT, Action.ADD) or leaves_the_last_point):
            self._go_on()
        elif self.round.over or action is Action.RETRY:  # a match is resigned, not begun again
            return
        elif not (self.view and self.view.on_action(action)):
            super().on_action(action)

    def draw(self) -> None:
        canvas, match, view = self.canvas, self.round, self.view
        draw_scoreboard(canvas, self._areas.header, match, self._score_shown)
        if self.hidden:
            canvas.panel(self.board.rect, canvas.theme.panel, 16)
        elif view is None:
            self.board.show(None, missed=False, letters=False)
        else:
            view.draw(match.clock.elapsed)
            view.draw_caption(self._areas.caption, words.award(match, view.point))
