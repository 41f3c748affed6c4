"""The five rivals. They see the same board as the player, and have the same shot clock."""

from math import inf
from random import Random
from typing import NamedTuple

from game.play.match.court import box_between, in_line
from game.play.match.foresight import best_shots
from game.play.match.rally import Rally
from game.puzzle.answer import sizer
from game.puzzle.figure import Node

HURRY = 0.45  # the share of a short clock that a rival means to use
UNEVENNESS = 0.3  # a moment's thought is longer or shorter by up to this share


class Plan(NamedTuple):
    seconds: float  # of thought; if that is more than the clock allows, the shot is late
    corner: Node


class Rival:
    key: str  # of its portrait
    name: str
    manner: str
    weakness: str
    trouble = ""  # what the caption says when it is in trouble
    shot_clock: float  # seconds, for both sides
    seconds: float  # that it usually thinks
    foresight: int  # in shots
    hesitation = 2.0  # it thinks so many times as long when in trouble

    def sees(self, rally: Rally, shot: Node) -> bool:
        return True

    def liking(self, rally: Rally, shot: Node) -> float:
        """Of the shots that look equally good, it plays one that it likes most."""
        return 0

    def in_trouble(self, rally: Rally) -> bool:
        """Whether this shot plays on its weakness."""
        return False

    def chance_of_error(self, rally: Rally) -> float:
        return 0.015

    def plan(self, rally: Rally, allowed: float, random: Random) -> Plan:
        seconds = min(self.seconds, HURRY * allowed)
        if self.in_trouble(rally):
            seconds *= self.hesitation
        seconds *= random.uniform(1 - UNEVENNESS, 1 + UNEVENNESS)
        seen = [shot for shot in rally.shots if self.sees(rally, shot)]
        if not seen or random.random() < self.chance_of_error(rally):
            near_misses = _near_misses(rally)
            if near_misses:
                return Plan(seconds, random.choice(near_misses))
        if not seen:
            return Plan(inf, rally.ball)
        shots = best_shots(rally, seen, self.foresight)
        random.shuffle(shots)
        return Plan(seconds, max(shots, key=lambda shot: self.liking(rally, shot)))


def _near_misses(rally: Rally) -> list[Node]:
    """The wrong corners that look most like shots: those with the fewest gaps in their sides."""
    gaps = {
        corner: len(rally.court.gaps(box_between(rally.ball, corner)))
        for corner in rally.free_corners
        if corner not in rally.court.shots[rally.ball] and not in_line(rally.ball, corner)
    }
    return [corner for corner, count in gaps.items() if count == min(gaps.values())]


def _size(rally: Rally, shot: Node) -> int:
    """In regions."""
    return sizer(rally.court.figure)(box_between(rally.ball, shot))


class BallMachine(Rival):
    key, name = "machine", "Ball Machine"
    manner = "It fires anywhere, and never plans."
    weakness = "It overheats in a long rally. Just keep the ball in play."
    trouble = "The Ball Machine is overheating."
    shot_clock, seconds, foresight = 15, 0.9, 0
    hesitation = 1.5
    COOL_SHOTS, HEAT_PER_SHOT = 3, 0.2

    def in_trouble(self, rally: Rally) -> bool:
        return rally.length > self.COOL_SHOTS

    def chance_of_error(self, rally: Rally) -> float:
        return self.HEAT_PER_SHOT * max(0, rally.length - self.COOL_SHOTS)


class Mole(Rival):
    key, name = "mole", "Mole"
    manner = "It digs along in short steps."
    weakness = "It cannot see big rectangles. Leave it only those."
    trouble = "The Mole has only big rectangles left, and cannot see them."
    shot_clock, seconds, foresight = 12, 1.1, 1
    LARGEST_SEEN = 3  # regions

    def in_trouble(self, rally: Rally) -> bool:
        return not any(self.sees(rally, shot) for shot in rally.shots)

    def sees(self, rally: Rally, shot: Node) -> bool:
        return _size(rally, shot) <= self.LARGEST_SEEN

    def liking(self, rally: Rally, shot: Node) -> float:
        return -_size(rally, shot)


class Crab(Rival):
    key, name = "crab", "Crab"
    manner = "It scuttles to the sidelines, and looks before it hits."
    weakness = "It is slow at inner corners. Send it there when the clock is short."
    trouble = "The Crab is slow at an inner corner."
    shot_clock, seconds, foresight = 9, 1.1, 2
    hesitation = 4.4

    def liking(self, rally: Rally, shot: Node) -> float:
        return 0 if rally.court.is_inner(shot) else 1

    def in_trouble(self, rally: Rally) -> bool:
        return rally.court.is_inner(rally.ball)


class Fox(Rival):
    key, name = "fox", "Fox"
    manner = "It is quick, and drives you into corners with few ways out."
    weakness = "It panics when it has only one shot. Corner it first."
    trouble = "The Fox has only one shot, and it panics."
    shot_clock, seconds, foresight = 8, 0.7, 3
    PANIC = 0.25  # the chance of an error

    def in_trouble(self, rally: Rally) -> bool:
        return len(rally.shots) == 1

    def liking(self, rally: Rally, shot: Node) -> float:
        ways_out = set(rally.court.shots[shot]).intersection(rally.free_corners)
        return -len(ways_out)

    def chance_of_error(self, rally: Rally) -> float:
        return self.PANIC if self.in_trouble(rally) else 0.01


class Owl(Rival):
    key, name = "owl", "Owl"
    manner = "The champion looks six shots ahead."
    weakness = "It always plays its biggest safe rectangle, so you can see it coming."
    shot_clock, seconds, foresight = 7, 1.5, 6

    def liking(self, rally: Rally, shot: Node) -> float:
        return _size(rally, shot)


RIVALS = (BallMachine(), Mole(), Crab(), Fox(), Owl())
