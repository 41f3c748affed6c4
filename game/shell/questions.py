"""What is asked before a step that costs something, the same way on every screen."""

from collections.abc import Callable
from functools import partial

from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import cancel, confirmation
from game.play.modes import TIMED
from game.play.puzzle import Puzzle
from game.play.wording import clock_name, spell_time
from game.shell.routes import Solution
from game.shell.scene import Scene
from game.store.settings import CLOCKS


def before_answer(scene: Scene, puzzle: Puzzle, title: str, yes: Button) -> None:
    """Every way to a figure's answer leads through here."""

    def proceed() -> None:
        scene.session.see_answer(puzzle)
        yes.press()

    if scene.session.at_stake(puzzle):
        text = "Your round on this figure is kept and you can carry on, but it will set no record."
        agree = Button(yes.label, proceed, yes.key)
        scene.show(confirmation(scene.context, title, text, agree, "Not now"))
    else:
        yes.press()


def watch(scene: Scene, route: Solution) -> None:
    yes = Button("Watch it", scene.opener(route), Action.SOLUTION)
    before_answer(scene, route.puzzle, "Watch the solution?", yes)


def ask_for_clock(
    scene: Scene, puzzle: Puzzle, then: Callable[[int], object], *more: Button
) -> None:
    def best(seconds: int) -> str:
        points, time = scene.context.store.records.best(TIMED, puzzle.key, seconds)
        if not seconds and time is not None:
            return f"Best {spell_time(time)}"
        return f"Best {points:,}" if points else ""

    choices = [Button(clock_name(s), partial(then, s), note=best(s)) for s in CLOCKS]
    text = "Finds in a row multiply points and win seconds. A wrong shape costs five."
    focus = CLOCKS.index(scene.context.settings.clock)
    scene.ask(TIMED.label, text, [*choices, *more, cancel()], focus)
