"""The sound and the calls of a match. The racket climbs and the crowd swells with the rally."""

from game.board.board import Board
from game.kit.draw.canvas import Position
from game.kit.draw.theme import Colour
from game.kit.io.sound import Cue
from game.play.match.game import Match
from game.play.match.rally import Call
from game.play.match.score import Side
from game.scenes.match import words
from game.scenes.match.cast import colour_of
from game.shell.round.scene import RoundScene

CROWD_WAKES_AT = 4  # shots
SHOTS_PER_SWELL = 2
CALL_SECONDS = 1.0  # no longer than the wait before a serve, so a call hides no live corner
POINT_CHEER, GAME_CHEER, MATCH_CHEER = range(3)


def serve(scene: RoundScene[Match], board: Board) -> None:
    match, theme = scene.round, board.canvas.theme
    scene.effects.clear()
    scene.effects.ripple(board.position(match.rally.ball), colour_of(theme, match.rally.server))
    if stake := words.stake(match.score):
        scene.context.sound(Cue.GAME_POINT)
        _call(scene, board, stake, theme.warning)
    elif match.score.points == (0, 0) and match.game > 0:
        scene.context.sound(Cue.LEVEL_UP)
        _call(scene, board, "New court", theme.text)


def shot(scene: RoundScene[Match], board: Board) -> None:
    rally = scene.round.rally
    scene.effects.clear_words()
    if rally.call is not Call.LATE:
        scene.context.sound(Cue.HIT, rally.length)
    if rally.length >= CROWD_WAKES_AT and not rally.call:
        scene.context.sound(Cue.CROWD, (rally.length - CROWD_WAKES_AT) // SHOTS_PER_SWELL)


def landing(scene: RoundScene[Match], board: Board) -> None:
    match = scene.round
    rally, theme, sound = match.rally, board.canvas.theme, scene.context.sound
    if rally.call is None:
        sound(Cue.BOUNCE)
        return
    winner = rally.to_play.other
    colour = colour_of(theme, winner)
    if rally.call is Call.WINNER:
        scene.effects.burst(board.position(rally.ball), [colour, theme.text], 40, 320, 0.9)
    else:
        sound(Cue.OUT)
    _call(scene, board, words.CALLS[rally.call], colour)
    if match.rival and winner is Side.AWAY:
        sound(Cue.GROAN)
    elif match.over:
        sound(Cue.CHEER, MATCH_CHEER)
        scene.effects.confetti(board.canvas, board.rect)
    else:
        sound(Cue.CHEER, GAME_CHEER if match.game_just_ended else POINT_CHEER)


def game(scene: RoundScene[Match], board: Board) -> None:
    """Follows the call of the point that has won a game."""
    match = scene.round
    colour = colour_of(board.canvas.theme, match.rally.to_play.other)
    _call(scene, board, "Game and match!" if match.over else "Game!", colour)


def _call(scene: RoundScene[Match], board: Board, text: str, colour: Colour) -> None:
    scene.effects.pop("call", text, _away_from_play(scene.round, board), 76, colour, CALL_SECONDS)


def _away_from_play(match: Match, board: Board) -> Position:
    """The middle of the half, upper or lower, that the ball is not in."""
    _, ball_y = board.position(match.rally.missed_at or match.rally.ball)
    offset = board.rect.h / 5
    if ball_y < board.rect.centery:
        return board.rect.centerx, board.rect.centery + offset
    return board.rect.centerx, board.rect.centery - offset
