"""Shots that take a point of Match where a test wants it."""

from game.play.match.court import in_line
from game.play.match.rally import Call
from game.play.match.rivals import Rival
from game.play.match.solver import best_line


def best_shot(rally):
    return best_line(rally.position)[0]


def wrong_corner(rally):
    """One in play that makes no rectangle, and for want of a side if there is such a one."""
    wrong = [corner for corner in rally.free_corners if corner not in rally.shots]
    return next((corner for corner in wrong if not in_line(corner, rally.ball)), wrong[0])


def endings(rally, rival):
    """Each rally that this one can become against the rival, if nothing is hit out."""
    for shot in rally.shots:
        after = rally.rewound(rally.length)
        after.hit(shot)
        if not after.call:
            reply = rival.reply(after.returns_faced(after.to_play))
            after.hit(reply) if reply else after.fail(Call.WEAKNESS)
        yield from [after] if after.call else endings(after, rival)


def _shots_towards(point, is_wanted):
    rally = point.rally
    for ending in filter(is_wanted, endings(rally, point.rival or Rival())):
        return [position.ball for position in ending.positions[rally.length + 1 :: 2]]
    return None


def shots_to_a_weakness(point):
    """The player's, which make the rival's weakness bite. None if the deal has no such way."""
    return _shots_towards(point, lambda ending: ending.call is Call.WEAKNESS)


def shots_to_be_outplayed(point):
    """The player's, which are all in but lose the point. None if the deal has no such way."""
    return _shots_towards(point, lambda ending: ending.winner is not point.rally.to_play)
