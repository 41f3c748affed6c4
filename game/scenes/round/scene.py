"""The round scene: turns input into moves for the session."""

from functools import partial

from pygame import FRect

from game.board.selector import Gesture
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around
from game.kit.io.actions import ADJUSTING, DIRECTIONS, Action, Input, Pointer, Press, Scroll, Touch
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, split_toolbar, toolbar
from game.play.goals import Task
from game.play.puzzle import Puzzle
from game.play.round import SHOW_SECONDS, MoveKind, Outcome
from game.puzzle.regions import Region
from game.scenes.round import hud
from game.scenes.round.effects import play_ending
from game.scenes.round.marks import Feedback
from game.scenes.round.pausing import Pausing
from game.scenes.round.side import number_pad
from game.scenes.round.view import RoundView
from game.shell.context import Context
from game.shell.routes import Topic, Way, Why
from game.shell.scene import Scene

FINISH_SECONDS = 1.4
STRAY_SECONDS = 0.4  # a press this soon was not meant to cut an answer short
NO_RECTANGLE = "No rectangle joins those corners: a side is not drawn."


class RoundScene(Scene):
    has_board = True
    way = Way.PLAY

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.round = self.session.round
        self.view = RoundView(context, self.round)
        self.topic = Topic.CHALLENGE if self.round.mode.quick else Topic.ROUND
        self._last_pick: set[Region] = set()
        self._pausing = Pausing(self, self.round, self.view.sync)
        self._until_results: float | None = None  # set once the round is over
        self._hint_offered = False
        self._one_gesture = False  # whether a corner drag or a stretch has been used

    @property
    def puzzle(self) -> Puzzle:
        return self.round.hunt.puzzle

    @property
    def title(self) -> str:
        return f"{self.puzzle.title}: {len(self.round.hunt.found)} found"

    @property
    def notice_area(self) -> FRect:
        return self.view.frame.caption.inflate(-220 * self._explainable, -6)

    @property
    def _counting(self) -> bool:
        return self.view.hunt.goal.task is Task.COUNT and not self.view.hunt.done

    def layout(self) -> None:
        self.view.lay_out()

    def enter(self) -> None:
        self.view.sync()
        self._pausing.ask_about_rivals()
        self.suspend()

    def suspend(self) -> None:
        self.session.save()
        self.view.selector.cancel_drag()
        if self.round.racing and not self.dialog:
            self._pausing.pause()

    def close(self) -> None:
        self.session.leave(self.round)

    def buttons(self) -> list[Button]:
        played, context, frame, pausing = self.round, self.context, self.view.frame, self._pausing
        mode = played.mode
        left = [
            Button("Add", self._add, Action.ADD, primary=True),
            Button("Clear", self._clear, Action.CLEAR),
        ]
        right = [Button("Hint", self._hint, Action.HINT)]
        if mode.quick:
            right = [
                Button("Pass", lambda: self._show(self.session.move(MoveKind.PASS)), Action.SKIP)
            ]
        elif not mode.timed:
            right.append(Button("I'm done", pausing.give_up, Action.DONE))
        if mode.option and not played.clock.started:
            right.insert(0, Button(mode.option.label, pausing.choose_option))
        right.append(Button("Pause" if mode.timed else "Menu", self._pause, Action.BACK))
        buttons = split_toolbar(context, frame.toolbar, left, right)
        if self._counting:
            buttons = right + [
                Button(
                    str(n), partial(self._guess, n), paint=partial(self._draw_number, n), rect=cell
                )
                for n, cell in enumerate(number_pad(frame), 1)
            ]
        elif not self.session.total_shown:
            buttons += toolbar(
                context, frame.side_foot, [Button("Show the total", self._hint, Action.TOTAL)]
            )
        if self._explainable:
            buttons.append(Button("Why?", self._why, Action.WHY, rect=self.view.why_rect))
        for button in buttons:
            button.enabled = not played.over and (button.key is Action.BACK or not played.showing)
        return buttons

    @property
    def _explainable(self) -> bool:
        """The last Add, or a find in the gallery; never while a clock runs."""
        feedback, mode = self.view.feedback, self.round.mode
        added = feedback and feedback.outcome and self._last_pick
        return not (mode.timed or mode.quick) and bool(added or self.view.gallery.shown)

    def _why(self) -> None:
        shown = self.view.gallery.shown
        self.push(
            Why.of(self.puzzle, shown.box)
            if shown and shown.box
            else Why(self.puzzle, self._last_pick)
        )

    def _draw_number(self, number: int, rect: FRect) -> None:
        self.canvas.text(str(number), rect, 36, weight=Weight.BLACK, align="centre")

    def _show(self, outcome: Outcome | None) -> None:
        if outcome:
            self._hint_offered, self.focus.index = False, None
            self.view.show_outcome(outcome)

    def _guess(self, number: int) -> None:
        self._show(self.session.move(MoveKind.GUESS, number))

    def _add(self) -> None:
        """With nothing picked, it takes the region under the keys' cursor."""
        selector, feedback = self.view.selector, self.view.feedback
        pick = selector.pick or set(filter(None, [selector.cursor]))
        selector.cancel_drag()
        if not pick and feedback and feedback.fresh and feedback.box:
            return  # Add out of habit, after a drag that has added by itself
        selector.select(pick)
        outcome, self._last_pick = self.session.add(pick), pick
        # The lesson ends when its last step is tried, or when there is nothing left to try it on.
        if outcome and outcome.points and (self._one_gesture or self.round.cleared):
            self.context.change(taught=True)
        self._show(outcome)

    def _clear(self) -> None:
        self.view.selector.select(set())
        self.view.say(None)

    def _hint(self) -> None:
        view, hunt = self.view, self.round.hunt
        if self.session.hint_costs_a_record and not self._hint_offered:
            self._hint_offered, key = True, self.context.key(Action.HINT)
            view.say(
                Feedback(f"With a hint, this round sets no record. Press {key} again to take one.")
            )
            return
        self.session.hint()
        view.say(None)
        view.sync()
        if hunt.hinted:
            view.selector.bring_into_view(
                around(view.selector.board.view.rect(hunt.hinted).topleft, 60, 60)
            )
        self.context.sound(Cue.HINT)

    def _pause(self) -> None:
        if self.view.selector.band is None:
            self._pausing.pause()
        self.view.selector.cancel_drag()

    def handle(self, event: Input) -> None:
        if self.dialog:
            super().handle(event)
            return
        match event:
            case Pointer(_, at) if self.round.showing and self.view.frame.toolbar.collidepoint(at):
                super().handle(event)
            case Press(Action.SELECT | Action.ADD) | Pointer(Touch.DOWN) if self.round.showing:
                if self.round.showing < SHOW_SECONDS - STRAY_SECONDS:
                    self.session.move_on()
                    self.view.sync()
            case Press(_, key) if self._counting and key.strip("[]") in set("123456789"):
                self._guess(int(key.strip("[]")))
            case Press(Action() as action, _, True) if action in DIRECTIONS and self._picking:
                self._one_gesture = True
                self._picked(grew=self.view.selector.stretch(DIRECTIONS[action]))
            case _:
                super().handle(event)

    @property
    def _picking(self) -> bool:
        return (
            not (self.view.hunt.done or self.round.over or self._counting)
            and self.focus.index is None
        )

    def on_action(self, action: Action) -> None:
        selector = self.view.selector
        if action is Action.RETRY:
            self._pausing.retry()
        elif self.round.over:
            return
        elif action is Action.CANCEL and selector.selected:
            self._clear()
        elif action in (Action.BACK, Action.CANCEL, Action.RUN):
            self._pause()
        elif action is Action.SOLUTION and not (self.round.mode.timed or self.round.mode.quick):
            self._pausing.watch()
        elif action is Action.HINT and self.context.using_pad and not self.round.showing:
            self._show(self.session.move(MoveKind.PASS))  # a challenge has no hints
        elif self._counting and action in (*DIRECTIONS, Action.SELECT):
            self.focus.index = [button.label for button in self.buttons()].index("5")
        elif not self._picking:
            return
        elif action in DIRECTIONS:
            selector.move_cursor(DIRECTIONS[action])
            self.view.gallery.pick(None)
        elif action is Action.SELECT:
            region = selector.show_cursor()
            selector.toggle(region)
            self._picked(grew=region in selector.selected)
        elif action in ADJUSTING:
            selector.zoom(ADJUSTING[action])
            self.view.sync()
        else:
            self.view.gallery.on_action(action)

    def on_pointer(self, event: Pointer) -> None:
        view, selector = self.view, self.view.selector
        if view.hunt.done or self.round.over or self._counting:
            return
        if selector.band is None and (clicked := view.gallery.on_pointer(event)) is not None:
            view.gallery.pick(clicked)
        if event.touch is Touch.SECOND_DOWN:
            self._add()
            return
        before, gesture = len(selector.selected), selector.on_pointer(event)
        if selector.band is not None:
            self.session.begin()  # or the drag's preview would be a free look
        if gesture is Gesture.GAP:
            view.say(Feedback(NO_RECTANGLE, box=selector.last_span))
            self.context.sound(Cue.DUPLICATE)
        elif gesture is Gesture.SPAN or (
            gesture is Gesture.SWEEP and self.context.settings.add_on_release
        ):
            self._one_gesture = True
            self._add()
        elif gesture:
            self._picked(grew=len(selector.selected) >= before)

    def on_scroll(self, event: Scroll) -> None:
        if self.view.frame.board.collidepoint(event.at):
            self.view.selector.zoom(1 if event.notches < 0 else -1, event.at)
            self.view.sync()
        self.view.gallery.on_scroll(event)

    def _picked(self, grew: bool) -> None:
        feedback = self.view.feedback
        self.session.begin()
        self._hint_offered = False
        self.view.say(feedback if feedback and feedback.is_find else None)
        self.context.sound(Cue.PICK if grew else Cue.UNPICK)

    def pass_time(self, seconds: float) -> bool:
        played, clock, helped = self.round, self.round.clock, self.round.helped
        if not self.session.check():
            self.context.notices.warn("That round is now open in another window.")
            self.back()
            return True
        shown, multiplier = clock.shown, played.multiplier
        if not self.dialog and (played.mode.timed or self.context.focused):
            self.session.tick(seconds)
        if self.view.hunt is not played.hunt_in_view or helped != played.helped:
            self.view.sync()
            return True
        if self.dialog or not played.racing:
            return False
        urgent = hud.in_final_seconds(played)
        if urgent and clock.shown != shown:
            self.context.sound(Cue.TICK)
        elif played.multiplier < multiplier:
            self.context.sound(Cue.DRAINED)
        moving = (
            urgent or played.rally.bar(clock.elapsed) > 0
        ) and not self.context.settings.reduced_motion
        return moving or (clock.shown, played.multiplier) != (shown, multiplier)

    def animate(self, seconds: float) -> bool:
        if self.session.ending and not self.request:
            if self._until_results is None:
                self._until_results = FINISH_SECONDS * (1 + self.round.hunt.passed)
                self.view.selector.cancel_drag()
                play_ending(self.context, self.view.effects, self.view.frame, self.round)
                return True
            self._until_results -= seconds
            if self._until_results <= 0 and (self.round.mode.timed or self.round.mode.recorded):
                self.replace(self.session.ending)
            elif self._until_results <= 0:
                self.back()  # with no score and no record, there are no results to show
        return self.view.animate(seconds)

    def draw(self) -> None:
        # No studying the figure while the clock stands still.
        self.view.draw(
            figure_hidden=bool(self.dialog and (self.round.racing or self.session.rivals()))
        )

    def draw_over(self) -> None:
        if not self.dialog:
            self.view.effects.draw(self.canvas)
