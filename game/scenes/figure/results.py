"""The results of a figure played at one's own pace, and where they lead."""

from functools import partial

from game.kit.io.actions import Action
from game.kit.widgets.buttons import Button
from game.play.ending import Ending
from game.play.figure.daily import Daily
from game.play.figure.ending import about_the_streak, floundered, misses, next_star, summary
from game.play.figure.game import FigureRound
from game.play.modes import DAILY
from game.session.session import Session
from game.shell.round import ways_on
from game.shell.routes import Results
from game.shell.scene import Scene
from game.shell.sharing import copy_daily_result


def results_of(session: Session, ending: Ending[FigureRound]) -> Results:
    played, result, records = ending.round, ending.result, session.store.records
    if isinstance(played, Daily):
        next_prize = about_the_streak(played, records.streak(DAILY, session.today()))
    else:
        next_prize = next_star(result, records.figure_stars(played.subject))
    title = f"{result.title}: {result.found} of {result.total} found"
    if played.hunt.answered:
        title = f"{result.title}: {result.total} is right"
    return Results(
        ending,
        title,
        summary(ending, next_prize),
        misses(ending, played.hunt),
        "find them",
        look_into=lambda scene, _: _find_them(scene, played),
        ways_on=partial(_ways_on, ending),
    )


def _ways_on(ending: Ending[FigureRound], scene: Scene) -> list[Button]:
    played, play = ending.round, scene.session.lobby.play
    solution = ways_on.solution(scene, played)
    following = ways_on.next_figure(scene, played.puzzle, play)
    copy = Button(
        "Copy my result", partial(copy_daily_result, scene.context, ending.result), Action.COPY
    )
    if played.cleared and isinstance(played, Daily):
        return [copy, solution, ways_on.again(scene, played), following]
    if played.cleared:
        return [following, solution, ways_on.again(scene, played)]
    find = Button("Find them", partial(_find_them, scene, played), Action.HINT)
    if played.lost:
        return [find, copy, solution, following]
    ways = [find, *ways_on.drill(scene, ending), solution, following]
    if floundered(played.hunt, expected=played.hunt.total):
        return [*ways_on.for_a_flounderer(scene, played.puzzle, play), *ways]
    return ways


def _find_them(scene: Scene, played: FigureRound) -> None:
    lobby = scene.session.lobby
    scene.replace(lobby.resume(played) if played.kept else lobby.practise(played.hunt))
