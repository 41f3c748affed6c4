"""The search as pseudocode. Each line on screen stands beside the statement that it means.

The statements are Python, indented as the lines are. A test runs them, and must get the
engine's finds in the engine's order. They may use these words:

    nodes, top_left_corners   in reading order
    neighbours(node)          to the east, south, west and north
    east_of(node)             the first of those
    ways_on(path, *swerves)   where these swerves lead from the path's end, as the path sees them
    weight_changes(path)      how often a flat edge and an upright one follow each other
    listed, duplicates        lists, empty at first
"""

from enum import Enum, auto
from typing import NamedTuple

from game.puzzle import Step, StepKind
from game.puzzle.steps import Obstacle


class Job(Enum):
    """What a line is for. Both listings have a line for most of these."""

    VISIT = auto()
    EACH_WAY = auto()
    COUNT_TURNS = auto()
    FOURTH_TURN = auto()
    CLOSED = auto()
    KEY = auto()
    NEW = auto()
    DUPLICATE = auto()
    ON_PATH = auto()
    DEEPER = auto()
    BACK_UP = auto()
    EACH_START = auto()
    FIRST_EDGE = auto()


class CodeLine(NamedTuple):
    job: Job
    indent: int
    text: str
    statement: str


# fmt: off
_VISIT = CodeLine(Job.VISIT, 0,
    "visit(path):",
    "def visit(path):")
_TEST_THE_WAY = (
    CodeLine(Job.COUNT_TURNS, 2,
        "turns = weight changes in path + next",
        "turns = weight_changes(path + [next])"),
    CodeLine(Job.FOURTH_TURN, 2,
        "if turns > 3: skip it",
        "if turns > 3: continue"),
    CodeLine(Job.CLOSED, 2,
        "else if next is the start and turns = 3:",
        "elif next == path[0] and turns == 3:"),
)
_GO_ON = (
    CodeLine(Job.ON_PATH, 2,
        "else if next is on the path: skip it",
        "elif next in path: continue"),
    CodeLine(Job.DEEPER, 2,
        "else: visit(path + next)",
        "else: visit(path + [next])"),
    CodeLine(Job.BACK_UP, 1,
        "back up",
        "return"),
)

FULL = (
    _VISIT,
    CodeLine(Job.EACH_WAY, 1,
        "for next = right turn, ahead, left turn:",
        "for next in ways_on(path, RIGHT, AHEAD, LEFT):"),
    *_TEST_THE_WAY,
    CodeLine(Job.KEY, 3,
        "key = the path's letters, sorted",
        "key = sorted(path)"),
    CodeLine(Job.NEW, 3,
        "if key is not in the list: add it",
        "if key not in listed: listed.append(key)"),
    CodeLine(Job.DUPLICATE, 3,
        "else: it is a duplicate",
        "else: duplicates.append(key)"),
    *_GO_ON,
    CodeLine(Job.EACH_START, 0,
        "for start = each node:",
        "for start in nodes:"),
    CodeLine(Job.FIRST_EDGE, 1,
        "for each neighbour: visit(start + it)",
        "for it in neighbours(start): visit([start, it])"),
)
SHORT = (
    _VISIT,
    CodeLine(Job.EACH_WAY, 1,
        "for next = right turn, ahead:",
        "for next in ways_on(path, RIGHT, AHEAD):"),
    *_TEST_THE_WAY,
    CodeLine(Job.NEW, 3,
        "add the path's sorted letters to the list",
        "listed.append(sorted(path))"),
    *_GO_ON,
    CodeLine(Job.EACH_START, 0,
        "for start = each top-left corner:",
        "for start in top_left_corners:"),
    CodeLine(Job.FIRST_EDGE, 1,
        "visit(start + the node east of it)",
        "visit([start, east_of(start)])"),
)
# fmt: on

_AT_A_DEAD_END = {
    Obstacle.FOURTH_TURN: Job.FOURTH_TURN,
    Obstacle.ON_PATH: Job.ON_PATH,
    Obstacle.NO_WAY_ON: Job.EACH_WAY,
}
_OTHERWISE = {
    StepKind.ADVANCE: (Job.DEEPER, Job.EACH_WAY, Job.VISIT),
    StepKind.TURN: (Job.COUNT_TURNS, Job.DEEPER, Job.EACH_WAY, Job.VISIT),
    StepKind.BACKTRACK: (Job.BACK_UP,),
    StepKind.NEW: (Job.NEW, Job.CLOSED, Job.KEY),
    StepKind.DUPLICATE: (Job.DUPLICATE, Job.CLOSED, Job.KEY),
}


def listing(short: bool) -> tuple[CodeLine, ...]:
    return SHORT if short else FULL


def is_opening(step: Step) -> bool:
    """Whether the step takes the first edge of a path."""
    return step.kind is StepKind.ADVANCE and len(step.path) == 2


def jobs_of(step: Step, is_new_start: bool) -> tuple[Job, ...]:
    """The lines that take effect in a step. The first tells most about it, and is the one lit."""
    if is_new_start:
        return Job.EACH_START, Job.FIRST_EDGE, Job.VISIT
    if is_opening(step):
        return Job.FIRST_EDGE, Job.VISIT
    if step.obstacle:
        return (_AT_A_DEAD_END[step.obstacle],)
    return _OTHERWISE[step.kind]
