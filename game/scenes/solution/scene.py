"""The solution scene: the controls around the playback."""

from functools import partial

from pygame import FRect

from game.kit.draw.canvas import Position
from game.kit.io.actions import ADJUSTING, BROWSING, Action, Input, Pointer, Scroll, Touch
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, toolbar
from game.play.grids import box_of
from game.play.puzzle import Puzzle
from game.puzzle.figure import Node
from game.puzzle.geometry import Box
from game.scenes.solution.listing import Job
from game.scenes.solution.playback import Playback
from game.scenes.solution.view import SolutionView
from game.shell.context import Context
from game.shell.routes import Solution, Topic, Way, Why
from game.shell.scene import Scene

RACING_SPEED = 8  # from here up, a sound for each find would be a buzz
SIZED_PER_FRAME = 3000  # rectangles; all of a large figure's at once would stall the screen
TIMELINE_MARGIN = 10  # it can be gripped this far beyond either end
ZOOMING = {**ADJUSTING, Action.UP: 1, Action.DOWN: -1}
JUMPS = {Action.DONE: Job.DUPLICATE, Action.SKIP: Job.BACK_UP}


class SolutionScene(Scene):
    has_board = True
    way = Way.WATCH
    topic = Topic.SOLUTION

    def __init__(self, context: Context, route: Solution) -> None:
        super().__init__(context)
        self._puzzle = route.puzzle
        self.view = SolutionView(context, route.puzzle, route.found)
        if route.on_sums:
            self.playback.finish()
        self._scrubbing = False

    @property
    def playback(self) -> Playback:
        return self.view.playback

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    @property
    def title(self) -> str:
        return f"{self._puzzle.title}: {self.playback.found} listed"

    @property
    def is_watched(self) -> bool:
        return self.playback.playing and not self.playback.finished

    @property
    def notice_area(self) -> FRect:
        return self.view.frame.board.inflate(-16, -16)

    def layout(self) -> None:
        self.view.lay_out()
        self.view.follow()

    def suspend(self) -> None:
        self._scrubbing = False

    def buttons(self) -> list[Button]:
        context, view = self.context, self.view
        if self.playback.finished:
            return [
                *toolbar(context, view.frame.toolbar, self._sums_buttons()),
                *toolbar(context, view.side_foot, [self._why_button(), self.back_button()]),
                *view.proof.buttons(self.canvas, view.under, view.pick_sizes),
            ]
        return [
            *toolbar(context, view.frame.toolbar, self._search_buttons()),
            *toolbar(context, view.side_foot, [self._switch_button(), self.back_button()]),
        ]

    def _switch_button(self) -> Button:
        other_search = "Full search" if self.playback.short else "Short search"
        return Button(other_search, self._switch_search, Action.SWITCH)

    def _run_label(self) -> str:
        if self.playback.playing:
            return "Pause"
        return "Run" if self.playback.started else "Start"

    def _search_buttons(self) -> list[Button]:
        context, playback = self.context, self.playback
        next_speed = partial(playback.change_speed, 1, wrap=True)
        speed_keys = f"{context.key(Action.LESS)} {context.key(Action.MORE)}"
        return [
            Button(self._run_label(), self._run_or_pause, Action.SELECT, primary=True),
            Button("Step back", partial(playback.step, -1), Action.LEFT, repeats=True),
            Button("Step", partial(playback.step, 1), Action.RIGHT, repeats=True),
            Button(f"×{playback.speed:g}", next_speed, note=speed_keys),
            Button("Answer", playback.finish, Action.END),
        ]

    def _sums_buttons(self) -> list[Button]:
        return [
            Button("Watch the search", self._run_or_pause, Action.SELECT, primary=True),
            self._switch_button(),
            Button("Previous", partial(self._browse, Action.PREVIOUS), Action.PREVIOUS),
            Button("Next", partial(self._browse, Action.NEXT), Action.NEXT),
        ]

    def _why_button(self) -> Button:
        return Button("Why?", self._why, Action.WHY)

    def _rectangle_to_explain(self) -> Box | None:
        """The one on show. On the sums with none chosen, the first corner's largest will do."""
        if shown := self.view.gallery.shown:
            return shown.box
        if self.playback.finished:
            answer = self.view.listed
            first_corner = next(iter(answer.by_corner))
            return answer.at_corner(first_corner)[-1]
        closed = self.playback.moment.step.rectangle
        return closed.box if closed else None

    def _why(self) -> None:
        if box := self._rectangle_to_explain():
            self.push(Why.of(self._puzzle, box))
        else:
            self.context.notices.tell("Go to a find first, and then ask why it is a rectangle.")

    def _show_list(self, chosen: bool) -> None:
        self.view.list_chosen = chosen
        self.view.gallery.pick(None)

    def _run_or_pause(self) -> None:
        playback = self.playback
        playback.playing = playback.finished or not playback.playing
        if playback.finished or not playback.started:
            playback.seek(0, progress=0)

    def _run_to(self, job: Job) -> None:
        if self.playback.run_to(job):
            return
        if job is Job.DUPLICATE:
            self.context.notices.tell("No duplicate lies ahead.")
        else:
            self.context.notices.tell("The search does not come to that line soon.")

    def _browse(self, action: Action) -> None:
        if self.playback.finished:
            self.view.gallery.on_action(action)
        elif action is Action.NEXT:
            self.playback.next_find()
        else:
            self.playback.previous_find()

    def _switch_search(self) -> None:
        speed = self.playback.speed
        self.view.load(not self.playback.short)
        self.view.lay_out()
        self.playback.speed = speed
        self._run_or_pause()

    def _zoom(self, direction: int) -> None:
        """About the rectangle on show, or else the end of the path."""
        board, shown = self.view.board, self.view.gallery.shown
        if shown and shown.box:
            at = board.view.rect(shown.box).topleft
        else:
            at = board.position(self.playback.moment.step.path[-1])
        self.view.zoom(direction, at)

    def on_action(self, action: Action) -> None:
        view, playback = self.view, self.playback
        if action in (Action.RUN, Action.ADD):
            self._run_or_pause()
        elif action in ADJUSTING and not playback.finished:
            playback.change_speed(ADJUSTING[action])
        elif action in ZOOMING:
            self._zoom(ZOOMING[action])
        elif action in BROWSING:
            self._browse(action)
        elif action in JUMPS and not playback.finished:
            self._run_to(JUMPS[action])
        elif action is Action.LEFT:  # on the sums, where no button has this key
            playback.step(-1)
        elif action is Action.WHY:
            self._why()
        elif action is Action.HOME:
            playback.seek(0)
        elif action is Action.TOTAL or (action is Action.HINT and self.context.using_pad):
            self._show_list(not view.list_chosen)
        elif not (view.list_shown and view.gallery.on_action(action)):
            super().on_action(action)

    def on_pointer(self, event: Pointer) -> None:
        view, playback, timeline = self.view, self.playback, self.view.timeline
        view.hovered_job = None if view.list_shown else view.code.job_at(event.at)
        if event.touch is Touch.DOWN:
            self._scrubbing = timeline.inflate(2 * TIMELINE_MARGIN, 0).collidepoint(event.at)
        if self._scrubbing and event.touch is not Touch.LEAVE:
            x, _ = event.at
            playback.jump((x - timeline.x) / timeline.w)
            self._scrubbing = event.touch is not Touch.UP
        elif view.list_shown and (clicked := view.gallery.on_pointer(event)) is not None:
            view.gallery.pick(clicked)
            playback.playing = False
        elif event.touch is Touch.DOWN and playback.finished:
            self._click_on_sums(event.at)
        elif event.touch is Touch.DOWN:
            self._click_on_search(event.at)

    def _click_on_search(self, at: Position) -> None:
        view = self.view
        corner = view.board.corner_at(at)
        if view.hovered_job:
            self._run_to(view.hovered_job)
        elif view.side_heading.collidepoint(at):
            self._show_list(not view.list_chosen)
        elif corner and not self.playback.go_to(corner):
            self.context.notices.tell("The short search starts only at top-left corners.")

    def _click_on_sums(self, at: Position) -> None:
        view = self.view
        if box := self._box_by_bar(at):
            view.pick_sizes(None)
            view.gallery.pick(view.listed.index(box))
        elif corner := view.board.corner_at(at):
            self._pick_at(corner)

    def _box_by_bar(self, at: Position) -> Box | None:
        """The rectangle on show, with one of its two bars changed for the one clicked."""
        bars, shown = self.view.bars, self.view.gallery.shown
        if not bars:
            return None
        across, down = bars.across_at(at), bars.down_at(at)
        if not (across or down):
            return None
        old_across, old_down = bars.ways_of(
            shown.box if shown and shown.box else self.view.listed[0]
        )
        return box_of(across or old_across, down or old_down)

    def _pick_at(self, corner: Node) -> None:
        """Each click on a corner shows the next of its rectangles."""
        if self.view.proof.picked:
            self.view.pick_sizes(None)
        answer, gallery = self.view.listed, self.view.gallery
        if corner in answer.by_corner:
            first, count = answer.first_at(corner), answer.by_corner[corner]
            following = first if gallery.picked is None else gallery.picked + 1
            gallery.pick(following if first <= following < first + count else first)

    def on_scroll(self, event: Scroll) -> None:
        view = self.view
        if view.frame.board.collidepoint(event.at):
            view.zoom(1 if event.notches < 0 else -1, event.at)
        elif view.list_shown:
            view.gallery.on_scroll(event)

    def handle(self, event: Input) -> None:
        view, gallery = self.view, self.view.gallery
        search_before = self.playback.moment, self.playback.playing
        picked_before = gallery.picked
        super().handle(event)
        search_changed = (self.playback.moment, self.playback.playing) != search_before
        if search_changed and gallery.picked == picked_before:
            gallery.pick(None)  # or the old pick would hide the search
        view.follow()
        shown = gallery.shown
        if gallery.picked != picked_before and shown and shown.box:
            corner = view.board.view.rect(shown.box).topleft
            view.board = view.board.with_in_view(FRect(corner, (60, 60)))

    def animate(self, seconds: float) -> bool:
        stepped = super().animate(seconds)
        playback, sizes = self.playback, self.view.proof.sizes
        found_before, was_finished = playback.found, playback.finished
        moved = False
        if not (self._scrubbing or self.dialog):
            moved = playback.advance(seconds)
        if playback.finished and not was_finished:
            self.context.sound(Cue.CLEARED)
        elif playback.found > found_before and playback.speed < RACING_SPEED:
            self.context.sound(Cue.NEW)
        self.view.follow()
        counting = playback.finished and sizes.is_counting
        if counting:
            sizes.count_more(SIZED_PER_FRAME)
        return stepped or moved or counting

    def draw(self) -> None:
        self.view.draw()
