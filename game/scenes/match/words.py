"""What the umpire and the captions say."""

from game.kit.io.actions import Action
from game.play.match.court import in_line
from game.play.match.game import COACHED_SHOTS, Match
from game.play.match.rally import Call, Rally
from game.play.match.score import Score, Side, Stake
from game.puzzle.figure import Node
from game.scenes.match.cast import name_of
from game.shell.context import Context

CALLS = {Call.WINNER: "Winner!", Call.OUT: "Out!", Call.LATE: "Too late!"}
ENDGAME_SHOTS = 6  # by then a player knows how to hit, and needs to know how to win


def title(match: Match) -> str:
    score, (home, away) = match.score, (name_of(match, side) for side in Side)
    games = f"{score.games[Side.HOME]}-{score.games[Side.AWAY]}"
    if match.over:
        return f"{home} v {away}: {games} in games"
    return f"{home} v {away}: {score.call(Side.HOME)}-{score.call(Side.AWAY)}, {games} in games"


def stake(score: Score) -> str:
    """Empty for an ordinary point."""
    stakes = {score.stake_for(side) for side in Side}
    if Stake.MATCH in stakes:
        return "Match point"
    if score.is_deuce:
        return "Deciding point"
    return "Game point" if Stake.GAME in stakes else ""


def award(match: Match) -> str:
    """What the point that has just ended won, and for whom."""
    winner = match.rally.to_play.other
    prize = "Point"
    if match.over:
        prize = "Game and match"
    elif match.game_just_ended:
        prize = "Game"
    if match.rival is None:
        return f"{prize} to {name_of(match, winner)}"
    if winner is Side.HOME:
        return f"{prize} to you"
    return f"{prize} to the {match.rival.name}"


def why_out(rally: Rally, corner: Node) -> str:
    if in_line(rally.ball, corner):
        return "That corner is in line with the ball, so it makes no rectangle."
    return "That is no rectangle: the dashed part is not drawn."


def why_it_ended(rally: Rally) -> str:
    if rally.missed_at:
        return why_out(rally, rally.missed_at)
    if rally.call is Call.LATE:
        return "The shot clock ran out. Here is a shot that was there."
    return "No shot is left: each rectangle from the ball ends on a crossed corner."


def turn(context: Context, match: Match) -> str:
    name = name_of(match, match.rally.to_play)
    if not match.awaits_player:
        return f"The {name} is thinking."
    whose = "Your shot" if match.rival else f"{name}'s shot"
    if match.rally.closed and match.rally.length <= 1:
        return f"{whose}. This point starts with some corners crossed out."
    if match.rally.length >= ENDGAME_SHOTS:
        return f"{whose}: try to leave no shot in reply."
    if context.using_mouse:
        return f"{whose}: click the far corner of a rectangle from the ball."
    key = context.key(Action.SELECT)
    return f"{whose}: aim at a rectangle's far corner, and press {key}."


def coaching(context: Context, match: Match) -> str:
    shots_made = COACHED_SHOTS - match.coached_shots
    if shots_made == 0 and context.using_mouse:
        return "Click the far corner."
    if shots_made == 0:
        return f"Move the ring to the far corner, and press {context.key(Action.SELECT)}."
    if shots_made == 1:
        return "Again: hit the ball across the rectangle."
    return "Now find a rectangle yourself. Crossed corners are used up."
