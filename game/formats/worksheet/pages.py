"""A printable worksheet: puzzle pages, then an answer key."""

from collections.abc import Sequence
from typing import NamedTuple

from game.formats.reading import FigureError
from game.formats.worksheet import MAX_TITLE
from game.formats.worksheet.answer_key import AnswerKey
from game.formats.worksheet.exercises import ExercisePages
from game.formats.worksheet.methods import Exercise
from game.formats.worksheet.paper import Paper
from game.play.puzzle import Puzzle

MOST_LACKING_SHOWN = 12  # characters


class Worksheet(NamedTuple):
    pdf: bytes
    warnings: list[str]


def make_worksheet(
    puzzles: Sequence[Puzzle],
    title: str,
    paper_size: str,
    *,
    questions: bool = True,
    key: bool = True,
    pictured: bool = False,
    letters: bool = True,
) -> Worksheet:
    """A `pictured` key draws each rectangle. Without `letters`, no figure has any."""
    if len(title) > MAX_TITLE:
        raise FigureError(f"the title has {len(title)} characters; the limit is {MAX_TITLE}")
    paper = Paper(paper_size)
    paper.pdf.set_title(title.encode(errors="replace").decode())
    printed_title = paper.printable(title)
    numbered = [
        Exercise(number, puzzle, puzzle.goal.answer(puzzle.figure))
        for number, puzzle in enumerate(puzzles, 1)
    ]
    pages = ExercisePages(paper, printed_title, numbered, letters)
    warnings = []
    if questions:
        pages.write()
    if key:
        answers = AnswerKey(paper, printed_title)
        answers.write(pages.tasks, pictured)
        warnings += answers.warnings
    if paper.lacking:
        lacking = list(paper.lacking)[:MOST_LACKING_SHOWN]
        shown = " ".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in lacking)
        warnings.append(f"the font lacks {shown}, printed as ?")
    return Worksheet(bytes(paper.pdf.output()), warnings)
