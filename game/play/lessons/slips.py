"""What a wrong number says about the count that led to it."""

from collections.abc import Mapping

from game.play.lessons.splits import Row, Split

MOST_REPEATS = 6  # a longer repeated sum is no help with a product


def about_fresh_answer(split: Split, number: int) -> str:
    """It names the slip if the number is a well-known one, and never gives the total away."""
    if split.multiplies and number == sum(row.count for row in split.rows):
        return f"{number:,} adds the two strips, but they must be multiplied."
    if split.frames and number == len(split.frames):
        return f"{number:,} counts only the whole frames, and they make new ones too."
    if not split.frames and number == len(split.puzzle.figure.regions):
        return f"{number:,} counts only the single regions, and regions can join."
    if number < split.total:
        return f"{number:,} is too few, so some are still hiding."
    return f"{number:,} is too many, so some may have been counted twice."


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
    return f"Without the last row they make {sum(others)}. Now add the last {last}."


def where_it_went_astray(first_answer: int, miscounts: Mapping[Row, int]) -> str:
    """Once the figure has been counted again, row by row."""
    if not miscounts:
        return f"You first said {first_answer:,}, but row by row you got every one right."
    if len(miscounts) > 1:
        return f"The count went astray in the {len(miscounts)} marked rows."
    ((row, said),) = miscounts.items()
    return (
        f"The count went astray at “{row.label}”: there you said {said:,}, and it is {row.count}."
    )
