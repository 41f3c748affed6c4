"""The lessons' numbers against the oracle, and which lesson fits a figure."""

import re

import pytest

from game.formats.catalogue import all_built_in, built_in
from game.play.lessons.course import COURT, LESSONS
from game.play.lessons.figures import tennis_court
from game.play.lessons.fitting import fitting_lesson
from game.play.lessons.steps import Find, PairBars, TryBars
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from tests import oracle
from tests.shapes import frame, grid

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)


def wanted_by_oracle(puzzle):
    boxes = oracle.boxes(puzzle.figure.segments)
    if puzzle.goal.squares:
        return {(x1, y1, x2, y2) for x1, y1, x2, y2 in boxes if x2 - x1 == y2 - y1}
    return boxes


@each_lesson
def test_the_rows_of_every_split_hold_each_rectangle_once(lesson):
    for split in {*(step.split for step in lesson.script()), *lesson.fresh()}:
        boxes = [box for row in split.rows for box in row.boxes]
        if split.multiplies:
            across, down = (row.boxes for row in split.rows)
            boxes = [(a.x1, d.y1, a.x2, d.y2) for a in across for d in down]
        assert sorted(boxes) == sorted(wanted_by_oracle(split.puzzle))
        assert split.total == len(boxes)


@each_lesson
def test_it_has_work_for_the_hands_a_sentence_at_a_time_and_ends_on_a_new_figure(lesson):
    script = lesson.script()
    assert any(isinstance(step, Find | TryBars | PairBars) for step in script)
    for sentence in [*(step.sentence for step in script), lesson.last_question]:
        assert len(re.findall("[.?!]", sentence)) == 1, sentence
        assert len(re.findall("[A-Za-z]+", sentence)) <= 15, sentence
    taught = {step.split.puzzle.figure for step in script}
    assert taught.isdisjoint(split.puzzle.figure for split in lesson.fresh())


def test_the_last_lesson_counts_the_built_in_court():
    assert tennis_court().figure == built_in("tennis").figure


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("domino", "join"),
        ("tee", "join"),
        ("ladder", "strip"),
        ("tennis", "corner"),
        ("hopscotch", "size"),
        ("chocolate", "grid"),
        ("chain", "overlap"),
    ],
)
def test_the_fitting_lesson(name, key):
    assert fitting_lesson(built_in(name)).key == key


def test_squares_fit_their_own_lesson_and_none_gives_a_figures_answer_away():
    assert fitting_lesson(built_in("chessboard").asking(squares=True)).key == "squares"
    assert COURT not in map(fitting_lesson, all_built_in())


@pytest.mark.parametrize(("regions", "key"), [(2, "join"), (3, "strip")])
def test_a_strip_has_its_own_lesson_from_three_regions(regions, key):
    assert fitting_lesson(Puzzle(Figure(grid(regions, 1)), "")).key == key


def islands(how_many):
    return [side for n in range(how_many) for side in frame(2 * n, 10, 2 * n + 1, 11)]


@pytest.mark.parametrize(("regions", "key"), [(3, "join"), (4, "size")])
def test_up_to_three_regions_fit_the_first_lesson(regions, key):
    assert fitting_lesson(Puzzle(Figure(islands(regions)), "")).key == key


@pytest.mark.parametrize(("lone", "key"), [(2, "corner"), (3, "size")])
def test_counting_by_corner_fits_from_two_rectangles_a_region(lone, key):
    assert fitting_lesson(Puzzle(Figure(grid(4, 1) + islands(lone)), "")).key == key
