"""The rivals. Nothing that they do is left to chance, so a player can plan on it.

Each has a sort of position that troubles it. When it meets one too many in a point, it fails to
return the ball. That is a second way to win.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.play.match.court import box_between
from game.play.match.solver import Position, best_shots
from game.puzzle.answer import sizer
from game.puzzle.figure import Node


class Style(Enum):
    """How a deal stands to the rule of thumb, which is to leave the fewest ways out."""

    PLAIN = auto()  # the rule wins it
    TRAP = auto()  # the rule's first shot loses it
    ANY = auto()


class Aim(NamedTuple):
    """A sort of deal."""

    depth: int  # the shots that the quickest forced win takes
    style: Style = Style.PLAIN


class Rival:
    """As it stands, it plays perfectly and has no weakness."""

    key = ""  # under which its results are stored, and its portrait is listed
    name = "other side"
    manner = ""
    weakness = ""
    strain = ""  # the caption when it is in trouble, but gets the ball back
    downfall = ""  # and when it does not
    cry = ""  # the call of such a point
    patience = 0  # how many troubles it survives in a point
    home_court = "tennis"
    deals: Sequence[Aim] = ()  # the first opens a match, and then each is as likely
    bank = 0  # the player's seconds for a point
    seconds = 0.8  # that it thinks

    def troubled_by(self, position: Position) -> bool:
        return False

    def considers(self, position: Position) -> list[Node]:
        return best_shots(position, position.shots)

    def liking(self, position: Position, shot: Node) -> float:
        """Of the shots that it considers, it plays the one that it likes most."""
        return 0

    def troubles(self, faced: Sequence[Position]) -> int:
        return sum(map(self.troubled_by, faced))

    def reply(self, faced: Sequence[Position]) -> Node | None:
        """Given each ball that it has had to return in this point. None if it fails at the last."""
        if self.troubles(faced) > self.patience:
            return None
        position = faced[-1]
        return max(self.considers(position), key=lambda shot: self.liking(position, shot))


def size_of(position: Position, shot: Node) -> int:
    """In regions."""
    return sizer(position.court.figure)(box_between(position.ball, shot))


class BallMachine(Rival):
    key, name = "machine", "Ball Machine"
    manner = "It fires as far as it can, and never plans."
    weakness = "It overheats at its second return, so just keep the ball in play."
    strain = "The Ball Machine is hot. One more ball will finish it."
    downfall = "The Ball Machine has overheated."
    cry = "Overheated!"
    patience = 1
    deals = Aim(1), Aim(1), Aim(2)
    bank, seconds = 40, 0.6

    def troubled_by(self, position: Position) -> bool:
        return True

    def considers(self, position: Position) -> list[Node]:
        return position.shots

    def liking(self, position: Position, shot: Node) -> float:
        return size_of(position, shot)


class Mole(Rival):
    key, name = "mole", "Mole"
    manner = "It digs along in short steps."
    weakness = "It cannot see a rectangle of four regions or more. Leave it only those."
    downfall = "The Mole has only big rectangles left, and cannot see them."
    cry = "Unseen!"
    deals = Aim(1), Aim(2), Aim(2), Aim(2)
    bank = 40
    LARGEST_SEEN = 3  # regions

    def _seen(self, position: Position) -> list[Node]:
        return [shot for shot in position.shots if size_of(position, shot) <= self.LARGEST_SEEN]

    def troubled_by(self, position: Position) -> bool:
        return not self._seen(position)

    def considers(self, position: Position) -> list[Node]:
        return best_shots(position, self._seen(position))

    def liking(self, position: Position, shot: Node) -> float:
        return -size_of(position, shot)


class Crab(Rival):
    key, name = "crab", "Crab"
    manner = "It scuttles to the sidelines."
    weakness = "Send it to an inner corner twice in a point, and it is stranded."
    strain = "The Crab has been sent to one inner corner. A second will strand it."
    downfall = "The Crab is stranded at its second inner corner."
    cry = "Stranded!"
    patience = 1
    deals = Aim(2), Aim(3)
    bank = 45

    def troubled_by(self, position: Position) -> bool:
        return position.court.is_inner(position.ball)

    def liking(self, position: Position, shot: Node) -> float:
        return 0 if position.court.is_inner(shot) else 1


class Fox(Rival):
    key, name = "fox", "Fox"
    manner = "It sets traps: the shot that leaves the fewest ways out may lose."
    weakness = "Leave it only one way out twice in a point, and it panics."
    strain = "The Fox has been cornered once. Leave it one way out again, and it will panic."
    downfall = "The Fox is cornered a second time, and panics."
    cry = "Panic!"
    patience = 1
    home_court = "gallery"
    deals = Aim(3), Aim(3), Aim(3), Aim(2), Aim(4), Aim(3, Style.TRAP), Aim(3, Style.TRAP)
    bank, seconds = 50, 0.5

    def troubled_by(self, position: Position) -> bool:
        return len(position.shots) == 1

    def liking(self, position: Position, shot: Node) -> float:
        return -position.ways_out(shot)


class Owl(Rival):
    key, name = "owl", "Owl"
    manner = "It sets deep traps, and swoops across big rectangles."
    weakness = "It is long-sighted. Leave it only single regions twice in a point, and it misses."
    strain = "The Owl has been left only single regions once. Next time, it will miss."
    downfall = "The Owl has only single regions again, and they are too close for it."
    cry = "Too close!"
    patience = 1
    home_court = "bookcase"
    deals = Aim(4, Style.ANY), Aim(4), Aim(4), Aim(4), Aim(3, Style.TRAP), Aim(4, Style.TRAP)
    bank, seconds = 60, 1.1

    def troubled_by(self, position: Position) -> bool:
        return all(size_of(position, shot) == 1 for shot in position.shots)

    def liking(self, position: Position, shot: Node) -> float:
        return size_of(position, shot)


RIVALS = (BallMachine(), Mole(), Crab(), Fox(), Owl())  # from the foot of the ladder
