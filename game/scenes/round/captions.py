"""The words under the board: what just happened, a hint, or the next thing to learn."""

from game.kit.io.actions import Action
from game.play.hunt import Hint, Hunt
from game.play.round import Outcome, Round, Verdict
from game.play.wording import counted
from game.puzzle.rectangle import rectangle_at
from game.shell.context import Context


def outcome_caption(played: Round, outcome: Outcome, named: bool) -> str:
    hunt = played.hunt
    if outcome.refusal:
        return outcome.refusal.reason + " Look for the plus signs." * bool(outcome.refusal.missing)
    assert outcome.rectangle
    name = outcome.rectangle.short_name if named else "That one"
    if outcome.verdict is Verdict.DUPLICATE:
        earlier = list(hunt.found).index(outcome.rectangle.box) + 1
        return f"You already have {name if named else name.lower()}: it was number {earlier:,}."
    if played.mode.endless and not hunt.found:
        return f"Cleared! This one has {hunt.total}."
    if played.cleared:
        return f"{name} was the last. You found them all!"
    return f"{name} is new. That makes {len(hunt.found):,}."


def hint_caption(context: Context, hunt: Hunt, lettered: bool) -> str:
    again = f" {key} for more." if (key := context.key(Action.HINT)) else ""
    if hunt.hinted is None:
        return f"{counted(hunt.left, 'rectangle')} to go.{again}" if hunt.hint else ""
    start, _, opposite, _ = (hunt.figure.node_at[point] for point in hunt.hinted.corners)
    corner = f"corner {start.label}" if lettered else "the ringed corner"
    if hunt.hint is Hint.CORNER:
        found_here = sum(box[:2] == start.point for box in hunt.found)
        left = hunt.figure.crossings.corner_count(start.row, start.column) - found_here
        return f"Count by top-left corner: {left:,} still to find from {corner}.{again}"
    if hunt.hint is Hint.OPPOSITE:
        far = opposite.label if lettered else "the other ring"
        return f"One runs from {corner} across to {far}.{again}"
    name = rectangle_at(hunt.figure, hunt.hinted).short_name
    answer = f"It is {name}." if context.settings.letters else "Here it is."
    return f"{answer} Pick the regions inside the dashes, and add it."


def has_combined(hunt: Hunt) -> bool:
    singles = {region.box for region in hunt.figure.regions if len(region.tiles) == 1}
    return not singles.issuperset(hunt.found)


def lesson_caption(context: Context, hunt: Hunt, selected: int) -> str:
    """The first round teaches itself: pick, add, combine, and squares count too."""
    if hunt.found and has_combined(hunt):
        return "Squares count too. Now, how many can you find?"
    if selected > bool(hunt.found):
        return f"Now press Add ({context.key(Action.ADD)})."
    if hunt.found:
        return "Next, combine: pick two or more regions that make a larger rectangle."
    if not context.using_mouse:
        return f"Move to a region and press {context.key(Action.SELECT)} to pick it."
    return "Click a region to pick it."
