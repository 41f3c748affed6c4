"""The results of a Rush or a drill, and where they lead."""

from functools import partial

from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button
from game.play.ending import Ending
from game.play.rush.ending import misses, summary
from game.play.rush.series import Series
from game.shell.round import ways_on
from game.shell.routes import Results, Review
from game.shell.scene import Scene


def results_of(ending: Ending[Series]) -> Results:
    series = ending.round
    return Results(
        ending,
        f"{ending.result.title}: {series.solved} solved",
        summary(ending),
        misses(ending),
        "try it again",
        look_into=lambda scene, hunt: scene.push(Review(series, hunt)),
        ways_on=partial(_ways_on, ending),
    )


def _ways_on(ending: Ending[Series], scene: Scene) -> list[Button]:
    review = Button("Review", scene.opener(Review(ending.round)), Action.SOLUTION)
    return [ways_on.again(scene, ending.round), *ways_on.drill(scene, ending), review]
