"""A match on the round screen: aiming and hitting, and the sound and calls that follow."""

from math import inf, sin, tau

from pygame import FRect

from game.board.board import Board
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import MARGIN, around, cut_bottom, cut_left, cut_right, cut_top, is_tall
from game.kit.io.actions import DIRECTIONS, Action, Pointer, Touch
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button
from game.play.ending import Ending
from game.play.match.game import COACHED_SHOTS, FLIGHT_SECONDS, Match
from game.play.match.ladder import rung_name
from game.play.match.rally import Call
from game.puzzle.figure import Node
from game.scenes.match import beats, words
from game.scenes.match.aim import aimed
from game.scenes.match.cast import colour_of
from game.scenes.match.court_view import GOOD_SHOT_AFTER, NEARLY_OUT_SECONDS, CourtView
from game.scenes.match.scoreboard import draw_scoreboard
from game.session.sitting import Sitting
from game.shell.context import Context
from game.shell.round.scene import RoundScene
from game.shell.routes import MatchEnd, Topic

ENDING_SECONDS = 3.2
SETTLED_SECONDS = 2  # after a shot, nothing of it moves any more
CORNER_GAP = 56  # so that the ball's clock covers no other corner
PAUSE_WIDTH = 136


class MatchScene(RoundScene[Match]):
    topic = Topic.MATCH
    seconds_to_take_in = FLIGHT_SECONDS

    def __init__(self, context: Context, sitting: Sitting[Match]) -> None:
        super().__init__(context, sitting)
        self._rally = self.round.rally
        self._seen = (self._rally.length, self._rally.call)
        self._since_shot = inf  # seconds
        self._aim: Node | None = None  # the corner under the pointer or the keys' ring
        self._dragging = False
        self._refused: Node | None = None  # a wrong corner that the coach let pass
        self._seconds_left = inf
        self._time = 0.0

    @property
    def title(self) -> str:
        return words.title(self.round)

    @property
    def notice_area(self) -> FRect:
        return self._caption

    @property
    def turn(self) -> object:
        rally = self.round.rally
        return rally, rally.length, rally.call

    @property
    def board(self) -> Board:
        return self.view.board

    def layout(self) -> None:
        self.effects.clear()
        canvas = self.canvas
        body = canvas.rect.inflate(-2 * MARGIN, -28)
        if is_tall(canvas.rect):
            body = around(body.center, body.w, 0.9 * body.w)
        self._header = cut_top(body, 80, 12)
        self._caption = cut_bottom(body, 48, 12)
        self._pause = cut_right(self._caption, PAUSE_WIDTH, 12)
        cut_left(self._caption, PAUSE_WIDTH, 12)  # so that it is centred under the court
        puzzle, area = self._rally.court.puzzle, body.inflate(-96, -84)
        self.view = CourtView(Board(canvas, puzzle, body, area, CORNER_GAP), self.round)

    def own_buttons(self) -> list[Button]:
        return [self.pause_button().at(self._pause)]

    # Following the match.

    def refresh(self) -> None:
        """Mark whatever has happened since last time, whoever made it happen."""
        rally = self.round.rally
        if rally is not self._rally:
            self._rally, self._since_shot = rally, inf
            self.layout()
            beats.serve(self, self.board)
        elif self._seen != (rally.length, rally.call):
            self._since_shot = 0
            beats.shot(self, self.board)
        else:
            return
        self._seen = (rally.length, rally.call)
        self._refused, self._dragging = None, False
        if not self.context.using_mouse:
            self._aim = None

    def time_passed(self) -> bool:
        match = self.round
        self.refresh()
        if self.dialog or match.rally.call:
            return False
        before, left = self._seconds_left, match.allowed - match.seconds_used
        self._seconds_left = left
        if left == inf:
            return False
        if match.awaits_player and left < NEARLY_OUT_SECONDS + 1 and left // 1 < before // 1:
            self.context.sound(Cue.TICK)
        return self.context.motion or left // 1 != before // 1

    def animate(self, seconds: float) -> bool:
        before = self._since_shot
        self._since_shot += seconds
        self._time += seconds
        if before < FLIGHT_SECONDS <= self._since_shot:
            beats.landing(self, self.board)
        if before < SETTLED_SECONDS <= self._since_shot and self.round.game_just_ended:
            beats.game(self, self.board)
        ring_pulses = self._far_corner_shown and self.context.motion and self.context.focused
        return super().animate(seconds) or before < SETTLED_SECONDS or ring_pulses

    def play_ending(self) -> float:
        return ENDING_SECONDS

    def results(self, ending: Ending[Match]) -> MatchEnd:
        return MatchEnd(ending.round)

    # Input.

    def _name(self, corner: Node | None) -> None:
        match = self.round
        if corner is None or not match.awaits_player:
            return
        if move := match.move_for(corner):
            self.play(move)
            self.refresh()
            if match.has_taught:
                self.context.change(match_taught=True)
        elif corner in match.rally.free_corners:
            self._refused = corner
            self.context.sound(Cue.DUPLICATE)

    def _go_on(self) -> None:
        if move := self.round.move_to_go_on():
            self.play(move)
            self.refresh()

    def _move_ring(self, direction: tuple[int, int]) -> None:
        """It sets out from the ball, unless it is in view on a free corner."""
        rally = self.round.rally
        free = rally.free_corners
        start = self._aim if self._aim and self._aim in free else rally.ball
        self._aim = aimed(self.board, start, free, direction)

    def cancel_gesture(self) -> bool:
        was_dragging, self._dragging = self._dragging, False
        return was_dragging

    def on_pointer(self, event: Pointer) -> None:
        """A corner is named as the button goes down, or as a drag from the ball ends."""
        rally, corner = self.round.rally, self.view.corner_at(event.at)
        self._aim = corner
        if event.touch is Touch.DOWN and rally.call:
            self._go_on()
        elif event.touch is Touch.DOWN and corner is rally.ball:
            self._dragging = self.round.awaits_player
        elif event.touch is Touch.DOWN or (event.touch is Touch.UP and self.cancel_gesture()):
            self._name(corner)
        elif event.touch is Touch.SECOND_DOWN:
            self.cancel_gesture()

    def on_action(self, action: Action) -> None:
        rally = self.round.rally
        if action in DIRECTIONS:
            if self.round.awaits_player:
                self._move_ring(DIRECTIONS[action])
        elif action in (Action.SELECT, Action.ADD) and rally.call:
            self._go_on()
        elif action in (Action.SELECT, Action.ADD):
            self._name(self._aim)
        else:
            super().on_action(action)

    # Drawing.

    @property
    def _far_corner_shown(self) -> bool:
        return self.round.coached_shots == COACHED_SHOTS and self.round.awaits_player

    @property
    def _shot_shown(self) -> Node | None:
        """The coach's suggestion or, after a lost point, a shot that was there."""
        match, rally = self.round, self.round.rally
        if rally.call is Call.LATE or (rally.missed_at and self._since_shot >= GOOD_SHOT_AFTER):
            return match.plain_shot
        coaching = match.coached_shots > 1 and match.awaits_player and not self._refused
        return match.plain_shot if coaching and self._since_shot >= FLIGHT_SECONDS else None

    def _caption_text(self) -> str:
        match, rally = self.round, self.round.rally
        if self._refused:
            return words.why_out(rally, self._refused)
        if match.rival and match.rival_in_trouble:
            return match.rival.trouble
        if rally.missed_at and self._since_shot >= GOOD_SHOT_AFTER:
            return "Here is a shot that was there."
        if rally.call:
            return words.why_it_ended(rally)
        if match.coached_shots and match.awaits_player:
            return words.coaching(self.context, match)
        return words.turn(self.context, match)

    def draw(self) -> None:
        canvas, match, rally = self.canvas, self.round, self.round.rally
        theme = canvas.theme
        occasion = rung_name(match.rung) if match.rival else "Two players"
        draw_scoreboard(canvas, self._header, match, occasion)
        if self.hidden:
            canvas.panel(self.board.rect, theme.panel, 16)
            return
        since_shot, shown = self._since_shot, self._shot_shown
        if not self.context.motion and since_shot < GOOD_SHOT_AFTER:
            since_shot = GOOD_SHOT_AFTER - FLIGHT_SECONDS  # the ball is there at once
        self.view.draw(since_shot, shown, self._refused or rally.missed_at)
        if shown and (rally.call or self._far_corner_shown):
            pulse = 3 * sin(tau * self._time) if self.context.motion and not rally.call else 0
            self.view.draw_ring(shown, theme.accent, 26 + round(pulse))
        if match.awaits_player and self._aim and self._aim in rally.free_corners:
            self._draw_aim(self._aim)
        self._draw_caption()

    def _draw_aim(self, corner: Node) -> None:
        """It looks the same on every corner."""
        canvas, board = self.canvas, self.board
        if self._dragging:
            ends = [board.position(self.round.rally.ball), board.position(corner)]
            canvas.curve(ends, canvas.theme.text, 2)
        self.view.draw_ring(corner, canvas.theme.text)

    def _draw_caption(self) -> None:
        canvas, match, area = self.canvas, self.round, self._caption.copy()
        if match.rally.call:
            ink = colour_of(canvas.theme, match.rally.to_play.other)
            canvas.text(words.award(match), cut_top(area, 26), 22, ink, Weight.BLACK, "centre")
            canvas.text(self._caption_text(), area, 17, align="centre")
        else:
            canvas.text(self._caption_text(), area, 21, align="centre")
