"""A plain caption for each step of the search, and how long it takes to read.

Right and left are always turns, as in the pseudocode. Directions are points of the compass.
"""

from typing import NamedTuple

from game.puzzle import Step, StepKind
from game.puzzle.figure import Node
from game.puzzle.steps import Obstacle
from game.puzzle.trace import Moment
from game.scenes.solution.listing import is_opening

GLANCE_SECONDS = 0.5  # to notice that the caption has changed
WORD_SECONDS = 0.3  # 200 words a minute
SKIMMING = "The same steps, faster."
_RIGHT_OF = {"north": "east", "east": "south", "south": "west", "west": "north"}


class Event(NamedTuple):
    """What a caption tells of."""

    moment: Moment
    short: bool  # whether this is the short search
    find: int | None  # the number in the list, from 1, of a new rectangle that counts
    old_start: Node | None  # the start that the search has just finished with
    is_dead_end: bool


def reading_seconds(caption: str) -> float:
    return GLANCE_SECONDS + WORD_SECONDS * len(caption.split())


def narrate(event: Event, lettered: bool) -> str:
    """Where the board shows no letters, the caption gives directions in their place."""
    step = event.moment.step
    if step.rectangle:
        return _closing(event, step.rectangle.short_name if lettered else "it", lettered)
    if step.obstacle:
        return _blocked(event, lettered)
    if step.other:
        return _backtrack(step.other, step.path[-1], lettered)
    if is_opening(step):
        return _opening(event, lettered)
    return _advance(step, lettered)


def _closing(event: Event, name: str, lettered: bool) -> str:
    step = event.moment.step
    start = step.path[0].label if lettered else "the ring"
    if event.find:
        return f"Back at {start} after three turns: {name} is number {event.find:,}."
    if step.kind is StepKind.NEW:
        return f"Back at {start}, but the sides differ, so it is no square."
    if event.moment.duplicates == 1:
        return "The same key: a duplicate.\nEach is met 8 times, from 4 corners, both ways round."
    return f"Back at {start}, but the list has this key: {name} is a duplicate."


def _blocked(event: Event, lettered: bool) -> str:
    step = event.moment.step
    here = step.path[-1]
    if step.other is None:
        place = here.label if lettered else "here"
        if event.short:
            return f"Dead end: no line leads on clockwise from {place}."
        return f"Dead end: no line leads on from {place}."
    skipped = step.other.label if lettered else f"the point to the {compass(here, step.other)}"
    if step.obstacle is Obstacle.FOURTH_TURN:
        skip = f"Skip {skipped}: that would be a fourth turn."
    else:
        skip = f"Skip {skipped}: it is already on the path."
    return f"{skip} This is a dead end." if event.is_dead_end else skip


def _backtrack(left: Node, here: Node, lettered: bool) -> str:
    if lettered:
        return f"Nothing is left to try at {left.label}: back up to {here.label}."
    return "Nothing is left to try there: back up one point."


def _opening(event: Event, lettered: bool) -> str:
    start, second = event.moment.step.path
    way = compass(start, second)
    if event.moment.number == 0:
        if lettered:
            return f"Start at {start.label}, toward {second.label}."
        return f"Start at the ring, going {way}."
    if event.old_start:
        if lettered:
            old = event.old_start.label
            return f"Every path from {old} has been tried, so start again at {start.label}."
        return "Every path from that start has been tried, so the ring moves on."
    if lettered:
        return f"Set out from {start.label} again, this time toward {second.label}."
    return f"Set out from the ring again, this time going {way}."


def _advance(step: Step, lettered: bool) -> str:
    before, corner, here = step.path[-3:]
    if step.kind is StepKind.ADVANCE:
        return f"Go straight on to {here.label}." if lettered else "Go straight on."
    is_right = _RIGHT_OF[compass(before, corner)] == compass(corner, here)
    side, turn = "right" if is_right else "left", len(step.turns)
    if lettered:
        return f"Turn {side} at {corner.label}. The weight changes: turn {turn} of 3."
    return f"Turn {side}. The weight changes: turn {turn} of 3."


def compass(start: Node, end: Node) -> str:
    if start.y == end.y:
        return "east" if end.x > start.x else "west"
    return "south" if end.y > start.y else "north"
