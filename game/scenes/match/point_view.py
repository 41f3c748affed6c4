"""A point on screen: aiming and hitting, the ball's flight, and at last the turning shot."""

from collections.abc import Callable
from math import dist, inf

from pygame import FRect

from game.board.board import Board
from game.kit.draw.canvas import Position
from game.kit.draw.effects import Effects
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import cut_top
from game.kit.io.actions import DIRECTIONS, Action, Pointer, Touch
from game.kit.io.sound import Cue
from game.play.match.court import Court
from game.play.match.point import FLIGHT_SECONDS, Point
from game.play.match.rally import Call
from game.play.match.turning import Turning
from game.play.moves import Move
from game.puzzle.figure import Node
from game.scenes.match import beats, words
from game.scenes.match.aim import aimed
from game.scenes.match.cast import colour_of
from game.scenes.match.court_marks import draw_ring, draw_tag
from game.scenes.match.court_view import draw_point, lit_shot
from game.scenes.match.turning_view import draw_turning
from game.shell.context import Context

CORNER_GAP = 56  # so that the ball's clock covers no other corner
SETTLED_SECONDS = 1  # after a shot, nothing of it moves any more
REWIND_SECONDS = 2.4  # of seeing how a point ended, before going back to its turning shot


def court_board(context: Context, court: Court, rect: FRect) -> Board:
    return Board(context.canvas, court.puzzle, rect, rect.inflate(-96, -76), CORNER_GAP)


class PointView:
    def __init__(
        self,
        context: Context,
        effects: Effects,
        board: Board,
        point: Point,
        names: words.Names,
        play: Callable[[Move], object],
    ) -> None:
        self._context = context
        self._effects = effects
        self.board = board
        self.point = point
        self._rally = point.rally
        self._names = names
        self._play = play
        self._seen = self._rally.length, self._rally.call
        self.since_shot = inf  # seconds
        self._aim: Node | None = None  # the corner under the pointer or the keys' ring
        self._dragging = False
        self._refused: Node | None = None  # a corner that the warm-up would not take

    @property
    def turning(self) -> Turning | None:
        """Once it is on show."""
        if self._rally.call and self.since_shot >= REWIND_SECONDS:
            return self.point.turning
        return None

    @property
    def last_ball_flies(self) -> bool:
        """Whether the point is decided, but the player has yet to see the ball land."""
        was_hit = self._rally.call in (Call.WINNER, Call.OUT)
        return was_hit and self._context.motion and self.since_shot < FLIGHT_SECONDS

    @property
    def turn(self) -> object:
        return self._rally, self._rally.length, self._rally.call, self.turning

    def follow(self) -> None:
        """Mark the shot that has been made since last time, whoever made it."""
        if self._seen == (self._rally.length, self._rally.call):
            return
        self._seen = self._rally.length, self._rally.call
        self.since_shot, self._refused, self._dragging = 0, None, False
        if not self._context.using_mouse:
            self._aim = None
        beats.shot(self._context, self._effects, self._rally)

    def animate(self, seconds: float, cheer: int = beats.POINT_CHEER) -> bool:
        before, turning = self.since_shot, self.turning
        self.since_shot += seconds
        if before < FLIGHT_SECONDS <= self.since_shot:
            beats.landing(self._context, self._effects, self.board, self.point, cheer)
        return before < SETTLED_SECONDS or self.turning is not turning

    def rewind(self) -> None:
        """Go to the turning shot without waiting."""
        self.since_shot = max(self.since_shot, REWIND_SECONDS)
        self._effects.clear()

    # Input.

    def _name(self, corner: Node | None) -> None:
        if corner is None:
            return
        if move := self.point.move_for(corner):
            self._play(move)
            self.follow()
        elif self.point.awaits_player and corner in self._rally.free_corners:
            self._refused = corner
            self._context.sound(Cue.DUPLICATE)

    def _corner_at(self, at: Position) -> Node | None:
        """The reach is generous, but never spans a region."""
        corner = self.board.nearest_node(at)
        reach = max(18, min(34, 0.7 * self.board.view.tightest))
        return corner if dist(at, self.board.position(corner)) <= reach else None

    def cancel_gesture(self) -> bool:
        was_dragging, self._dragging = self._dragging, False
        return was_dragging

    def on_pointer(self, event: Pointer) -> None:
        """A corner is named as the button goes down, or as a drag from the ball ends."""
        self._aim = corner = self._corner_at(event.at)
        if event.touch is Touch.DOWN and corner is self._rally.ball:
            self._dragging = self.point.awaits_player
        elif event.touch is Touch.DOWN or (event.touch is Touch.UP and self.cancel_gesture()):
            self._name(corner)
        elif event.touch is Touch.SECOND_DOWN:
            self.cancel_gesture()

    def on_action(self, action: Action) -> bool:
        """Returns whether the action was used up."""
        if action in (Action.SELECT, Action.ADD):
            self._name(self._aim)
        elif action not in DIRECTIONS:
            return False
        elif self.point.awaits_player:
            # The ring sets out from the ball, unless it is in view on a free corner.
            free = self._rally.free_corners
            start = self._aim if self._aim and self._aim in free else self._rally.ball
            self._aim = aimed(self.board, start, free, DIRECTIONS[action])
        return True

    # Drawing.

    def draw(self, now: float) -> None:
        board, point, rally = self.board, self.point, self._rally
        theme = board.canvas.theme
        if self.turning:
            draw_turning(board, self.turning)
            return
        since_shot = self.since_shot
        if not self._context.motion:  # the ball is there at once
            since_shot = max(since_shot, SETTLED_SECONDS - 0.2)
        draw_point(board, point, now, since_shot, self._refused)
        if lit := lit_shot(point):
            draw_ring(board, lit, theme.accent, 28)
        if not point.awaits_player:
            return
        if point.rival is None and since_shot >= FLIGHT_SECONDS:
            draw_tag(board, rally.ball, self._names[rally.to_play], colour_of(theme, rally.to_play))
        if self._aim and self._aim in rally.free_corners:  # it looks the same on every corner
            if self._dragging:
                ends = [board.position(rally.ball), board.position(self._aim)]
                board.canvas.curve(ends, theme.text, 2)
            draw_ring(board, self._aim, theme.text)

    def draw_caption(self, area: FRect, award: str) -> None:
        """`award` heads it once the point is over."""
        if self.last_ball_flies:
            return
        canvas, point, rally = self.board.canvas, self.point, self._rally
        ink = canvas.theme.accent
        if self.turning:
            caption = words.about_the_turning(point, self.turning, self._names)
            ink = canvas.theme.warning
        elif rally.call:
            caption = words.Caption(award, words.why_it_ended(point))
            ink = colour_of(canvas.theme, rally.to_play.other)
        else:
            caption = words.turn(self._context, point, self._names)
        if self._refused:
            caption = caption._replace(text=words.why_refused(point, self._refused))
        rest = area.copy()
        if caption.heading:
            canvas.text(caption.heading, cut_top(rest, 26), 20, ink, Weight.BLACK, "centre")
        canvas.text(caption.text, rest, 19 if caption.heading else 21, align="centre")
