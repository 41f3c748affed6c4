"""Everything that the round scene shows: header, board, captions and side panel."""

from pygame import FRect

from game.board.board import Board
from game.board.selector import Selector, filled_box
from game.kit.draw import layout
from game.kit.draw.effects import Effects
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import cut_bottom, cut_top
from game.kit.draw.theme import Colour
from game.kit.io.actions import Action
from game.play.goals import Task
from game.play.hunt import Hunt
from game.play.round import Outcome, Round
from game.puzzle.geometry import Box
from game.scenes.round import captions, hud
from game.scenes.round.effects import play_beat
from game.scenes.round.marks import Feedback, Marks, corner_in_view
from game.scenes.round.side import Finds, draw_challenges
from game.shell.context import Context

PROMPT_HEIGHT = 50
EXAMPLE_SECONDS = 2
ANSWER_SECONDS = 0.55  # for each rectangle of a passed challenge


class RoundView:
    def __init__(self, context: Context, played: Round) -> None:
        self._context = context
        self._round = played
        self.feedback: Feedback | None = None
        self.effects = Effects(lambda: not context.settings.reduced_motion)
        self._time = 0.0  # since the last outcome
        self._example: Box | None = None
        self._measure()
        self._take_up(played.hunt)

    def _measure(self) -> None:
        quick = self._round.mode.quick
        self.frame = layout.frame(self._context.canvas.rect, 40 if quick else 58)
        x, y = self.frame.board.bottomright
        self.why_rect = FRect(x - 104, y + 4, 104, 28)
        self._prompt = cut_top(self.frame.board, PROMPT_HEIGHT) if quick else FRect()

    def _take_up(self, hunt: Hunt) -> None:
        self.hunt, self.gallery = hunt, Finds(hunt)
        self.selector = Selector(Board(self._context.canvas, hunt.puzzle, self.frame.board))
        if not self._context.using_mouse and hunt.goal.task is not Task.COUNT:
            self.selector.show_cursor()

    @property
    def lettered(self) -> bool:
        shown = self._context.settings.letters and not self._round.mode.quick
        return shown and self.selector.board.has_room_for_letters

    def lay_out(self) -> None:
        self._measure()
        self.effects.clear()
        self.selector.show(Board(self._context.canvas, self.hunt.puzzle, self.frame.board))
        self.sync()

    def sync(self) -> None:
        """Bring the board and the gallery into line with the round."""
        if self.hunt is not self._round.hunt_in_view:
            self._take_up(self._round.hunt_in_view)
            self.feedback = None
        context, gallery, frame = self._context, self.gallery, self.frame
        bounds, total_shown = self.selector.board.view.bounds, context.session.total_shown
        gallery.rect = frame.side_body.union(frame.side_foot) if total_shown else frame.side_body
        gallery.aspect = max(0.36, min(bounds.h / max(1, bounds.w), 0.9))
        if not self._round.mode.quick:
            gallery.sync(self.lettered, total_shown)
            self.selector.counted = self.hunt.found_at
        self._example = captions.example(self.hunt) if self._teaching else None

    @property
    def _teaching(self) -> bool:
        return not (
            self._context.settings.taught or self._round.mode.timed or self._round.mode.quick
        )

    def say(self, feedback: Feedback | None) -> None:
        self.feedback = feedback
        self.gallery.pick(None)

    def show_outcome(self, outcome: Outcome) -> None:
        context, hunt = self._context, self.hunt
        box, finished = outcome.rectangle.box if outcome.rectangle else None, None
        if box and outcome.bonus and not self._round.mode.quick and context.session.total_shown:
            finished = hunt.corner_of(box)
        play_beat(
            context, self.effects, self.frame, self.selector.board, self._round, outcome, finished
        )
        self._time = 0
        self.say(
            Feedback(
                captions.outcome_caption(
                    hunt, outcome, self.lettered, self._round.mode.quick, finished
                ),
                outcome,
                box,
            )
        )
        if not outcome.refusal:
            self.selector.select(set())
        self.sync()
        if box in self.gallery.boxes:
            index = self.gallery.boxes.index(box)
            self.gallery.scroll_to(index) if outcome.points else self.gallery.pick(index)

    def animate(self, seconds: float) -> bool:
        motion, moving = not self._context.settings.reduced_motion, self.effects.update(seconds)
        self._time += seconds
        if self.feedback and self.feedback.fresh:
            self.feedback.age += seconds
            moving |= motion or not self.feedback.fresh
        return moving or (motion and (self.hunt.passed or self._example_in_view is not None))

    @property
    def _example_in_view(self) -> Box | None:
        idle = (
            self._context.using_mouse and self.selector.band is None and not self.selector.selected
        )
        return self._example if idle and self._context.focused and not self.hunt.hinted else None

    def draw(self, figure_hidden: bool) -> None:
        context, played, frame, hunt = self._context, self._round, self.frame, self.hunt
        canvas, theme, settings = context.canvas, context.canvas.theme, context.settings
        motion, total_shown = not settings.reduced_motion, context.session.total_shown
        latest = self.feedback.outcome if self.feedback and self.feedback.fresh else None
        penalty = latest.penalty if latest else 0
        hud.draw_header(
            canvas, frame.header, played, context.session.best.lead(played), penalty, motion
        )
        if figure_hidden:
            for area in (frame.board, frame.side):
                canvas.panel(area, theme.panel, 16)
            return
        marks = Marks(
            self.selector,
            hunt,
            self.feedback,
            motion,
            played.mode.quick,
            settings.letters,
            total_shown,
        )
        if hunt.passed:
            answer = hunt.missed()
            step = min(ANSWER_SECONDS, 2 / len(answer))
            marks.missed = answer[int(self._time / step) * motion % len(answer)]
        if example := self._example_in_view:
            marks.example = example, 1.4 * (self._time / EXAMPLE_SECONDS % 1) if motion else 1
        if played.mode.quick:
            draw_challenges(canvas, frame, played, marks.missed)
            canvas.text(
                hunt.prompt, self._prompt.move(0, -4), 32, weight=Weight.BLACK, align="centre"
            )
        else:
            self.gallery.draw_panel(canvas, frame, total_shown, corner_in_view(self.selector))
            shown, feedback = self.gallery.shown, self.feedback
            # A duplicate points at the earlier find, and speaks for itself.
            if shown and not (
                feedback and feedback.box == shown.box and self.gallery.hovered is None
            ):
                marks.browsed = shown.box
        marks.draw()
        if hud.in_final_seconds(played):
            canvas.border(frame.board, theme.warning, 16, 4)
        area, lines = frame.caption.inflate(0, -8), self._caption_lines(marks.browsed)
        feedback_shown = bool(self.gallery.shown or (self.feedback and self.feedback.outcome))
        if len(lines) > 1 and not played.mode.quick:
            canvas.text(lines[1][0], cut_bottom(area, 23), 17, lines[1][1], align="centre")
        if lines:
            beside_why = -220 * (feedback_shown and not (played.mode.timed or played.mode.quick))
            canvas.text(lines[0][0], area.inflate(beside_why, 0), 20, lines[0][1], align="centre")

    def _caption_lines(self, browsed: Box | None) -> list[tuple[str, Colour]]:
        """The most pressing first; there is room for two."""
        context, played, feedback, hunt = self._context, self._round, self.feedback, self.hunt
        theme, selector, lettered = context.canvas.theme, self.selector, self.lettered
        picked, corner, lines = filled_box(selector.pick), selector.corner, []
        if picked and hunt.has(picked):
            lines.append(("✓ You already have this one.", theme.path))
        elif browsed and lettered:
            lines.append((hunt.found[browsed].short_name, theme.text))
        elif (
            corner
            and corner in hunt.found_at
            and selector.band is None
            and not (feedback and feedback.fresh)
        ):
            total_shown = context.session.total_shown and not played.mode.quick
            lines.append((captions.corner_caption(hunt, corner, lettered, total_shown), theme.path))
        elif feedback:
            fine = feedback.is_find or (feedback.box and hunt.has(feedback.box))
            lines.append((feedback.caption, theme.text if fine else theme.warning))
        if played.over:
            return lines
        if hint := captions.hint_caption(context, hunt, lettered):
            lines.append((hint, theme.path))
        if played.mode.timed and not played.clock.started:
            drag = "Drag from corner to corner. " * context.using_mouse
            lines.append((f"{drag}The clock starts with your first move.", theme.text))
        if hunt.goal.task is Task.COUNT:
            lines.append(("Press the number.", theme.quiet))
        elif hunt.given:
            lines.append(("The thumbnails show all the others.", theme.quiet))
        if selector.board.can_zoom and not played.found:
            keys = f"{context.key(Action.MORE)} and {context.key(Action.LESS)}"
            lines.append((f"A crowded figure: zoom with the wheel, or {keys}.", theme.text))
        if self._teaching:
            lesson = captions.lesson_caption(context, hunt, bool(selector.selected))
            if selector.selected and not picked:
                lesson = f"Fill a rectangle, or press Clear ({context.key(Action.CLEAR)})."
            lines.append((lesson, theme.accent))
        return lines
