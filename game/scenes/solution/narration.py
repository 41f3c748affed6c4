"""A plain caption for each step of the search: what just happened, and why."""

from game.play.wording import counted
from game.puzzle import StepKind
from game.puzzle.figure import Node
from game.puzzle.steps import Obstacle
from game.scenes.solution.playback import Playback


def narrate(playback: Playback, lettered: bool) -> str:
    """Where the board shows no letters, the caption gives directions in their place."""
    (_, step, _, duplicates), found = playback.moment, playback.found
    here, turns = step.path[-1], len(step.turns)

    def name(node: Node, otherwise: str) -> str:
        return node.label if lettered else otherwise

    start = name(step.path[0], "the ring")
    shape = step.rectangle.short_name if step.rectangle and lettered else "it"
    if step.kind is StepKind.NEW and not (playback.on_a_find or playback.hurrying):
        return f"Back at {start} with a new rectangle, but its sides differ, so it does not count."
    if playback.on_a_find:
        return (
            f"Back at {start} after three turns, with a key that is new:"
            f" {shape} is number {found:,}."
        )
    if playback.hurrying:
        met = (
            ""
            if playback.short
            else f", past {counted(duplicates, 'duplicate')} so far" * bool(duplicates)
        )
        return (
            f"The same steps, faster: go deeper, meet a dead end, back up. Now from {start}{met}."
        )
    if step.rectangle and duplicates == 1:
        return (
            "The same key, so the same rectangle: a duplicate. Each is met 8 times:"
            " from its 4 corners, and both ways round."
        )
    if step.rectangle:
        return f"Back at {start}, but the list has this key: {shape} is a duplicate."
    if step.other and step.obstacle is Obstacle.FOURTH_TURN:
        onto = f"from {here.label} to {step.other.label}" if lettered else way(here, step.other)
        return f"Dead end: going {onto} would be a fourth turn."
    if step.other and step.obstacle is Obstacle.ON_PATH:
        return f"Dead end: {name(step.other, 'the next point')} is already on the path."
    if step.obstacle:
        onward = "on clockwise" if playback.short else "on"
        return f"Dead end: no line leads {onward} from {name(here, 'here')}."
    if step.other:
        left = name(step.other, "that point")
        return (
            f"Nothing is left to try at {left}, so it leaves the stack:"
            f" back up to {name(here, 'the one before')}."
        )
    previous = step.path[-2]
    if len(step.path) == 2:
        onto = f"toward {here.label}" if lettered else f"going {way(previous, here)}"
        return f"Start at {start}, {onto}. The aim: get back with exactly three turns."
    weight = int(previous.x == here.x)
    move = f"At {previous.label}, try {here.label}" if lettered else f"Go {way(previous, here)}"
    if step.kind is StepKind.TURN:
        return (
            f"{move}: the weight changes from {1 - weight} to {weight},"
            f" so this is turn {turns} of 3."
        )
    return f"{move}: straight on, with the weight still {weight}."


def way(start: Node, end: Node) -> str:
    if start.y == end.y:
        return "right" if end.x > start.x else "left"
    return "down" if end.y > start.y else "up"
