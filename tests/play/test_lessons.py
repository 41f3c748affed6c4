"""The lessons' numbers against the oracle, and which lesson fits a figure."""

import re

import pytest

from game.formats.catalogue import all_built_in, built_in
from game.play.grids import ways_across, ways_down
from game.play.lessons.attempt import Attempt
from game.play.lessons.course import COURT, GRID, LESSONS, OVERLAP, SQUARES, STRIP, SURE
from game.play.lessons.figures import tennis_court
from game.play.lessons.fitting import fitting_lesson
from game.play.lessons.steps import Ask, AskFresh, AskStart, AskTotal, Find, Tell, TryBars
from game.play.puzzle import Puzzle
from game.puzzle import Figure
from game.puzzle.dice import Dice
from game.puzzle.sums import plain_grid
from tests import oracle
from tests.shapes import frame, grid

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)


def wanted_by_oracle(puzzle):
    boxes = oracle.boxes(puzzle.figure.segments)
    if puzzle.goal.squares:
        return {(x1, y1, x2, y2) for x1, y1, x2, y2 in boxes if x2 - x1 == y2 - y1}
    return boxes


def fresh_splits(lesson, how_many=20):
    dice = Dice(1)
    return [lesson.fresh(dice) for _ in range(how_many)]


@each_lesson
def test_the_rows_of_every_split_hold_each_rectangle_once(lesson):
    taught = {step.split for step in lesson.script() if step.split.rows}
    for split in [*taught, *fresh_splits(lesson)]:
        boxes = [box for row in split.rows for box in row.boxes]
        if split.multiplies:
            across, down = (row.boxes for row in split.rows)
            boxes = [(a.x1, d.y1, a.x2, d.y2) for a in across for d in down]
        wanted = wanted_by_oracle(split.puzzle)
        if split.corner:
            wanted = {box for box in wanted if box[:2] == split.corner.point}
        assert sorted(boxes) == sorted(wanted)
        assert split.total == len(boxes)


@each_lesson
def test_it_speaks_one_short_sentence_at_a_time(lesson):
    for sentence in (step.sentence for step in lesson.script()):
        assert len(re.findall("[.?!]", sentence)) == 1, sentence
        assert len(re.findall("[A-Za-z]+", sentence)) <= 15, sentence


def all_that_is_said(lesson, seed):
    """To a pupil who gets every number wrong in many ways, and takes every hint."""
    attempt, said = Attempt(lesson, seed), {lesson.idea}

    def do(action, *arguments):
        action(*arguments)
        said.update([attempt.step.sentence, attempt.reply.text if attempt.reply else ""])

    while not attempt.finished:
        step = attempt.step
        said.add(step.sentence)
        if isinstance(step, Tell):
            do(attempt.go_on)
        elif isinstance(step, Ask):
            for number in set(range(1, 30)) - {step.answer}:
                do(attempt.answer, number)
            do(attempt.hint)
            if not isinstance(step, AskFresh):
                do(attempt.answer, step.answer)
        elif isinstance(step, AskStart):
            do(attempt.answer_start, bool(step.lack))
            do(attempt.answer_start, not step.lack)
        elif isinstance(step, Find):
            do(attempt.hint)
            do(attempt.add, step.split.puzzle.figure.regions_in(attempt.hinted))
        else:
            do(attempt.hint)
            box, figure = attempt.hinted, step.split.puzzle.figure
            across = next(w for w in ways_across(figure) if (w.start, w.end) == (box.x1, box.x2))
            down = next(w for w in ways_down(figure) if (w.start, w.end) == (box.y1, box.y2))
            if isinstance(step, TryBars):
                across, down = (across, None) if step.held_down else (None, down)
            do(attempt.choose_bar, across, down)
    return said


@each_lesson
def test_no_two_numbers_stand_side_by_side(lesson):
    side_by_side = re.compile(r"\d[.,:;!?]* +\d")
    assert side_by_side.search("It is not 9. 6 × 3 is")
    said = set().union(*(all_that_is_said(lesson, seed) for seed in range(4)))
    assert [text for text in said if side_by_side.search(text)] == []


@each_lesson
def test_test_figures_are_many_and_none_was_taught(lesson):
    taught = {step.split.puzzle.figure for step in lesson.script()}
    figures = {split.puzzle.figure for split in fresh_splits(lesson)}
    assert len(figures) >= 7
    assert taught.isdisjoint(figures)


@each_lesson
def test_another_figure_is_no_recent_one_and_has_another_answer(lesson):
    attempt, before = Attempt(lesson, 1), []
    for _ in range(12):
        attempt.another_figure()
        assert attempt.split.puzzle.figure not in [split.puzzle.figure for split in before[-4:]]
        assert attempt.split.total not in [split.total for split in before[-1:]]
        before.append(attempt.split)


@pytest.mark.parametrize(
    ("key", "fewest", "most"),
    [("join", 3, 10), ("corner", 7, 10), ("size", 11, 14), ("overlap", 5, 7), ("court", 20, 25)],
)
def test_test_figures_grow_with_the_course(key, fewest, most):
    (lesson,) = [lesson for lesson in LESSONS if lesson.key == key]
    for split in fresh_splits(lesson):
        assert fewest <= len(wanted_by_oracle(split.puzzle)) <= most
        assert not plain_grid(split.puzzle.figure)


@pytest.mark.parametrize("lesson", [STRIP, GRID, OVERLAP, SQUARES], ids=lambda lesson: lesson.key)
def test_a_test_figure_is_of_its_lessons_kind(lesson):
    assert {fitting_lesson(split.puzzle) for split in fresh_splits(lesson)} == {lesson}


def test_a_point_can_start_a_rectangle_just_where_the_oracle_has_one():
    asked = [step for step in SURE.script() if isinstance(step, AskStart)]
    starts = {box[:2] for box in wanted_by_oracle(asked[0].split.puzzle)}
    assert [not step.lack for step in asked] == [step.point.point in starts for step in asked]
    assert len({step.lack[:18] for step in asked}) == 3  # it can; none right; none down


def test_a_figure_of_about_twenty_leads_up_to_the_court():
    totals = [step.answer for step in COURT.script() if isinstance(step, AskTotal)]
    assert totals == [22, 31, 1296]


def test_the_last_lesson_counts_the_built_in_court():
    assert tennis_court().figure == built_in("tennis").figure


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("domino", "join"),
        ("tee", "join"),
        ("ladder", "strip"),
        ("tennis", SURE.key),
        ("hopscotch", "corner"),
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


@pytest.mark.parametrize(("regions", "key"), [(3, "join"), (4, "corner")])
def test_up_to_three_regions_fit_the_first_lesson(regions, key):
    assert fitting_lesson(Puzzle(Figure(islands(regions)), "")).key == key


@pytest.mark.parametrize(("lone", "key"), [(2, SURE.key), (3, "corner")])
def test_being_sure_of_a_corner_fits_from_two_rectangles_a_region(lone, key):
    assert fitting_lesson(Puzzle(Figure(grid(4, 1) + islands(lone)), "")).key == key
