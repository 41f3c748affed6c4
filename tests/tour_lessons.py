"""A pupil who plays the lessons by mouse, and the screens that they pass, for `tour`."""

from game.play.lessons.course import LESSONS
from game.play.lessons.steps import Ask, AskFresh, AskStart, AskTotal, Find, PairBars, Tell, TryBars


def enter_number(game, number):
    game.press(*str(number), "Answer")


def click_bars(game, box):
    bars = game.scene.view.bars
    across, down = bars.ways_of(box)
    step = game.scene.attempt.step
    if not getattr(step, "held_across", None):
        game.click(bars.across[across].center)
    if not getattr(step, "held_down", None):
        game.click(bars.down[down].center)


def drag_out(game, box):
    rect = game.scene.view.board.view.rect(box)
    game.drag(rect.topleft, rect.bottomright)


def do_step(game):
    attempt = game.scene.attempt
    step = attempt.step
    game.wait(0.5, frame=0.5)
    if isinstance(step, Tell):
        game.press("Next")
    elif isinstance(step, AskStart):
        game.press("No" if step.lack else "Yes")
    elif isinstance(step, Ask):
        enter_number(game, step.answer)
    elif isinstance(step, PairBars):
        click_bars(game, step.target)
    elif isinstance(step, Find | TryBars):
        for box in [box for box in step.row.boxes if box not in attempt.pictures[step.row]]:
            drag_out(game, box) if isinstance(step, Find) else click_bars(game, box)
    assert attempt.step is not step


def go_to(game, kind):
    while not isinstance(game.scene.attempt.step, kind):
        do_step(game)


def lessons_tour(game):
    """From the menu, and back to it. Each sort of step is seen, and the fullest tables."""
    join, _, _, sure, grid, _, squares, court = LESSONS
    game.press("Learn to count")
    yield "lessons"
    game.press(join.title)
    yield "lesson-tell"
    go_to(game, Find)
    game.press("Hint")
    yield "lesson-find"
    while not game.scene.attempt.step.flaw:
        do_step(game)
    yield "lesson-l"
    game.press("Back", sure.title, "Next", "No")
    yield "lesson-start"
    go_to(game, AskFresh)
    game.press("Pencil", "9", "Next corner", "1", "Next corner", "2")
    yield "lesson-pencil"
    game.press("Put it down")
    enter_number(game, 99)
    yield "lesson-judged"
    game.press("Back", grid.title)
    go_to(game, PairBars)
    game.press("Hint")
    yield "lesson-bars"
    go_to(game, AskTotal)
    yield "lesson-product"
    game.press("Back", squares.title)
    go_to(game, AskFresh)
    yield "lesson-fresh"
    game.press("Hint")
    enter_number(game, 9999)
    yield "lesson-miscount"
    game.press("Back", court.title)
    if game.scene.dialog:
        game.press("Start the lesson")
    go_to(game, AskTotal)
    do_step(game)
    go_to(game, AskTotal)
    yield "lesson-court"
    go_to(game, AskFresh)
    game.press("Hint")
    while not game.scene.attempt.finished:
        do_step(game)
    yield "lesson-helped"
    game.press("Back")
    yield "lessons-begun"
    game.press(join.title)
    while not game.scene.attempt.finished:
        do_step(game)
    game.wait(2)
    yield "lesson-done"
    game.key("f1")
    yield "help-lesson"
    game.press("Back", "Back", "Back")
