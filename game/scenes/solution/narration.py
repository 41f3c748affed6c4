"""A plain caption for each step of the search: what just happened, and why."""

from game.play.wording import counted
from game.puzzle import Step, StepKind
from game.puzzle.figure import Node
from game.puzzle.steps import Obstacle
from game.scenes.solution.playback import Playback


def narrate(playback: Playback, lettered: bool) -> str:
    """Where the board shows no letters, the caption gives directions in their place."""
    step = playback.moment.step
    start = step.path[0].label if lettered else "the ring"
    if playback.hurrying and not playback.on_a_find:
        return _hurrying(playback, start)
    if step.rectangle:
        return _closing(playback, start, step.rectangle.short_name if lettered else "it")
    if step.obstacle:
        return _dead_end(step, playback.short, lettered)
    if step.other:
        return _backtrack(step.other, step.path[-1], lettered)
    if len(step.path) == 2:
        return _opening(step.path[0], step.path[1], lettered)
    return _advance(step, lettered)


def _hurrying(playback: Playback, start: str) -> str:
    same_steps = "The same steps, faster: go deeper, meet a dead end, back up."
    if playback.short or not playback.moment.duplicates:
        return f"{same_steps} Now from {start}."
    duplicates = counted(playback.moment.duplicates, "duplicate")
    return f"{same_steps} Now from {start}, past {duplicates} so far."


def _closing(playback: Playback, start: str, name: str) -> str:
    if playback.on_a_find:
        return (
            f"Back at {start} after three turns, with a key that is new:"
            f" {name} is number {playback.found:,}."
        )
    if playback.moment.step.kind is StepKind.NEW:
        return f"Back at {start} with a new rectangle, but its sides differ, so it does not count."
    if playback.moment.duplicates == 1:
        return (
            "The same key, so the same rectangle: a duplicate. Each is met 8 times:"
            " from its 4 corners, and both ways round."
        )
    return f"Back at {start}, but the list has this key: {name} is a duplicate."


def _dead_end(step: Step, short: bool, lettered: bool) -> str:
    here, blocked = step.path[-1], step.other
    if blocked and step.obstacle is Obstacle.FOURTH_TURN:
        if lettered:
            return f"Dead end: going from {here.label} to {blocked.label} would be a fourth turn."
        return f"Dead end: going {direction_name(here, blocked)} would be a fourth turn."
    if blocked and step.obstacle is Obstacle.ON_PATH:
        if lettered:
            return f"Dead end: {blocked.label} is already on the path."
        return "Dead end: the next point is already on the path."
    place = here.label if lettered else "here"
    if short:
        return f"Dead end: no line leads on clockwise from {place}."
    return f"Dead end: no line leads on from {place}."


def _backtrack(left: Node, here: Node, lettered: bool) -> str:
    old, new = (left.label, here.label) if lettered else ("that point", "the one before")
    return f"Nothing is left to try at {old}, so it leaves the stack: back up to {new}."


def _opening(start: Node, second: Node, lettered: bool) -> str:
    aim = "The aim: get back with exactly three turns."
    if lettered:
        return f"Start at {start.label}, toward {second.label}. {aim}"
    return f"Start at the ring, going {direction_name(start, second)}. {aim}"


def _advance(step: Step, lettered: bool) -> str:
    previous, here = step.path[-2:]
    if lettered:
        move = f"At {previous.label}, try {here.label}"
    else:
        move = f"Go {direction_name(previous, here)}"
    weight = edge_weight(previous, here)
    if step.kind is StepKind.TURN:
        return (
            f"{move}: the weight changes from {1 - weight} to {weight},"
            f" so this is turn {len(step.turns)} of 3."
        )
    return f"{move}: straight on, with the weight still {weight}."


def edge_weight(start: Node, end: Node) -> int:
    """Flat edges weigh 0 and upright ones 1."""
    return 0 if start.y == end.y else 1


def direction_name(start: Node, end: Node) -> str:
    if start.y == end.y:
        return "right" if end.x > start.x else "left"
    return "down" if end.y > start.y else "up"
