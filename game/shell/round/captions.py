"""The sentences under the board of a hunt."""

from typing import NamedTuple

from pygame import FRect

from game.kit.draw.canvas import Canvas
from game.kit.draw.layout import cut_bottom
from game.kit.draw.theme import Colour
from game.play.figure.hunt import FigureHunt, Hint
from game.play.hunt import Hunt
from game.play.moves import Outcome, Verdict
from game.play.wording import counted
from game.puzzle.figure import Node
from game.puzzle.rectangle import rectangle_at

HELPED = "Helped: sets no record"
NO_RECTANGLE = "No rectangle joins those corners: a side is not drawn."
NOTHING_PICKED = "Pick at least one region first."


class Caption(NamedTuple):
    text: str
    colour: Colour


def draw(canvas: Canvas, rect: FRect, captions: list[Caption], margin: float = 0) -> None:
    """The first two. The first keeps a margin at either end."""
    area = rect.inflate(0, -8)
    if len(captions) > 1:
        text, colour = captions[1]
        canvas.text(text, cut_bottom(area, 23), 17, colour, align="centre")
    if captions:
        text, colour = captions[0]
        canvas.text(text, area.inflate(-2 * margin, 0), 20, colour, align="centre")


def outcome(hunt: Hunt, outcome: Outcome) -> str:
    """It names no rectangle."""
    if refusal := outcome.refusal:
        return f"{refusal.reason} See the plus signs." if refusal.missing else refusal.reason
    if outcome.verdict is Verdict.NOT_ASKED:
        return f"A rectangle, but not one {hunt.goal.description(hunt.figure)}."
    if outcome.verdict is Verdict.DUPLICATE:
        return "You already have that one."
    if hunt.left:
        return f"{hunt.left} to go."
    return "You found them all!" if hunt.total > 1 else "Found it!"


def finished_corner(hunt: Hunt, node: Node, lettered: bool) -> str:
    how_many = counted(len(hunt.found_at[node]), hunt.goal.noun)
    if lettered:
        return f"Corner {node.label} is complete: {how_many}."
    return f"That corner is complete: {how_many}."


def corner(hunt: Hunt, node: Node, lettered: bool, total_shown: bool) -> str:
    name = f"corner {node.label}" if lettered else "this corner"
    count = len(hunt.found_at[node])
    if total_shown and not hunt.left_at(node):
        return f"You have all {count:,} from {name}."
    return f"{count:,} found from {name}. The ticks mark their far corners."


def total(hunt: Hunt, hint_key: str) -> str:
    return f"This figure has {counted(hunt.total, hunt.goal.noun)}. Press {hint_key} for a hint."


def hint_warning(costs_this_round: bool, hint_key: str) -> str:
    """This round may have nothing to lose, while another is waiting."""
    if not costs_this_round:
        return f"A hint marks each round on this figure as helped. Press {hint_key} again for one."
    return f"With a hint, this round sets no record. Press {hint_key} again for one."


def hint(hunt: FigureHunt, hint_key: str, lettered: bool, named: bool) -> str:
    if hunt.hinted is None:
        return ""
    start = hunt.hinted_corners[0]
    name = f"corner {start.label}" if lettered else "the ringed corner"
    if hunt.hint is Hint.CORNER:
        left = hunt.left_at(start)
        return f"Count by top-left corner: {left:,} still to find from {name}. {hint_key} for more."
    if hunt.hint is Hint.OPPOSITE:
        far = hunt.hinted_corners[1].label if lettered else "the other ring"
        return f"One runs from {name} across to {far}. {hint_key} for more."
    if named:
        letters = rectangle_at(hunt.figure, hunt.hinted).short_name
        return f"It is {letters}. Pick the regions inside the dashes, and add it."
    return "Here it is. Pick the regions inside the dashes, and add it."
