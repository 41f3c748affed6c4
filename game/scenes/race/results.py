"""The results of a race, and where they lead."""

from functools import partial

from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button
from game.play.ending import Ending
from game.play.figure.ending import floundered, misses
from game.play.race.ending import finds_expected, summary
from game.play.race.game import Race
from game.shell.round import ways_on
from game.shell.routes import Results
from game.shell.scene import Scene


def results_of(ending: Ending[Race]) -> Results:
    race, result = ending.round, ending.result
    return Results(
        ending,
        f"{result.title}: {result.found} of {result.total} found",
        summary(ending),
        misses(ending, race.hunt),
        "find them",
        look_into=lambda scene, _: _find_them(scene, race),
        ways_on=partial(_ways_on, ending),
    )


def _ways_on(ending: Ending[Race], scene: Scene) -> list[Button]:
    race, start = ending.round, scene.session.lobby.race
    again, solution = ways_on.again(scene, race), ways_on.solution(scene, race)
    following = ways_on.next_figure(scene, race.puzzle, start)
    if race.cleared:
        return [again, following, solution]
    help_offered = ways_on.drill(scene, ending)
    if floundered(race.hunt, finds_expected(race)):
        help_offered += ways_on.for_a_flounderer(scene, race.puzzle, start)
    find = Button("Find them", partial(_find_them, scene, race), Action.HINT)
    return [again, *help_offered, solution, find, following]


def _find_them(scene: Scene, race: Race) -> None:
    scene.push(scene.session.lobby.practise(race.hunt))
