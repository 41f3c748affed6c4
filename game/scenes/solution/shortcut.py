"""The quick way to count a plain grid, as a sentence. Other figures get an empty one."""

from math import comb

from game.play.grids import is_grid, square_places
from game.puzzle import Figure

MOST_TERMS = 4  # a longer sum is shown by its ends


def rectangles_shortcut(figure: Figure, total: int) -> str:
    across, down = comb(len(figure.verticals), 2), comb(len(figure.horizontals), 2)
    if not _is_shortcut(figure, total, across * down):
        return ""
    return f"Each bar across pairs with each bar down: {across:,} × {down:,} = {total:,}"


def squares_shortcut(figure: Figure, total: int) -> str:
    places = square_places(figure)
    if not _is_shortcut(figure, total, sum(across * down for across, down in places)):
        return ""
    terms = [f"{across} × {down}" for across, down in places]
    if len(terms) > MOST_TERMS:
        terms = [*terms[:2], "…", terms[-1]]
    return f"Shortcut: each larger side fits one place fewer each way: {' + '.join(terms)}"


def _is_shortcut(figure: Figure, total: int, by_formula: int) -> bool:
    """Whether the formula holds for the figure, and there is more than one thing to count."""
    return is_grid(figure) and by_formula == total and total > 1
