"""What a lesson says after a wrong number."""

from game.play.figure.hunt import FigureHunt
from game.play.figure.miscount import miscount
from game.play.lessons.splits import Split

MOST_REPEATS = 6  # a longer repeated sum is no help with a product


def about_test_answer(split: Split, hunt: FigureHunt, number: int) -> str:
    """The game's own verdict, and the one remark that will help most."""
    wrong = miscount(hunt, number)
    if slip := _slip_of_the_method(split, number) or wrong.slip:
        remark = slip
    elif wrong.corners or split.is_by_corner:
        remark = wrong.about_corners
    else:
        remark = "Count again, or press Hint."
    return f"{wrong.verdict} {remark}"


def _slip_of_the_method(split: Split, number: int) -> str:
    if split.multiplies and number == sum(row.count for row in split.rows):
        return "That adds the two strips, but they must be multiplied."
    if split.frames and number == len(split.frames):
        return "That counts only the whole frames, but they make new ones too."
    return ""


def help_with_total(split: Split) -> str:
    """The sum or the product, in easier pieces."""
    if split.multiplies:
        across, down = (row.count for row in split.rows)
        if down <= MOST_REPEATS:
            return f"{split.working} is the same as {' + '.join([str(across)] * down)}."
        tens, ones = down - down % 10, down % 10
        return (
            f"{across} × {tens} is {across * tens:,}, and {across} × {ones} is {across * ones:,}."
            " Add those two."
        )
    *others, last = (row.count for row in split.rows)
    if len(others) == 1:
        return f"Start at {others[0]}, and count {last} more."
    return f"Without the last one they make {sum(others)}, so add {last} to that."
