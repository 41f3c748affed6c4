"""The sound and the calls of a point. The racket climbs and the crowd swells with the rally."""

from game.board.board import Board
from game.kit.draw.effects import Effects
from game.kit.draw.theme import Colour
from game.kit.io.sound import Cue
from game.play.match.point import Point
from game.play.match.rally import Call, Rally
from game.scenes.match import words
from game.scenes.match.cast import colour_of
from game.shell.context import Context

CROWD_WAKES_AT = 2  # shots
PITCHES_PER_SHOT = 2
CALL_SECONDS = 1.0  # no longer than the wait before a serve, so a call hides no live corner
POINT_CHEER, GAME_CHEER, MATCH_CHEER = range(3)


def shot(context: Context, effects: Effects, rally: Rally) -> None:
    effects.clear_words()
    if rally.call not in (Call.LATE, Call.WEAKNESS):
        context.sound(Cue.HIT, PITCHES_PER_SHOT * rally.length)
    if rally.length >= CROWD_WAKES_AT and not rally.call:
        context.sound(Cue.CROWD, rally.length - CROWD_WAKES_AT)


def landing(context: Context, effects: Effects, board: Board, point: Point, cheer: int) -> None:
    rally, theme = point.rally, board.canvas.theme
    if rally.winner is None:
        context.sound(Cue.BOUNCE)
        return
    colour = colour_of(theme, rally.winner)
    if rally.call in (Call.WINNER, Call.WEAKNESS):
        effects.burst(board.position(rally.ball), [colour, theme.text], 40, 320, 0.9)
    else:
        context.sound(Cue.OUT)
    call(effects, board, rally, words.call(point), colour)
    if point.rival and rally.winner is point.rivals_side:
        context.sound(Cue.GROAN)
        return
    context.sound(Cue.CHEER, cheer)
    if cheer == MATCH_CHEER:
        effects.confetti(board.canvas, board.rect)


def call(effects: Effects, board: Board, rally: Rally, text: str, colour: Colour) -> None:
    """In the middle of the half, upper or lower, that the ball is not in."""
    _, ball_y = board.position(rally.missed_at or rally.ball)
    offset = board.rect.h / 5 if ball_y < board.rect.centery else -board.rect.h / 5
    at = board.rect.centerx, board.rect.centery + offset
    effects.pop("call", text, at, 76, colour, CALL_SECONDS)
