"""What the two searches of a figure come to."""

from game.puzzle.trace import Trace


def conclusion(full: Trace, short: Trace, squares: int | None) -> str:
    """`squares` is how many of the rectangles are squares, if those alone are wanted."""
    sentences = [
        f"The full search closes {full.total + full.duplicates:,} paths,"
        f" and {full.duplicates:,} of them are duplicates.",
        f"That leaves {full.total:,}.",
    ]
    if squares is not None:
        sentences.append(f"Keeping only the squares leaves {squares:,}.")
    saving = (
        f"The short search meets no duplicate, and takes {short.length:,} steps"
        f" instead of {full.length:,}."
    )
    return f"{' '.join(sentences)}\n{saving}"
