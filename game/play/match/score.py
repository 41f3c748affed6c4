"""The score of a match: love, 15, 30, 40, one deciding point at deuce, and two games to win."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

CALLS = ("0", "15", "30", "40")
POINTS_TO_WIN = len(CALLS)
GAMES_TO_WIN = 2


class Side(IntEnum):
    HOME = 0  # the player, or the first of two
    AWAY = 1

    @property
    def other(self) -> "Side":
        return Side.AWAY if self is Side.HOME else Side.HOME


class Stake(Enum):
    """What the next point can settle."""

    POINT = auto()
    GAME = auto()
    MATCH = auto()


Pair = tuple[int, int]  # by side


def _one_more(pair: Pair, side: Side) -> Pair:
    home, away = pair
    return (home + 1, away) if side is Side.HOME else (home, away + 1)


class Score(NamedTuple):
    games: Pair = (0, 0)
    points: Pair = (0, 0)  # in the present game

    def after(self, winner: Side) -> "Score":
        points = _one_more(self.points, winner)
        if points[winner] == POINTS_TO_WIN:
            return Score(_one_more(self.games, winner))
        return Score(self.games, points)

    @property
    def winner(self) -> Side | None:
        return next((side for side in Side if self.games[side] == GAMES_TO_WIN), None)

    def call(self, side: Side) -> str:
        return CALLS[self.points[side]]

    def stake_for(self, side: Side) -> Stake:
        won = self.after(side)
        if won.winner is side:
            return Stake.MATCH
        return Stake.POINT if won.games == self.games else Stake.GAME

    @property
    def is_deuce(self) -> bool:
        return min(self.points) == POINTS_TO_WIN - 1
