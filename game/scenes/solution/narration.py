"""A plain caption for each step of the search: what just happened, and why."""

from game.puzzle import StepKind
from game.puzzle.figure import Node
from game.puzzle.steps import Obstacle
from game.scenes.solution.playback import Playback


def narrate(playback: Playback, lettered: bool) -> str:
    """Where the board shows no letters, the caption gives directions in their place."""
    _, step, found, _ = playback.moment
    here, turns = step.path[-1], len(step.turns)

    def name(node: Node, otherwise: str) -> str:
        return node.label if lettered else otherwise

    start = name(step.path[0], "the ring")
    if step.rectangle and step.kind is StepKind.NEW:
        return (
            f"Back at {start} after three turns: {step.rectangle.short_name} is number {found:,}."
        )
    if playback.hurrying:
        if found == playback.trace.total and not playback.short:
            return "Only dead ends and duplicates are left, but the search must try them all."
        return f"Hurrying through the dead ends that start from {start}…"
    if step.rectangle:
        return f"Back at {start}, but {step.rectangle.short_name} is already listed: a duplicate."
    if step.other and step.obstacle is Obstacle.FOURTH_TURN:
        way = f"from {here.label} to {step.other.label}" if lettered else _way(here, step.other)
        return f"Dead end: going {way} would be a fourth turn."
    if step.other and step.obstacle is Obstacle.ON_PATH:
        return f"Dead end: {name(step.other, 'the next point')} is already on the path."
    if step.obstacle:
        onward = "on clockwise" if playback.short else "on"
        return f"Dead end: no line leads {onward} from {name(here, 'here')}."
    if step.other:
        left = name(step.other, "that point")
        return f"Nothing is left to try at {left}, so back up to {name(here, 'the one before')}."
    previous = step.path[-2]
    if len(step.path) == 2:
        way = f"toward {here.label}" if lettered else f"going {_way(previous, here)}"
        return f"Start at {start}, {way}. The aim: get back with exactly three turns."
    move = f"At {previous.label}, try {here.label}" if lettered else f"Go {_way(previous, here)}"
    if step.kind is StepKind.TURN:
        return f"{move}: a change of direction, so turn {turns} of 3."
    return f"{move}: straight on, so still {turns} of 3 turns."


def _way(start: Node, end: Node) -> str:
    if start.y == end.y:
        return "right" if end.x > start.x else "left"
    return "down" if end.y > start.y else "up"
