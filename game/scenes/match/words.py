"""What the umpire and the captions say."""

from typing import NamedTuple

from game.kit.io.actions import Action
from game.play.match.court import in_line
from game.play.match.game import Match
from game.play.match.point import Drill, Point
from game.play.match.rally import Call, Rally
from game.play.match.score import Score, Side, Stake
from game.play.match.turning import Turning
from game.puzzle.figure import Node
from game.shell.context import Context

CALLS = {Call.WINNER: "Winner!", Call.OUT: "Out!", Call.LATE: "Too late!"}

Names = tuple[str, str]


class Caption(NamedTuple):
    heading: str
    text: str


def title(match: Match, score: Score) -> str:
    home, away = match.sides.names
    games = f"{score.games[Side.HOME]}-{score.games[Side.AWAY]}"
    if match.over and score == match.score:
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


def mention(point: Point, names: Names, side: Side) -> str:
    """How a sentence refers to a side, other than at its start."""
    if point.rival is None:
        return names[side]
    return f"the {point.rival.name}" if side is point.rivals_side else "you"


def call(point: Point) -> str:
    assert point.rally.call
    if point.rival and point.rally.call is Call.WEAKNESS:
        return point.rival.cry
    return CALLS[point.rally.call]


def award(match: Match, point: Point) -> str:
    """What the point that has just ended won, and for whom."""
    if point.drill is Drill.FEWEST:
        return "The warm-up is over"
    if point.drill:
        return "That is a winner"
    winner = mention(point, match.sides.names, point.rally.to_play.other)
    if match.over:
        return f"Game and match to {winner}"
    return f"Game to {winner}" if match.game_just_ended else f"Point to {winner}"


def why_it_ended(point: Point) -> str:
    rally = point.rally
    if rally.missed_at:
        return why_out(rally, rally.missed_at)
    if rally.call is Call.LATE:
        return "The time for this point ran out."
    if point.rival and rally.call is Call.WEAKNESS:
        return point.rival.downfall
    return "There is no way out: no rectangle from the ball ends on a dot."


def why_out(rally: Rally, corner: Node) -> str:
    if in_line(rally.ball, corner):
        return "That corner is in line with the ball, so it makes no rectangle."
    return "That is no rectangle: the dashed part is not drawn."


def why_refused(point: Point, corner: Node) -> str:
    """In the warm-up, which takes only the right shot."""
    rally = point.rally
    if corner not in rally.shots:
        return why_out(rally, corner)
    ways = _ways_out(rally.position.ways_out(corner))
    if min(map(rally.position.ways_out, rally.shots)) == 0:
        return f"That would leave {ways}. Find the dot that leaves none."
    return f"That would leave {ways}. Find a dot that leaves fewer."


def _ways_out(how_many: int) -> str:
    return "one way out" if how_many == 1 else f"{how_many} ways out"


def turn(context: Context, point: Point, names: Names) -> Caption:
    rival, rally = point.rival, point.rally
    if rival and point.is_rivals_turn:
        if point.rival_in_trouble and not point.rival_will_fail:
            return Caption("", rival.strain)
        if point.rival_in_trouble:
            return Caption("", f"The {rival.name} is in trouble.")
        return Caption("", f"The {rival.name} {'is thinking' if rally.length else 'serves'}.")
    if point.drill:
        return _drill(context, point)
    if rival and rival.troubles(rally.returns_faced(point.rivals_side)):
        return Caption("", rival.strain)
    whose = "Your shot" if rival else f"{names[rally.to_play]}'s shot"
    if rally.positions[-1] == rally.deal.puzzle:
        return Caption("", f"{whose}. There is a way to win from here.")
    return Caption("", f"{whose}. Try to leave no way out.")


def _drill(context: Context, point: Point) -> Caption:
    if point.drill is Drill.HIT:
        how = "Click its far corner."
        if not context.using_mouse:
            how = f"Move the ring to its far corner, and press {context.key(Action.SELECT)}."
        return Caption("Hit the ball across a rectangle", how)
    if point.drill is Drill.WINNER:
        text = "Hit to a dot from which no rectangle reaches another dot."
        return Caption("Now find the winner yourself", text)
    if all(map(point.rally.position.ways_out, point.rally.shots)):
        text = "No shot wins at once. Each number counts the ways out from that dot."
        return Caption("Leave the fewest ways out", text)
    return Caption("Now finish it", "Hit to the dot that has no way out.")


def about_the_turning(point: Point, turning: Turning, names: Names) -> Caption:
    """What went wrong, and in one sentence why the other shot wins."""
    position, line = turning.rally.position, turning.line
    other = mention(point, names, turning.rally.to_play.other)
    ways, last = position.ways_out(line[0]), len(line)
    if ways == 0:
        why = f"Shot 1 would have won at once: it leaves {other} no way out."
    elif ways == 1:
        why = f"Shot 1 would have won: {other} must go to 2, and there is no way out of {last}."
    else:
        each = "both" if ways == 2 else f"all {ways}"
        why = f"Shot 1 would have won: {each} ways out of it lose, and the longest ends at {last}."
    return Caption(_what_went_wrong(turning, other), why)


def _what_went_wrong(turning: Turning, other: str) -> str:
    if turning.played is None:
        return "Time ran out here."
    if turning.was_out:
        return why_out(turning.rally, turning.played)
    ways = turning.rally.position.ways_out(turning.played)
    if ways == 1:
        return f"The shot played left only one way out, but that one wins for {other}."
    return f"The shot played left {ways} ways out, and gave {other} a win."
