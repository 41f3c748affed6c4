"""Everything that the round scene shows: header, board, captions and gallery."""

from game.board.gallery import Entry, Gallery
from game.kit.draw import layout
from game.kit.draw.layout import around, cut_bottom, cut_right
from game.kit.draw.particles import Particles
from game.kit.draw.theme import Colour
from game.kit.io.actions import Action
from game.kit.widgets.panels import draw_heading, draw_meter, draw_side
from game.play.round import Outcome, Round
from game.puzzle.geometry import Box
from game.scenes.round import captions, hud
from game.scenes.round.marks import Feedback, draw_board
from game.scenes.round.selector import Selector
from game.shell.context import Context

EMPTY_GALLERY = "The rectangles you find will gather here."


class RoundView:
    def __init__(self, context: Context, played: Round) -> None:
        self._context = context
        self._round = played
        self._finds: list[Box] = []
        self.frame = layout.frame(context.canvas.rect)
        self.selector = Selector(context.canvas, played.hunt.puzzle, self.frame.board)
        self.gallery = Gallery(lambda n: Entry(played.hunt.puzzle, self._finds[n]), named=False)
        self.feedback: Feedback | None = None
        self.particles = Particles()
        if not context.using_mouse:
            self.selector.move_cursor((0, 0))

    @property
    def refused(self) -> bool:
        """Whether the selection, as it stands, has just been refused."""
        return self.feedback is not None and self.feedback.outcome.refusal is not None

    def lay_out(self) -> None:
        canvas = self._context.canvas
        self.frame = layout.frame(canvas.rect)
        self.gallery.rect = self.frame.side_body
        self.selector.lay_out(canvas, self.frame.board)
        self.sync()

    def sync(self) -> None:
        """Bring the board and the gallery into line with the round."""
        hunt, gallery = self._round.hunt, self.gallery
        if self.selector.board.puzzle is not hunt.puzzle:
            by_keys = self.selector.cursor is not None
            self.selector = Selector(self._context.canvas, hunt.puzzle, self.frame.board)
            if by_keys:
                self.selector.move_cursor((0, 0))
        bounds = self.selector.board.view.bounds
        self._finds = list(hunt.found)
        gallery.aspect = max(0.36, min(bounds.h / max(1, bounds.w), 0.9))
        gallery.length, gallery.slots = (
            len(hunt.found),
            hunt.total * self._context.session.total_shown,
        )

    def forget_outcome(self) -> None:
        self.feedback = None
        self.gallery.pick(None)

    def show_outcome(self, outcome: Outcome) -> None:
        board, theme = self.selector.board, self._context.canvas.theme
        moved_on = board.puzzle is not self._round.hunt.puzzle
        box = outcome.rectangle.box if outcome.rectangle else None
        caption = captions.outcome_caption(self._round, outcome, self._context.settings.letters)
        self.feedback = Feedback(outcome, caption, None if moved_on else box)
        if box:
            self.selector.selected = set()
        self.sync()
        self.gallery.pick(self._finds.index(box) if box and not outcome.points else None)
        if box and outcome.points:
            self.gallery.scroll_to(max(0, len(self._finds) - 1))
            if not self._context.settings.reduced_motion:
                size = (40, 360, 0.9) if moved_on else (12, 210, 0.6)
                self.particles.burst(
                    board.view.rect(box).center, [theme.highlight, theme.path], *size
                )

    def animate(self, seconds: float) -> bool:
        moving = self.particles.update(seconds)
        if self.feedback and self.feedback.fresh:
            self.feedback.age += seconds
            moving |= not (self.feedback.fresh and self._context.settings.reduced_motion)
        return moving

    def draw(self, figure_hidden: bool) -> None:
        canvas, theme, frame = self._context.canvas, self._context.canvas.theme, self.frame
        hunt, settings = self._round.hunt, self._context.settings
        self._draw_header()
        count = f"{len(hunt.found):,}" + f" of {hunt.total:,}" * self._context.session.total_shown
        line = draw_side(canvas, frame, "Found", count)
        if self._context.session.total_shown:
            meter = around(line.center, line.w, 6)
            draw_meter(canvas, meter, len(hunt.found) / hunt.total, theme.accent)
        if figure_hidden:
            canvas.panel(frame.board, theme.panel, 16)
            return
        self.gallery.draw(canvas, newest=len(hunt.found) - 1)
        if not self.gallery.length and not self.gallery.slots:
            room = around(frame.side_body.center, frame.side_body.w - 30, 100)
            canvas.paragraph(EMPTY_GALLERY, room, 17, theme.quiet, align="centre")
        browsed, feedback = self.gallery.shown, self.feedback
        if browsed and feedback and feedback.box == browsed.box and self.gallery.hovered is None:
            browsed = None  # a duplicate points at the earlier find, and speaks for itself
        box, motion = browsed.box if browsed else None, not settings.reduced_motion
        draw_board(self.selector, hunt, feedback, box, settings.letters, motion)
        if hud.in_final_seconds(self._round):
            canvas.border(frame.board, theme.warning, 16, 4)
        area = frame.caption.inflate(0, -8)
        lines = self._caption_lines(browsed)
        if len(lines) > 1:
            canvas.text(lines[1][0], cut_bottom(area, 23), 17, lines[1][1], align="centre")
        if lines:
            canvas.text(lines[0][0], area, 21, lines[0][1], align="centre")

    def _draw_header(self) -> None:
        canvas, played, rest = self._context.canvas, self._round, self.frame.header.copy()
        if played.mode.timed:
            hud.draw_score(canvas, cut_right(rest, (rest.w - hud.CLOCK_WIDTH) / 2 - 20, 20), played)
            change = self.feedback.outcome.seconds if self.feedback and self.feedback.fresh else 0
            pulsing = not (played.over or self._context.settings.reduced_motion)
            hud.draw_clock(canvas, cut_right(rest, hud.CLOCK_WIDTH, 10), played, change, pulsing)
        subtitle = played.rules.label
        if played.helped:
            subtitle = "Helped: sets no record"
        elif not (played.mode.timed or played.mode.deal):
            subtitle = "How many rectangles can you find?"
        draw_heading(canvas, rest, played.hunt.puzzle.title, subtitle)

    def _caption_lines(self, browsed: Entry | None) -> list[tuple[str, Colour]]:
        """The most pressing first; there is room for two."""
        context, played, feedback = self._context, self._round, self.feedback
        theme, selector = context.canvas.theme, self.selector
        lines = []
        if played.over and not played.cleared:
            lines.append(("Time!" if played.clock.expired else "Round over.", theme.warning))
        elif browsed:
            number = self._finds.index(browsed.box) + 1
            lines.append((f"{browsed.name} is number {number:,}.", theme.text))
        elif feedback:
            ink = theme.warning if feedback.outcome.refusal else theme.text
            lines.append((feedback.caption, ink))
        if played.over:
            return lines
        lettered = context.settings.letters and selector.board.has_room_for_letters
        if hint := captions.hint_caption(context, played.hunt, lettered):
            lines.append((hint, theme.path))
        if played.mode.timed and not played.clock.started:
            lines.append(("The clock starts with your first move.", theme.text))
        if selector.can_zoom and not played.found:
            keys = f"{context.key(Action.MORE)} and {context.key(Action.LESS)}"
            lines.append((f"A crowded figure: zoom with the wheel, or {keys}.", theme.text))
        if not context.settings.taught:
            lesson = captions.lesson_caption(context, played.hunt, len(selector.selected))
            if self.refused and selector.selected:
                lesson = f"Change your pick, or press Clear ({context.key(Action.CLEAR)})."
            lines.append((lesson, theme.accent))
        return lines
