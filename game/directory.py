"""Which scene each route opens. A scene is loaded when its route first opens."""

from collections.abc import Callable
from pkgutil import resolve_name

from game.play.figure.daily import Daily
from game.play.figure.game import FigureRound
from game.play.match.game import Match
from game.play.race.game import Race
from game.play.rush.game import Rush
from game.play.rush.practice import Practice
from game.session.sitting import Sitting
from game.shell.context import Context
from game.shell.routes import (
    ConfirmPicture,
    Edit,
    Learn,
    MatchEnd,
    Results,
    Review,
    Route,
    Screen,
    Solution,
    Topic,
    Tryout,
    Why,
)
from game.shell.scene import Scene

# By a screen, by the class of a sitting's round, or by the class of any other route.
SCENES: dict[object, str] = {
    Screen.MENU: "menu.scene:MenuScene",
    Screen.CALENDAR: "figure.calendar:CalendarScene",
    Screen.LADDER: "match.ladder:LadderScene",
    Screen.FRIENDS: "match.friends:FriendsScene",
    Screen.LESSONS: "learn.contents:LessonsScene",
    Screen.PICKER: "picker.scene:PickerScene",
    Screen.RECORDS: "records:RecordsScene",
    Screen.SETTINGS: "settings:SettingsScene",
    Screen.KEYS: "keys:KeysScene",
    Screen.PLAYERS: "players:PlayersScene",
    FigureRound: "figure.scene:FigureScene",
    Daily: "figure.scene:FigureScene",
    Race: "race.scene:RaceScene",
    Rush: "rush.scene:RushScene",
    Practice: "rush.scene:RushScene",
    Match: "match.scene:MatchScene",
    Results: "results.scene:ResultsScene",
    MatchEnd: "match.end:MatchEndScene",
    Tryout: "match.tryout:TryoutScene",
    Review: "rush.review:ReviewScene",
    Topic: "help.scene:HelpScene",
    Why: "why:WhyScene",
    ConfirmPicture: "confirm_picture:ConfirmPictureScene",
    Solution: "solution.scene:SolutionScene",
    Learn: "learn.scene:LessonScene",
    Edit: "editor.scene:EditorScene",
}


def make_scene(context: Context, route: Route) -> Scene:
    if isinstance(route, Screen):
        return _load(route)(context)
    key = type(route.round) if isinstance(route, Sitting) else type(route)
    return _load(key)(context, route)


def _load(key: object) -> Callable[..., Scene]:
    scene_class: Callable[..., Scene] = resolve_name(f"game.scenes.{SCENES[key]}")
    return scene_class
