"""Learn to count, played through real events by mouse, keys and pad."""

import pygame
import pytest

from game.formats.catalogue import built_in
from game.play.lessons.course import CORNER, COURT, GRID, JOIN, LESSONS, OVERLAP, SIZE, STRIP
from game.play.lessons.steps import Ask, AskFresh, AskRow, AskTotal, Find, Finish, PairBars, Tell
from game.shell.routes import Way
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
        elif isinstance(step, Ask):
            self.enter(step.answer if isinstance(step, AskRow) else true_total(self.game))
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
def test_by_mouse_it_ends_on_the_oracles_number_and_is_kept(launch, lesson):
    game = launch(size=(800, 540))
    start(game, lesson)
    go_to(game, AskFresh)
    total = true_total(game)
    assert not lessons_done(game)
    enter_number(game, total)
    assert f"this figure has {total:,}" in game.words()
    game.close()
    again = launch()
    assert lessons_done(again) == [lesson]
    assert "1 of 8" in again.words()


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


def test_a_wrong_total_is_counted_again_until_the_row_that_went_astray_is_named(game):
    attempt = start(game, CORNER)
    go_to(game, AskFresh)
    total, (first, second, *_) = true_total(game), attempt.split.rows
    enter_number(game, total - 1)
    assert f"{total - 1} is too few" in game.words()
    do_step(game)
    enter_number(game, first.count)
    enter_number(game, second.count + 1)
    assert "count the pictures" in game.words()
    shown = []
    for _ in range(second.count):
        shown.append(game.scene.shown())
        game.wait(1.3)
    assert shown == [(box, str(n)) for n, box in enumerate(second.boxes, 1)]
    go_to(game, Finish)
    astray = f"“{second.label}”: there you said {second.count + 1}, and it is {second.count}."
    assert astray in game.words()
    assert CORNER in lessons_done(game)


@pytest.mark.parametrize(
    ("lesson", "slip", "words"),
    [
        (STRIP, lambda split: len(split.puzzle.figure.regions), "only the single regions"),
        (GRID, lambda split: sum(row.count for row in split.rows), "must be multiplied"),
        (OVERLAP, lambda split: len(split.frames), "only the whole frames"),
        (SIZE, lambda split: 99, "too many"),
    ],
)
def test_a_well_known_slip_is_named_without_the_total(game, lesson, slip, words):
    attempt = start(game, lesson)
    go_to(game, AskFresh)
    enter_number(game, slip(attempt.split))
    assert words in game.words()
    assert not attempt.counted
    go_to(game, Finish)
    assert "row by row you got every one right" in game.words()


def test_the_chessboards_product_is_split_and_then_told(game):
    start(game, COURT)
    go_to(game, AskFresh)
    game.key("h")
    go_to(game, AskTotal)
    enter_number(game, 72)
    assert "36 × 30 is 1,080, and 36 × 6 is 216." in game.words()
    assert "1,296" not in game.words()
    enter_number(game, 1200)
    assert "It is 1,296: enter that to go on." in game.words()


def test_a_pick_that_is_not_wanted_is_told_why(game):
    attempt = start(game, SIZE)
    go_to(game, Find)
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
    attempt = start(game, SIZE)
    game.key("return")
    assert "Enter a number first." in game.words()
    game.key("7", "7", "backspace")
    game.press("Erase")
    game.key("0", str(attempt.step.answer), "return")
    assert (len(attempt.counted), attempt.miscounts) == (1, {})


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
    attempt = start(game, SIZE)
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
