"""What is asked before a step that costs something, the same way on every screen."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.formats.catalogue import built_in
from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button
from game.kit.widgets.dialog import confirmation
from game.play.puzzle import Puzzle
from game.shell.routes import Learn, Solution
from game.shell.scene import Scene

if TYPE_CHECKING:
    from game.play.lessons.course import Lesson


def before_answer(scene: Scene, puzzles: Sequence[Puzzle], title: str, yes: Button) -> None:
    """Press `yes`, but ask first if the answer would mark a round as helped."""

    def proceed() -> None:
        for puzzle in puzzles:
            scene.session.lobby.see_answer(puzzle)
        yes.press()

    at_stake = [puzzle for puzzle in puzzles if scene.session.lobby.is_at_stake(puzzle)]
    if at_stake:
        which = "this figure" if len(puzzles) == 1 else at_stake[0].title
        text = f"Your round on {which} is kept and you can carry on, but it will set no record."
        agree = Button(yes.label, proceed, yes.key)
        scene.show(confirmation(scene.context, title, text, agree, "Not now"))
    else:
        yes.press()


def watch(scene: Scene, route: Solution) -> None:
    yes = Button("Watch it", scene.opener(route), Action.SOLUTION)
    before_answer(scene, [route.puzzle], "Watch the solution?", yes)


def open_lesson(scene: Scene, lesson: "Lesson", replacing: bool = False) -> None:
    """Over the scene, or in its place."""
    go = scene.replace if replacing else scene.push
    yes = Button("Start the lesson", partial(go, Learn(lesson)))
    revealed = [built_in(name) for name in lesson.reveals]
    before_answer(scene, revealed, "This lesson shows an answer", yes)
