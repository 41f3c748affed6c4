"""The engine: figures, their rectangles, and the search that finds them.

The names below are the public interface (see docs/commands.md). Submodules are internal.
"""

from game.puzzle.count import count_rectangles
from game.puzzle.figure import Figure
from game.puzzle.normalize import NotARectangle, normalize_rect
from game.puzzle.rectangle import Rectangle
from game.puzzle.steps import Step, StepKind, search

__all__ = [
    "Figure",
    "NotARectangle",
    "Rectangle",
    "Step",
    "StepKind",
    "count_rectangles",
    "normalize_rect",
    "search",
]
