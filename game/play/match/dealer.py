"""Dealing a point: a few corners, on which the side to play has a win that it must find.

It changes one corner at a time, and keeps each change that meets no fewer of its wishes.
"""

from collections.abc import Collection, Generator, Iterator, Sequence

from game.play.match.court import Court, in_line
from game.play.match.rally import Deal
from game.play.match.rivals import Aim, Rival, Style
from game.play.match.score import Side
from game.play.match.solver import (
    Position,
    best_line,
    falls_to_the_rule,
    is_a_trap,
    is_solvable,
    tightest_shots,
    winning_shots,
    wins,
    wins_within,
)
from game.puzzle.dice import Dice
from game.puzzle.figure import Node

SPARE_CORNERS = 3, 5  # beyond those that the quickest win visits
FEWEST_SHOTS = 3
MOST_STARTS, CHANGES_PER_START = 60, 60
ANY_SIZE_EVERY = 5  # starts; a small or dense court has its best deals on few corners


class Dealer:
    def __init__(self, court: Court, aim: Aim, rival: Rival, dice: Dice) -> None:
        self._court = court
        self._aim = aim
        self._rival = rival
        self._dice = dice

    def search(self, dealt: Collection[Position]) -> Generator[None, None, Position]:
        """A position that is not among those `dealt`, or the best that the court seems to allow.

        It yields after each small piece of work, so that no frame need be held up.
        """
        best, best_merit = self._grown(1), 0
        for start in range(1, MOST_STARTS + 1):
            current, current_merit = self._grown(self._size_for(start)), 0
            for _ in range(CHANGES_PER_START):
                trial, merit = self._changed(current), 0
                for is_met in self._wishes(trial, dealt):
                    yield
                    if not is_met:
                        break
                    merit += 1
                else:
                    return trial
                if merit >= current_merit:
                    current, current_merit = trial, merit
                if merit > best_merit:
                    best, best_merit = trial, merit
        return best

    def _size_for(self, start: int) -> int:
        corners = 2 * self._aim.depth - 1 + self._dice.between(*SPARE_CORNERS)
        if start % ANY_SIZE_EVERY == 0:
            return self._dice.between(1, min(corners, len(self._court.shots) - 2))
        return corners

    def _wishes(self, trial: Position, dealt: Collection[Position]) -> Iterator[bool]:
        """The most important first. Each is worked out only if those before it are met."""
        shots, (depth, style) = trial.shots, self._aim
        yield trial not in dealt and is_solvable(trial) and wins(trial)
        yield 2 * len(winning_shots(trial)) <= len(shots)
        yield len(shots) >= FEWEST_SHOTS
        for fewer in range(1, depth):
            yield not wins_within(trial, fewer)
        yield wins_within(trial, depth)
        yield style is not Style.TRAP or is_a_trap(trial)
        yield style is not Style.PLAIN or falls_to_the_rule(trial)
        yield self._weakness_is_not_free(trial)
        yield _decoys(trial) >= 1
        yield bool(_serves_to(trial))
        yield _turns_without_a_choice(trial) <= depth // 3
        yield _decoys(trial) >= 2 or depth > 2  # a short point is mostly a matter of seeing

    def _weakness_is_not_free(self, trial: Position) -> bool:
        """Against this very rival too, half of the first shots lose, and a trap springs."""
        afters = [trial.after(shot) for shot in trial.shots]
        winning = [
            after.ball for after in afters if not wins(after) or _beats(self._rival, [after])
        ]
        if self._aim.style is Style.TRAP and set(winning).intersection(tightest_shots(trial)):
            return False
        return 2 * len(winning) <= len(trial.shots)

    def _grown(self, corners: int) -> Position:
        """So many free corners, each a shot away from the ball or from another."""
        trial = Position(self._court, self._dice.pick(self._court.serves), frozenset())
        for _ in range(corners):
            trial = self._with_one_more(trial)
        return trial

    def _with_one_more(self, trial: Position) -> Position:
        taken, shots = trial.free | {trial.ball}, self._court.shots
        near = [c for c in shots if c not in taken and not taken.isdisjoint(shots[c])]
        return trial._replace(free=trial.free | {self._dice.pick(near)}) if near else trial

    def _changed(self, trial: Position) -> Position:
        dropped = self._dice.pick(_in_order(trial.free))
        return self._with_one_more(trial._replace(free=trial.free - {dropped}))


def served_by_rival(position: Position, rival: Rival) -> Deal:
    """Its serve is the shot that leads there. If there is none, the player serves."""
    if not _serves_to(position):
        return Deal(position, Side.HOME)
    starts = [
        Position(position.court, corner, position.free | {position.ball})
        for corner in _serves_to(position)
    ]
    start = max(starts, key=lambda start: rival.liking(start, position.ball))
    return Deal(start, Side.AWAY, serve=position.ball)


def _serves_to(position: Position) -> list[Node]:
    """The corners out of play from which a serve could bring the ball to where it is."""
    return [corner for corner in position.court.shots[position.ball] if corner not in position.free]


def _in_order(corners: Collection[Node]) -> list[Node]:
    """A set's own order differs from run to run."""
    return sorted(corners, key=lambda corner: corner.number)


def _decoys(position: Position) -> int:
    """The corners in play that are out of line with the ball, yet make no rectangle with it."""
    no_shots = position.free.difference(position.shots)
    return sum(not in_line(position.ball, corner) for corner in no_shots)


def _beats(rival: Rival, faced: Sequence[Position]) -> bool:
    """Whether the player can win, when the rival has just been sent the last of these."""
    position = faced[-1]
    reply = rival.reply(faced) if position.shots else None
    if reply is None:
        return True
    ours = position.after(reply)
    return any(_beats(rival, [*faced, ours.after(shot)]) for shot in ours.shots)


def _turns_without_a_choice(position: Position) -> int:
    """Along the best line, the winner's turns on which no shot loses."""
    turns = 0
    for number, shot in enumerate(best_line(position)):
        if number % 2 == 0 and len(winning_shots(position)) == len(position.shots):
            turns += 1
        position = position.after(shot)
    return turns
