"""The play scene: turns input into moves, saves each, and shows what came of it."""

from collections.abc import Callable

from game.play.puzzle import Puzzle
from game.play.result import result_of
from game.play.round import Move, MoveKind, Outcome, Round, Verdict
from game.play.rules import Mode
from game.scenes.play import captions, hud
from game.scenes.play.marks import Feedback, draw_board
from game.scenes.play.selector import Selector
from game.ui import layout, starts
from game.ui.actions import ADJUSTING, DIRECTIONS, Action, Pointer, Scroll, Touch
from game.ui.buttons import Button, toolbar
from game.ui.context import Context
from game.ui.dialog import Dialog, cancel
from game.ui.effects import Particles, draw_meter
from game.ui.gallery import Entry, Gallery, draw_side
from game.ui.layout import around, cut_bottom, cut_right
from game.ui.routes import Play, Replace, Results, Reveal, Screen
from game.ui.scene import Scene
from game.ui.sound import Cue

FINISH_SECONDS = 1.4  # also swallows the key presses that were meant for the board
SAVE_EVERY = 2
_CUES = {Verdict.NEW: Cue.NEW, Verdict.DUPLICATE: Cue.DUPLICATE, Verdict.REFUSED: Cue.WRONG}


class PlayScene(Scene):
    has_board = True

    def __init__(self, context: Context, played: Round) -> None:
        super().__init__(context)
        self.round = played
        self.frame = layout.frame(self.canvas.rect)
        self.selector = Selector(self.canvas, played.hunt.puzzle, self.frame.board)
        self.gallery = Gallery(self._gallery_entry, named=False)
        self.feedback: Feedback | None = None
        self._particles = Particles()
        self._results: Results | None = None  # set once the round is over
        self._until_results = FINISH_SECONDS
        self._discarded = False

    @property
    def puzzle(self) -> Puzzle:
        return self.round.hunt.puzzle

    @property
    def title(self) -> str:
        return f"{self.puzzle.title}: {len(self.round.hunt.found)} found"

    @property
    def _total_shown(self) -> bool:
        return self.round.total_known or self.round.over or self.context.settings.show_total

    @property
    def _racing(self) -> bool:
        return self.round.rules.timed and self.round.clock.started and not self.round.over

    def _gallery_entry(self, index: int) -> Entry:
        return Entry(self.puzzle, self._finds[index])

    def layout(self) -> None:
        frame = layout.frame(self.canvas.rect)
        if self.selector.board.canvas is not self.canvas:
            self.selector.lay_out(self.canvas, frame.board)
        self.frame, self.gallery.rect = frame, frame.side_body
        self._sync()

    def _sync(self) -> None:
        """Bring the board and the gallery into line with the round."""
        hunt, gallery = self.round.hunt, self.gallery
        if self.selector.board.puzzle is not hunt.puzzle:
            by_keys = self.selector.cursor is not None
            self.selector = Selector(self.canvas, hunt.puzzle, self.frame.board)
            if by_keys:
                self.selector.move_cursor((0, 0))
        bounds = self.selector.board.view.bounds
        self._finds = list(hunt.found)
        gallery.aspect = max(0.36, min(bounds.h / bounds.w, 0.9))
        gallery.length, gallery.slots = len(hunt.found), hunt.total * self._total_shown

    def enter(self) -> None:
        self._sync()
        self._finish_if_over()
        self._pause_if_racing()

    def suspend(self) -> None:
        self.selector.cancel_drag()
        self._save()
        self._pause_if_racing()

    def _save(self) -> None:
        if not (self._results or self._discarded):
            self.context.store.rounds.save(self.round)

    def _apply(self, kind: MoveKind) -> None:
        self.round.apply(Move(kind))
        self._after_move()

    def _after_move(self) -> None:
        self._finish_if_over()
        self._save()
        self._sync()

    def _finish_if_over(self) -> None:
        context, played = self.context, self.round
        if self._results or not played.over:
            return
        result = result_of(played, context.world.today().isoformat())
        best = context.store.records.best(result.mode, result.subject, result.setting)
        self._results = Results(played, best)
        context.store.rounds.close(played, result)
        self.selector.cancel_drag()
        context.sound(Cue.CLEARED if played.cleared else Cue.TIME_UP)
        if played.cleared and not context.settings.reduced_motion:
            self._particles.confetti(self.canvas, self.frame.board)

    # Buttons, and what they do.

    def buttons(self) -> list[Button]:
        played, context = self.round, self.context
        if played.rules.mode is Mode.RUSH:
            special = Button("Skip", self._skip, Action.SKIP, enabled=played.can_skip)
        elif played.rules.timed:
            special = Button("Retry", self._retry, Action.RETRY)
        else:
            special = Button("I'm done", self._give_up, Action.DONE)
        main = [
            Button("Add", self._add, Action.ADD, primary=True),
            Button("Clear", self._clear, Action.CLEAR),
            Button("Hint", self._hint, Action.HINT),
            special,
            Button("Solution", self._watch, Action.SOLUTION),
            Button("Pause" if played.rules.timed else "Menu", self._pause, Action.BACK),
        ]
        side = [self.help_button()]
        if not self._total_shown:
            side.insert(0, Button("Total?", lambda: self._apply(MoveKind.TOTAL), Action.TOTAL))
        elif played.rules.mode is Mode.TIMED and not played.clock.started:
            side.insert(0, Button("Clock", self._choose_clock))
        buttons = toolbar(context, self.frame.toolbar, main)
        buttons += toolbar(context, self.frame.side_foot, side)
        if self._results:
            for button in buttons:
                button.enabled = False
        return buttons

    def _add(self) -> None:
        played, selector, context = self.round, self.selector, self.context
        hunt, was_combining = played.hunt, captions.has_combined(played.hunt)
        outcome = played.add(selector.selected)
        box = outcome.rectangle.box if outcome.rectangle and played.hunt is hunt else None
        self.feedback = Feedback(outcome, captions.outcome_caption(played, outcome), box)
        if not outcome.refusal:
            selector.selected = set()
            self._celebrate(outcome, whole_figure=played.hunt is not hunt)
        context.sound(_CUES[outcome.verdict], played.score.rally // 2 if outcome.points else 0)
        if outcome.points and (was_combining or not hunt.left):
            context.change(taught=True)
        self._after_move()
        self.focus.index = None
        self.gallery.pick(self._finds.index(box) if box and not outcome.points else None)
        if outcome.points:
            self.gallery.scroll_to(max(0, len(self._finds) - 1))

    def _celebrate(self, outcome: Outcome, whole_figure: bool) -> None:
        if outcome.rectangle and outcome.points and not self.context.settings.reduced_motion:
            at = self.selector.board.view.rect(outcome.rectangle.box).center
            colours = [self.canvas.theme.accent, self.canvas.theme.text]
            self._particles.burst(
                at, colours, *((40, 360, 0.9) if whole_figure else (12, 210, 0.6))
            )

    def _clear(self) -> None:
        self.selector.selected = set()
        self.feedback = None
        self.gallery.pick(None)

    def _hint(self) -> None:
        if self._total_shown and not self.round.total_known:
            self.round.apply(Move(MoveKind.TOTAL))
        self._apply(MoveKind.HINT)
        self.feedback = None
        self.gallery.pick(None)
        if hinted := self.round.hunt.hinted:
            corner = self.selector.board.view.rect(hinted).topleft
            self.selector.bring_into_view(around(corner, 60, 60))
        self.context.sound(Cue.HINT)

    def _skip(self) -> None:
        self.round.next_figure()
        self._clear()
        self._after_move()

    def _reveal(self, title: str, label: str, key: Action, then: Callable[[], None]) -> None:
        """Seeing the answer keeps the round, but marks it; so ask first."""

        def proceed() -> None:
            self._apply(MoveKind.REVEAL)
            then()

        if self.round.helped:
            then()
        else:
            text = "Your finds are kept and you can carry on, but the round will set no record."
            self.ask(title, text, [Button(label, proceed, key), cancel("Keep looking")])

    def _watch(self) -> None:
        route = Reveal(self.puzzle, frozenset(self.round.hunt.found))
        self._reveal("Watch the solution?", "Watch it", Action.SOLUTION, self.opener(route))

    def _give_up(self) -> None:
        def show() -> None:
            self.request = Replace(Results(self.round))

        self._reveal("See what you missed?", "Show me", Action.DONE, show)

    def _retry(self) -> None:
        if self.round.found and not self.round.over:
            text = f"This round's {self.round.found:,} found will be thrown away."
            choices = [
                Button("Start again", self._restart, Action.RETRY),
                cancel("Keep this round"),
            ]
            self.show(Dialog(self.context, "Start again?", text, choices, focus=1))
        else:
            self._restart()

    def _restart(self) -> None:
        self._swap(starts.again(self.context, self.round))

    def _choose_clock(self) -> None:
        def start(fresh: Round) -> None:
            self.context.store.rounds.close(self.round)
            self._swap(fresh)

        self.show(starts.clock_dialog(self.context, self.puzzle, start))

    def _swap(self, fresh: Round) -> None:
        self._discarded = True
        self.request = Replace(Play(fresh))

    def _pause_if_racing(self) -> None:
        if self._racing and not self.dialog:
            self._pause()

    def _pause(self) -> None:
        self.selector.cancel_drag()
        self._save()
        choices = [cancel("Resume"), Button("Start again", self._retry, Action.RETRY)]
        if self._racing:
            choices.append(Button("End the round here", lambda: self._apply(MoveKind.END)))
        choices += [
            *self.share_buttons(),
            Button("Settings", self.opener(Screen.SETTINGS)),
            Button("Leave", self.back),
        ]
        saving = self.context.store.database.saving
        kept = "If you leave, the round will wait for you." if saving else "The game is not saving."
        self.ask("Paused", kept, choices)

    # Input on the board.

    def on_action(self, action: Action) -> None:
        selector = self.selector
        if action is Action.RETRY:
            self._retry()
        elif self._results:
            return
        elif action in DIRECTIONS:
            selector.move_cursor(DIRECTIONS[action])
            self.gallery.pick(None)
        elif action is Action.SELECT:
            before = len(selector.selected)
            selector.toggle_at_cursor()
            self._selection_changed(before)
        elif action in ADJUSTING:
            selector.zoom(ADJUSTING[action])
        elif action is Action.CANCEL and selector.selected:
            self._clear()
        elif action in (Action.CANCEL, Action.PLAY):
            self._pause()
        elif action is Action.SKIP and self.round.rules.mode is Mode.RUSH:
            self.context.notices.tell("A Rush has one skip, and it is used.")
        else:
            self.gallery.on_action(action)

    def on_pointer(self, event: Pointer) -> None:
        if self._results:
            return
        before, on_release = len(self.selector.selected), self.context.settings.add_on_release
        if self.selector.band is None:
            self.gallery.on_pointer(event)
        if event.touch is Touch.SECOND_DOWN:
            self.selector.selected |= self.selector.dragged
            self.selector.cancel_drag()
            self._add()
        elif gesture := self.selector.on_pointer(event, replacing=on_release):
            self._selection_changed(before)
            if gesture is Touch.UP and on_release:
                self._add()

    def on_scroll(self, event: Scroll) -> None:
        if self.frame.board.collidepoint(event.at):
            self.selector.zoom(1 if event.notches < 0 else -1, event.at)
        self.gallery.on_scroll(event)

    def _selection_changed(self, before: int) -> None:
        self.round.clock.started = True
        self.gallery.pick(None)
        if self.feedback and not self.feedback.outcome.points:
            self.feedback = None
        self.context.sound(Cue.UNPICK if len(self.selector.selected) < before else Cue.PICK)

    # Time and drawing.

    def pass_time(self, seconds: float) -> bool:
        played, clock = self.round, self.round.clock
        if self.dialog or played.over or not (self.context.focused or played.rules.timed):
            return False
        shown, elapsed = clock.shown, clock.elapsed
        played.tick(seconds)
        if played.over or clock.elapsed // SAVE_EVERY != elapsed // SAVE_EVERY:
            self._finish_if_over()
            self._save()
        urgent = self._racing and hud.in_final_seconds(played)
        if urgent and clock.shown != shown:
            self.context.sound(Cue.TICK)
        pulsing = urgent and not self.context.settings.reduced_motion
        return played.rules.timed and (clock.shown != shown or pulsing)

    def animate(self, seconds: float) -> bool:
        moving = self._particles.update(seconds)
        if self.feedback and self.feedback.fresh:
            self.feedback.age += seconds
            moving |= not (self.feedback.fresh and self.context.settings.reduced_motion)
        if self._results:
            self._until_results -= seconds
            if self._until_results <= 0:
                self.request = Replace(self._results)
        return moving

    def draw(self) -> None:
        canvas, theme, frame = self.canvas, self.canvas.theme, self.frame
        played, hunt, settings = self.round, self.round.hunt, self.context.settings
        self._draw_header()
        count = f"{len(hunt.found):,}" + f" of {hunt.total:,}" * self._total_shown
        line = draw_side(canvas, frame, "Found", count)
        if self._total_shown:
            meter = around(line.center, line.w, 6)
            draw_meter(canvas, meter, len(hunt.found) / hunt.total, theme.accent)
        if self.dialog and self._racing:
            canvas.panel(frame.board, theme.panel, 16)  # no studying while the clock stands still
            return
        self.gallery.draw(canvas, newest=len(hunt.found) - 1)
        if not self.gallery.length and not self.gallery.slots:
            room = around(frame.side_body.center, frame.side_body.w - 30, 100)
            canvas.paragraph(
                "The rectangles you find will gather here.", room, 17, theme.quiet, align="centre"
            )
        browsed = self.gallery.shown
        repeated = self.feedback and self.feedback.fresh and self.gallery.hovered is None
        box = browsed.box if browsed and not repeated else None
        draw_board(
            self.selector, hunt, self.feedback, box, settings.letters, not settings.reduced_motion
        )
        if hud.in_final_seconds(played):
            canvas.border(frame.board, theme.warning, 16, 4)
        self._draw_caption(browsed)

    def _draw_header(self) -> None:
        played, rest = self.round, self.frame.header.copy()
        if played.rules.timed:
            width = (rest.w - hud.CLOCK_WIDTH) / 2
            hud.draw_score(self.canvas, cut_right(rest, width - 20, 20), played)
            change = self.feedback.outcome.seconds if self.feedback and self.feedback.fresh else 0
            pulsing = self._racing and not self.context.settings.reduced_motion
            hud.draw_clock(
                self.canvas, cut_right(rest, hud.CLOCK_WIDTH, 10), played, change, pulsing
            )
        mode = played.rules.label
        if played.rules.mode is Mode.PLAY:
            mode = "How many rectangles can you find?"
        elif played.rules.timed and played.helped:
            mode = mode.partition(" · ")[0]
        self.draw_heading(rest, self.puzzle.title, mode + " · helped" * played.helped)

    def _draw_caption(self, browsed: Entry | None) -> None:
        context, played, feedback = self.context, self.round, self.feedback
        theme, selector = self.canvas.theme, self.selector
        lines = []
        if played.over and not played.cleared:
            lines.append(("Time!" if played.clock.expired else "Round over.", theme.warning))
        elif browsed and (not feedback or feedback.box != browsed.box):
            lines.append(
                (f"{browsed.name} is number {self._finds.index(browsed.box) + 1:,}.", theme.text)
            )
        elif feedback:
            lines.append(
                (feedback.caption, theme.warning if feedback.outcome.refusal else theme.text)
            )
        if not played.over:
            if hint := captions.hint_caption(context, played.hunt):
                lines.append((hint, theme.path))
            if played.rules.timed and not played.clock.started:
                lines.append(("The clock starts with your first move.", theme.text))
            if selector.can_zoom and not played.found:
                keys = f"{context.key(Action.MORE)} and {context.key(Action.LESS)}"
                lines.append((f"A crowded figure: zoom with the wheel, or {keys}.", theme.text))
            if not context.settings.taught:
                by_keys = selector.cursor is not None
                lesson = captions.lesson_caption(
                    context, played.hunt, len(selector.selected), by_keys
                )
                lines.append((lesson, theme.accent))
        area = self.frame.caption.inflate(0, -8)
        if len(lines) > 1:
            self.canvas.text(lines[1][0], cut_bottom(area, 23), 17, lines[1][1], align="centre")
        if lines:
            self.canvas.text(lines[0][0], area, 21, lines[0][1], align="centre")

    def draw_over(self) -> None:
        self._particles.draw(self.canvas)
