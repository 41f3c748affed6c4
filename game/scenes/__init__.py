"""The screens. None imports another, and each loads when it is first opened."""

from game.ui.context import Context
from game.ui.routes import Edit, Play, Results, Reveal, Route, Screen
from game.ui.scene import Scene


def create_scene(context: Context, route: Route) -> Scene:
    # fmt: off
    match route:
        case Play():
            from game.scenes.play.scene import PlayScene
            return PlayScene(context, route.round)
        case Results():
            from game.scenes.results import ResultsScene
            return ResultsScene(context, route.round, route.best_before)
        case Reveal():
            from game.scenes.reveal.scene import RevealScene
            return RevealScene(context, route.puzzle, route.found)
        case Edit():
            from game.scenes.editor.scene import EditorScene
            return EditorScene(context, route.puzzle)
        case Screen.MENU:
            from game.scenes.menu.scene import MenuScene
            return MenuScene(context)
        case Screen.PICKER:
            from game.scenes.picker import PickerScene
            return PickerScene(context)
        case Screen.RECORDS:
            from game.scenes.records import RecordsScene
            return RecordsScene(context)
        case Screen.SETTINGS:
            from game.scenes.settings import SettingsScene
            return SettingsScene(context)
        case Screen.KEYS:
            from game.scenes.keys import KeysScene
            return KeysScene(context)
        case Screen.HELP:
            from game.scenes.help import HelpScene
            return HelpScene(context)
    # fmt: on
