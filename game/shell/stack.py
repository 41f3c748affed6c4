"""The open scenes, with the menu at the bottom, and the requests that move between them."""

from collections.abc import Callable

from game.play.match.court import rally_problem
from game.play.puzzle import Puzzle, play_problem
from game.shell.context import Context
from game.shell.questions import watch
from game.shell.routes import Edit, Open, Route, Screen, Solution, Way
from game.shell.scene import Scene


class SceneStack:
    def __init__(
        self,
        context: Context,
        make_scene: Callable[[Context, Route], Scene],
        on_quit: Callable[[], None],
    ) -> None:
        self.scenes: list[Scene] = []
        self._context = context
        self._make_scene = make_scene
        self._on_quit = on_quit

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def at_menu(self) -> bool:
        return len(self.scenes) == 1

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle of the topmost scene that has one, or else the session's."""
        for scene in reversed(self.scenes):
            if scene.puzzle:
                return scene.puzzle
        return self._context.session.chosen

    @property
    def way(self) -> Way:
        """How a dropped or pasted figure opens: the way of the topmost scene that has one."""
        for scene in reversed(self.scenes):
            if scene.way:
                return scene.way
        return Way.PLAY

    def start_at_menu(self) -> None:
        """Forget any scenes without calling them, since one of them may have failed."""
        self.scenes.clear()
        self._push(Screen.MENU)

    def open(self, route: Open) -> None:
        """Go straight to a board, with the menu beneath it."""
        session = self._context.session
        if (
            route.way is Way.MATCH
            and route.puzzle
            and (problem := rally_problem(route.puzzle.figure))
        ):
            self._context.notices.warn(f"No match can be played on that figure: {problem}.")
            return
        while not self.at_menu:
            self.scenes.pop().close()
        if route.puzzle and not play_problem(route.puzzle.figure):
            session.chosen = route.puzzle
        menu = self.top
        menu.dismiss()
        if route.way is Way.EDIT:
            menu.push(Edit(route.puzzle, route.tracing))
        elif route.way is Way.WATCH:
            watch(menu, Solution(session.chosen))
        elif route.way is Way.MATCH:
            rung = session.store.records.ladder().next_rung
            menu.push(session.lobby.play_rival(rung, route.puzzle))
        elif route.way is Way.TIMED:
            menu.push(session.lobby.race(session.chosen))
        else:
            menu.push(session.lobby.play(session.chosen))
        if not menu.request:  # it stays in view, under a question
            self._enter()

    def follow_requests(self) -> None:
        """Go wherever the top scene has asked to, until the one on top asks for nothing."""
        while request := self.top.request:
            self.top.request = None
            self.top.suspend()
            self._context.notices.drop_seen_news()
            if isinstance(request.route, Open):
                self.open(request.route)
            elif request.leaving and self.at_menu:
                self._on_quit()
            else:
                if request.leaving:
                    self.scenes.pop().close()
                if request.route:
                    self._push(request.route)
                else:
                    self._enter()

    def _push(self, route: Route) -> None:
        self.scenes.append(self._make_scene(self._context, route))
        self.top.route = route
        self._enter()

    def _enter(self) -> None:
        self.top.focus.forget_pointer()
        self.top.prepare()
        self.top.enter()
