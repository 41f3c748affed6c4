"""The names of the sounds."""

from enum import Enum, auto


class Cue(Enum):
    """In the order in which they are made: what is heard soonest comes first."""

    PICK = auto()
    UNPICK = auto()
    NEW = auto()
    DUPLICATE = auto()
    WRONG = auto()
    HIT = auto()  # the racket
    BOUNCE = auto()
    OUT = auto()
    HINT = auto()
    TICK = auto()
    CORNER = auto()
    SOLVED = auto()
    DRAINED = auto()
    CROWD = auto()  # a murmur, played again at every shot
    GROAN = auto()
    CHEER = auto()  # its steps are for a point, a game and the match
    CLEARED = auto()
    PULSE = auto()  # the beat of a run's last seconds
    GAME_POINT = auto()
    TIME_UP = auto()
    LEVEL_UP = auto()
    MEDAL = auto()
    BEST = auto()
    MATCH_WON = auto()
    MATCH_LOST = auto()

    @property
    def steps(self) -> int:
        """How many versions it has, each higher or bigger than the one before."""
        return _STEPS.get(self, 1)


_STEPS = {Cue.NEW: 8, Cue.HIT: 16, Cue.CROWD: 8, Cue.CHEER: 3, Cue.PULSE: 8}
