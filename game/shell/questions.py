"""What is asked before a step that costs something, the same way on every screen."""

from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import confirmation
from game.play.puzzle import Puzzle
from game.shell.routes import Solution
from game.shell.scene import Scene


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
