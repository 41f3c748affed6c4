"""The quick way to count a plain grid, as a sentence. Other figures get an empty one."""

from math import comb

from game.puzzle import Figure

MOST_TERMS = 4  # a longer sum is shown by its ends


def rectangles_shortcut(figure: Figure, total: int) -> str:
    upright, flat = len(figure.verticals), len(figure.horizontals)
    upright_pairs, flat_pairs = comb(upright, 2), comb(flat, 2)
    if not _is_shortcut(figure, total, upright_pairs * flat_pairs):
        return ""
    return (
        f"Shortcut: choose 2 of the {upright} upright lines, and 2 of the {flat} flat ones:"
        f" {upright_pairs:,} × {flat_pairs:,} = {total:,}"
    )


def squares_shortcut(figure: Figure, total: int) -> str:
    fewer, more = sorted((len(figure.verticals), len(figure.horizontals)))
    # Between n lines, a square with a side of s cells has n - s places.
    places = [(more - side, fewer - side) for side in range(1, fewer)]
    if not _is_shortcut(figure, total, sum(along * across for along, across in places)):
        return ""
    terms = [f"{along} × {across}" for along, across in places]
    if len(terms) > MOST_TERMS:
        terms = [*terms[:2], "…", terms[-1]]
    return f"Shortcut: each larger side fits one place fewer each way: {' + '.join(terms)}"


def _is_shortcut(figure: Figure, total: int, by_formula: int) -> bool:
    """Whether the formula holds for the figure, and there is more than one thing to count."""
    all_lines_cross = figure.crossings.node_count == len(figure.verticals) * len(figure.horizontals)
    return all_lines_cross and by_formula == total and total > 1
