"""The words under the board: what just happened, a hint, or the next thing to learn."""

from game.kit.io.actions import Action
from game.play.hunt import Hint, Hunt
from game.play.round import Outcome, Verdict
from game.play.wording import counted
from game.puzzle.answer import sizer
from game.puzzle.figure import Node
from game.puzzle.geometry import Box
from game.puzzle.rectangle import rectangle_at
from game.shell.context import Context


def outcome_caption(
    hunt: Hunt, outcome: Outcome, lettered: bool, quick: bool, finished: Node | None
) -> str:
    if outcome.refusal:
        return outcome.refusal.reason + " See the plus signs." * bool(outcome.refusal.missing)
    if outcome.verdict is Verdict.PASSED:
        return answer_caption(hunt)
    if outcome.verdict is Verdict.ASIDE:
        return f"A rectangle, but not one{hunt.goal.which(hunt.figure)}."
    if outcome.rectangle is None:
        return f"Yes, {hunt.total}!"
    name = outcome.rectangle.short_name if lettered else "That one"
    if outcome.verdict is Verdict.DUPLICATE:
        return f"You already have {name if lettered else name.lower()}."
    if not hunt.left:
        return "You found them all!" if hunt.total > 1 else "Found it!"
    if quick:
        return f"{hunt.left} to go."
    if finished:
        corner = f"Corner {finished.label}" if lettered else "That corner"
        return f"{corner} is complete: {counted(len(hunt.found_at[finished]), hunt.goal.noun)}."
    return f"{name} is new. That makes {len(hunt.found):,}."


def answer_caption(hunt: Hunt) -> str:
    if hunt.guess is not None:
        return f"Not {hunt.guess}: there are {hunt.total}."
    return (
        "Here is the one that was left."
        if hunt.left == 1
        else f"Here are the {hunt.left} that were left."
    )


def corner_caption(hunt: Hunt, corner: Node, lettered: bool, total_shown: bool) -> str:
    name, count = (
        f"corner {corner.label}" if lettered else "this corner",
        len(hunt.found_at[corner]),
    )
    if total_shown and not hunt.left_at(corner):
        return f"You have all {count:,} from {name}."
    return f"{count:,} found from {name}. The ticks mark their far corners."


def hint_caption(context: Context, hunt: Hunt, lettered: bool) -> str:
    if hunt.hinted is None:
        return ""
    again = f" {context.key(Action.HINT)} for more."
    start, _, opposite, _ = (hunt.figure.node_at[point] for point in hunt.hinted.corners)
    corner = f"corner {start.label}" if lettered else "the ringed corner"
    if hunt.hint is Hint.CORNER:
        return (
            f"Count by top-left corner: {hunt.left_at(start):,} still to find from {corner}.{again}"
        )
    if hunt.hint is Hint.OPPOSITE:
        far = opposite.label if lettered else "the other ring"
        return f"One runs from {corner} across to {far}.{again}"
    name = rectangle_at(hunt.figure, hunt.hinted).short_name
    answer = f"It is {name}." if lettered else "Here it is."
    return f"{answer} Pick the regions inside the dashes, and add it."


def example(hunt: Hunt) -> Box | None:
    """A rectangle of several regions on which to show the drag, once the basic move is known."""
    size = sizer(hunt.figure)
    return next((box for box in hunt.missed() if size(box) > 1), None) if hunt.found else None


def lesson_caption(context: Context, hunt: Hunt, picking: bool) -> str:
    """The first round teaches itself: pick, add, and then both in one gesture."""
    if picking:
        return f"Now press Add ({context.key(Action.ADD)})."
    if not hunt.found:
        keys = f"Move to a region and press {context.key(Action.SELECT)} to pick it."
        return "Click a region to pick it." if context.using_mouse else keys
    if context.using_mouse:
        return "Regions join into larger ones. Drag from corner to corner, as the ball does."
    held = context.key(Action.SELECT) if context.using_pad else "Shift"
    return f"Regions join into larger ones. Hold {held} and press an arrow to stretch your pick."
