"""Which scene each route opens."""

from collections.abc import Callable

from game.play.kinds.match import Match
from game.play.result import Ending
from game.scenes.calendar import CalendarScene
from game.scenes.confirm_picture import ConfirmPictureScene
from game.scenes.editor.scene import EditorScene
from game.scenes.help.scene import HelpScene
from game.scenes.keys import KeysScene
from game.scenes.ladder import LadderScene
from game.scenes.learn.contents import LessonsScene
from game.scenes.learn.scene import LessonScene
from game.scenes.match_end import MatchEndScene
from game.scenes.menu.scene import MenuScene
from game.scenes.picker.scene import PickerScene
from game.scenes.players import PlayersScene
from game.scenes.records import RecordsScene
from game.scenes.results.scene import ResultsScene
from game.scenes.review import ReviewScene
from game.scenes.round.scene import RoundScene
from game.scenes.settings import SettingsScene
from game.scenes.solution.scene import SolutionScene
from game.scenes.why import WhyScene
from game.shell.context import Context
from game.shell.routes import (
    ConfirmPicture,
    Edit,
    Learn,
    Review,
    Route,
    Screen,
    Solution,
    Topic,
    Why,
)
from game.shell.scene import Scene

SCENES: dict[object, Callable[..., Scene]] = {
    Screen.MENU: MenuScene,
    Screen.ROUND: RoundScene,
    Screen.CALENDAR: CalendarScene,
    Screen.LADDER: LadderScene,
    Screen.LESSONS: LessonsScene,
    Screen.PICKER: PickerScene,
    Screen.RECORDS: RecordsScene,
    Screen.SETTINGS: SettingsScene,
    Screen.KEYS: KeysScene,
    Screen.PLAYERS: PlayersScene,
    Topic: HelpScene,
    Why: WhyScene,
    ConfirmPicture: ConfirmPictureScene,
    Ending: ResultsScene,
    Review: ReviewScene,
    Solution: SolutionScene,
    Learn: LessonScene,
    Edit: EditorScene,
}


def make_scene(context: Context, route: Route) -> Scene:
    if isinstance(route, Screen):
        return SCENES[route](context)
    if isinstance(route, Ending) and isinstance(route.round.part, Match):
        return MatchEndScene(context, route)
    return SCENES[type(route)](context, route)
