"""A plain caption for each step of the search: what just happened, and why."""

from game.play.playback import Playback
from game.puzzle import StepKind
from game.puzzle.steps import Obstacle


def narrate(playback: Playback) -> str:
    _, step, found, _ = playback.moment
    start, here, turns = step.path[0].label, step.path[-1].label, len(step.turns)
    other = step.other.label if step.other else ""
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
    if step.obstacle is Obstacle.FOURTH_TURN:
        return f"Dead end: going from {here} to {other} would be a fourth turn."
    if step.obstacle is Obstacle.ON_PATH:
        return f"Dead end: {other} is already on the path."
    if step.obstacle:
        return f"Dead end: no line leads on {'clockwise ' * playback.short}from {here}."
    if step.kind is StepKind.BACKTRACK:
        return f"Nothing is left to try at {other}, so back up to {here}."
    previous = step.path[-2].label
    if len(step.path) == 2:
        return f"Start at {start}, toward {here}. The aim: get back with exactly three turns."
    if step.kind is StepKind.TURN:
        return f"At {previous}, try {here}: a change of direction, so turn {turns} of 3."
    return f"At {previous}, try {here}: straight on, so still {turns} of 3 turns."
