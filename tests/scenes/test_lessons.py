"""Learn to count, played through real events by mouse, keys and pad."""

from collections import Counter

import pygame
import pytest

from game.formats.catalogue import built_in
from game.play.figure.miscount import Judgement, judgements
from game.play.lessons.course import (
    CORNER,
    COURT,
    GRID,
    JOIN,
    LESSONS,
    OVERLAP,
    SQUARES,
    STRIP,
    SURE,
)
from game.play.lessons.steps import (
    Ask,
    AskFresh,
    AskRow,
    AskStart,
    AskTotal,
    Find,
    Finish,
    PairBars,
    Tell,
)
from game.shell.routes import Way
from tests import oracle
from tests.play.test_lessons import each_lesson, wanted_by_oracle
from tests.scenes.test_players import become_new
from tests.tour_lessons import do_step, drag_out, enter_number, go_to

ARROWS = {(-1, 0): "left", (1, 0): "right", (0, -1): "up", (0, 1): "down"}
PAD_BUTTONS = {
    "left": pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    "right": pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    "up": pygame.CONTROLLER_BUTTON_DPAD_UP,
    "down": pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    "space": pygame.CONTROLLER_BUTTON_A,
    "return": pygame.CONTROLLER_BUTTON_X,
    "backspace": pygame.CONTROLLER_BUTTON_B,
}


def lessons_done(game):
    return [lesson for lesson in LESSONS if game.session.has_done(lesson.key)]


def start(game, lesson):
    game.press("Learn to count", lesson.title)
    return game.scene.attempt


def true_total(game):
    return len(wanted_by_oracle(game.scene.puzzle))


def true_counts(game):
    """By corner, in reading order."""
    figure = game.scene.puzzle.figure
    counts = Counter(figure.node_at[box[:2]] for box in wanted_by_oracle(game.scene.puzzle))
    return {node: counts[node] for node in figure.nodes if node in counts}


class KeysPupil:
    def __init__(self, game):
        self.game = game

    def press(self, name):
        self.game.key(name)

    def enter(self, number):
        self.game.key(*str(number), "return")

    def pick(self, wanted):
        """It wanders with the arrows, trying the least-used way out of each region."""
        selector, left_by = self.game.scene.view.selector, {}
        for _ in range(300):
            if selector.selected == wanted:
                return
            if selector.cursor in wanted - selector.selected:
                self.press("space")
                continue
            turn = left_by[selector.cursor] = left_by.get(selector.cursor, -1) + 1
            self.press(list(ARROWS.values())[turn % 4])
        raise AssertionError("the arrows do not reach the regions")

    def do_step(self):
        attempt = self.game.scene.attempt
        step = attempt.step
        self.game.wait(0.5, frame=0.5)
        if isinstance(step, Tell):
            self.press("space")
        elif isinstance(step, AskStart):
            self.press("right" if step.lack else "left")
            self.press("space")
        elif isinstance(step, Ask):
            self.enter(true_total(self.game) if isinstance(step, AskFresh) else step.answer)
        elif isinstance(step, Find):
            for box in step.row.boxes:
                self.pick(set(step.split.puzzle.figure.regions_in(box)))
                self.press("return")
        else:
            for name in (["right"] * 6 + ["down"]) * 4:
                if attempt.step is step:
                    self.press(name)
        assert attempt.step is not step


class PadPupil(KeysPupil):
    def press(self, name):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self.game.send(kind, button=PAD_BUTTONS[name])

    def enter(self, number):
        labels = [button.label for button in self.game.buttons]
        for digit in str(number):
            while (here := self.game.scene.focus.index) != labels.index(digit):
                self.press("right" if here is None or here < labels.index(digit) else "left")
            self.press("space")
        self.press("return")


@each_lesson
def test_counted_unaided_it_is_ticked_for_good(launch, lesson):
    game = launch(size=(800, 540))
    start(game, lesson)
    go_to(game, AskFresh)
    total = true_total(game)
    assert not lessons_done(game)
    heard = game.listen()
    enter_number(game, total)
    assert f"Well counted: you got all {total:,}" in game.words()
    assert "CLEARED" in heard
    game.close()
    again = launch()
    assert lessons_done(again) == [lesson]
    assert "1 of 8" in again.words()


@each_lesson
def test_counted_with_help_it_is_marked_apart_until_another_figure_is_counted(launch, lesson):
    game = launch(size=(800, 540))
    start(game, lesson)
    go_to(game, AskFresh)
    first, heard = game.scene.puzzle.figure, game.listen()
    game.press("Hint")
    while not game.scene.attempt.finished:
        enter_number(game, 999)
        do_step(game)
    assert f"With some help you got to {true_total(game)}" in game.words()
    assert "CLEARED" not in heard
    assert [button.label for button in game.buttons if button.primary] == ["Another figure"]
    assert not lessons_done(game)
    game.press("Back")
    assert "Done with help" in game.words()
    game.press(lesson.title)
    game.key("return")
    assert game.scene.puzzle.figure != first
    enter_number(game, true_total(game))
    game.press("Back")
    assert lessons_done(game) == [lesson]
    assert "Done with help" not in game.words()


def test_a_second_try_is_helped_even_after_leaving_and_the_mark_is_kept(launch):
    game = launch()
    start(game, JOIN)
    go_to(game, AskFresh)
    enter_number(game, true_total(game) + 1)
    game.press("Back", JOIN.title)
    enter_number(game, true_total(game))
    assert "Well counted" not in game.words()
    game.close()
    again = launch()
    again.press("Learn to count")
    assert "Done with help" in again.words()
    assert not lessons_done(again)


def test_lessons_that_were_done_stay_done(launch):
    game = launch(lessons_done=["join", "size"])
    assert "2 of 8" in game.words()
    start(game, JOIN)
    go_to(game, AskFresh)
    game.press("Hint")
    go_to(game, Finish)
    game.press("Back")
    assert lessons_done(game) == [JOIN, SURE]
    assert "Done with help" not in game.words()


@pytest.mark.parametrize("pupil_type", [KeysPupil, PadPupil])
def test_the_whole_course_without_a_mouse(launch, pupil_type):
    game = launch(size=(800, 540), reduced_motion=True)
    pupil = pupil_type(game)
    game.press("Learn to count")
    pupil.press("space")
    for lesson in LESSONS:
        assert game.scene.lesson is lesson
        while not game.scene.attempt.finished:
            pupil.do_step()
        game.wait(0.5, frame=0.5)
        pupil.press("return")
    assert "You have done them all" in game.words()


def test_a_wrong_number_judges_each_pencilled_corner(game):
    attempt = start(game, CORNER)
    go_to(game, AskFresh)
    counts = true_counts(game)
    first, second, third, *_ = counts
    game.click(game.scene.view.board.position(first))
    assert "How many rectangles start at the ring?" in game.words()
    for corner, count in counts.items():
        game.press(str(count + {first: -1, second: 2}.get(corner, 0)), "Next corner")
    enter_number(game, true_total(game) + 1)
    assert f"{true_total(game) + 1} is too many. The corners with arrows" in game.words()
    judged = [judgements(attempt.hunt)[corner] for corner in (first, second, third)]
    assert judged == [Judgement.TOO_LOW, Judgement.TOO_HIGH, Judgement.RIGHT]
    assert {"↑", "↓", "✓"} <= set(game.words())
    game.press("Hint")
    assert [row.corner for row in attempt.split.rows if row not in attempt.counted] == [
        first,
        second,
    ]


def test_the_pencil_is_no_help_and_its_marks_rub_out_and_come_back(game):
    attempt = start(game, CORNER)
    go_to(game, AskFresh)
    first = next(iter(true_counts(game)))
    game.key("p", "7")
    for rub_out in (lambda: game.press("Clear"), lambda: game.key("delete")):
        rub_out()
        assert attempt.hunt.marks == {}
        game.key("ctrl+z")
        assert attempt.hunt.marks == {first: 7}
    game.key("escape", *str(true_total(game)), "return")
    assert lessons_done(game) == [CORNER]


def test_the_pencil_by_gamepad(game):
    attempt, pupil = start(game, CORNER), PadPupil(game)
    while not isinstance(attempt.step, AskFresh):
        pupil.do_step()
    for name in ("up", "space"):
        pupil.press(name)
    for count in true_counts(game).values():
        for name in ["up"] * count + ["space"]:
            pupil.press(name)
    assert attempt.hunt.marks == true_counts(game)
    pupil.enter(true_total(game))
    assert lessons_done(game) == [CORNER]


def test_a_miscounted_corner_is_shown_by_width_and_then_by_depth(game):
    attempt = start(game, COURT)
    go_to(game, AskRow)
    row = attempt.row
    enter_number(game, row.count + 1)
    assert "count the pictures" in game.words()
    shown = []
    for _ in range(row.count):
        shown.append(game.scene.shown())
        game.wait(1.3)
    boxes = sorted(box for box in wanted_by_oracle(game.scene.puzzle) if box[:2] == (0, 0))
    assert shown == [(box, str(n)) for n, box in enumerate(boxes, 1)]


def test_a_point_that_starts_nothing_is_told_why(game):
    attempt = start(game, SURE)
    game.press("Next", "Yes", "Yes")
    assert "No line goes right from G." in game.words()
    assert attempt.step.point.label == "G"


def test_a_picked_l_stays_on_the_board_with_its_reason(game):
    attempt = start(game, JOIN)
    while not attempt.step.given:
        do_step(game)
    view, regions = game.scene.view, game.scene.puzzle.figure.regions
    for region in regions:
        game.click(view.board.main_tile(region).center)
    game.press("Add")
    game.wait(5)
    assert view.selector.selected == set(regions)
    assert "not a rectangle: a piece is missing" in game.words()


def test_the_l_stays_in_view_with_its_reason(game):
    attempt = start(game, JOIN)
    while "make an L" not in attempt.step.sentence:
        do_step(game)
    while not isinstance(attempt.step, AskFresh):
        assert "A piece is missing" in game.words()
        do_step(game)


def test_a_grids_rectangles_are_laid_out_six_by_three(game):
    start(game, GRID)
    go_to(game, AskTotal)
    columns, rows, seen = {}, {}, set()
    for x in range(0, 1200, 15):
        for y in range(0, 675, 15):
            if box := game.scene.table.picture_at((x, y)):
                columns.setdefault(x, set()).add((box.x1, box.x2))
                rows.setdefault(y, set()).add((box.y1, box.y2))
                seen.add(box)
    assert seen == wanted_by_oracle(game.scene.puzzle)
    assert all(len(ways) == 1 for ways in [*columns.values(), *rows.values()])


@pytest.mark.parametrize(
    "leave", [lambda game: game.key("escape"), lambda game: game.press("Back")]
)
def test_leaving_keeps_the_place_until_the_lesson_is_started_again(game, leave):
    attempt = start(game, CORNER)
    go_to(game, Find)
    drag_out(game, attempt.row.boxes[0])
    sentence = attempt.step.sentence
    leave(game)
    assert "Carry on" in game.words()
    game.press("Back", "Learn to count", CORNER.title)
    assert sentence in game.words()
    assert game.scene.attempt.pictures[attempt.row] == [attempt.row.boxes[0]]
    game.press("Start again")
    assert CORNER.script()[0].sentence in game.words()
    leave(game)
    assert "Carry on" not in game.words()


@pytest.mark.parametrize(
    ("lesson", "slip", "words"),
    [
        (STRIP, lambda split: len(split.puzzle.figure.regions), "only the single regions"),
        (GRID, lambda split: sum(row.count for row in split.rows), "must be multiplied"),
        (OVERLAP, lambda split: len(split.frames), "only the whole frames"),
        (
            SQUARES,
            lambda split: len(oracle.boxes(split.puzzle.figure.segments)),
            "only the squares",
        ),
    ],
)
def test_a_well_known_slip_is_named_without_the_total(game, lesson, slip, words):
    attempt = start(game, lesson)
    go_to(game, AskFresh)
    enter_number(game, slip(attempt.split))
    assert words in game.words()
    assert not attempt.counted


def test_the_chessboards_product_is_split_and_then_told(game):
    attempt = start(game, COURT)
    while not attempt.split.multiplies:
        do_step(game)
    go_to(game, AskTotal)
    assert game.scene.view.bars is None
    enter_number(game, 72)
    assert "36 × 30 is 1,080, and 36 × 6 is 216." in game.words()
    assert "1,296" not in game.words()
    enter_number(game, 1200)
    assert "It is 1,296: enter that to go on." in game.words()


def test_a_pick_that_is_not_wanted_is_told_why(game):
    attempt = start(game, STRIP)
    do_step(game)
    singles, pairs, *_ = attempt.split.rows
    drag_out(game, singles.boxes[0])
    assert "now we want those made of 2 regions" in game.words()
    for _ in range(2):
        drag_out(game, pairs.boxes[0])
    assert "You have that one already." in game.words()
    for box in (singles.boxes[0], singles.boxes[-1]):
        game.click(game.scene.view.board.view.rect(box).center)
    game.press("Add")
    assert "not a rectangle" in game.words()
    assert attempt.pictures[pairs] == [pairs.boxes[0]]
    game.press("Hint")
    assert attempt.hinted == pairs.boxes[1]


def test_a_drag_lands_where_it_is_aimed_after_the_arrows_were_used(game):
    attempt = start(game, OVERLAP)
    frames = attempt.row
    game.key("right", "right", "down")
    do_step(game)
    assert frames in attempt.counted


def test_each_player_has_their_own_lessons(game):
    start(game, JOIN)
    go_to(game, Finish)
    game.press("Back", "Back")
    assert "1 of 8" in game.words()
    become_new(game, "Ada")
    assert "1 of 8" not in game.words()


def test_only_the_two_right_bars_make_the_dashed_rectangle(game):
    attempt = start(game, GRID)
    bars = game.scene.view.bars
    game.click(list(bars.down.values())[-1].center)
    assert "use the bars above" in game.words()
    go_to(game, PairBars)
    step = attempt.step
    across, down = bars.ways_of(step.target)
    game.click(bars.across[across].center)
    game.click(next(lane for way, lane in bars.down.items() if way != down).center)
    assert attempt.step is step
    game.click(bars.down[down].center)
    assert attempt.step is not step


def test_a_number_can_be_corrected_and_an_empty_one_is_no_mistake(game):
    attempt = start(game, SQUARES)
    game.key("return")
    assert "Enter a number first." in game.words()
    game.key("7", "7", "backspace")
    game.press("Erase")
    game.key("0", str(attempt.step.answer), "return")
    assert len(attempt.counted) == 1


def test_a_double_press_skips_no_sentence(game):
    attempt = start(game, JOIN)
    go_to(game, AskTotal)
    game.key(str(true_total(game)), "return")
    game.hasty = True
    game.key("return")
    assert isinstance(attempt.step, Tell)


def test_another_figure_is_a_different_one(game):
    start(game, JOIN)
    go_to(game, Finish)
    first = game.scene.puzzle
    game.press("Another figure")
    assert isinstance(game.scene.attempt.step, AskFresh)
    assert game.scene.puzzle.figure != first.figure


def test_with_reduced_motion_nothing_moves_and_the_pictures_can_be_stepped_through(launch):
    game = launch(reduced_motion=True)
    attempt = start(game, SQUARES)
    game.key("h")
    game.wait(2)
    assert game.wait(5) == 0
    game.key("n", "n")
    assert game.scene.shown()[0] == attempt.row.boxes[1]


def test_two_windows_keep_each_others_lessons(launch):
    for game, lesson in zip([launch(), launch()], (STRIP, JOIN), strict=True):
        start(game, lesson)
        go_to(game, Finish)
    assert lessons_done(launch()) == [JOIN, STRIP]


@pytest.mark.parametrize(("answer", "helped"), [("Not now", False), ("Start the lesson", True)])
def test_the_courts_lesson_asks_before_it_marks_a_waiting_round(game, answer, helped):
    game.press("Play")
    game.find("ABFED")
    game.press("Menu", "Leave", "Learn to count", COURT.title, answer)
    game.app.open(Way.PLAY, built_in("tennis"))
    assert (game.round.found, game.round.helped) == (1, helped)
