"""A hunt over a whole figure: letters, counts by corner, a gallery of finds, and hints."""

from abc import abstractmethod

from pygame import FRect

from game.board.counts import draw_count
from game.board.selector import filled_box
from game.kit.draw.layout import around
from game.kit.draw.theme import Colour
from game.kit.io.actions import DIRECTIONS, Action, Pointer, Scroll
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button
from game.play.kinds.whole import FigureHunt, Hint
from game.play.moves import Move, MoveKind, Outcome, Verdict
from game.puzzle.figure import Node
from game.puzzle.geometry import Box
from game.puzzle.regions import Region
from game.scenes.round import captions
from game.scenes.round.effects import play_corner, play_find, play_sound
from game.scenes.round.marks import Feedback, Highlight, corner_in_view
from game.scenes.round.presenters.hunt import HuntPresenter
from game.scenes.round.presenters.problem import Caption
from game.scenes.round.side import Finds
from game.scenes.round.stage import Stage

FLATTEST_THUMBNAIL, TALLEST_THUMBNAIL = 0.36, 0.9  # height over width


class FigurePresenter(HuntPresenter[FigureHunt]):
    def __init__(self, stage: Stage, part: FigureHunt) -> None:
        super().__init__(stage, part)
        self.gallery = Finds(part)
        self._hint_offered: MoveKind | None = None  # which has been warned of

    @property
    def lettered(self) -> bool:
        return self.context.settings.letters and self.board.has_room_for_letters

    @property
    def total_shown(self) -> bool:
        return self.stage.sitting.total_shown

    @property
    @abstractmethod
    def names_rectangles(self) -> bool:
        """Whether the captions spell out a rectangle's letters."""

    @property
    def gallery_room(self) -> FRect:
        return self.frame.side_body.union(self.frame.side_foot)

    def refresh(self) -> None:
        gallery, bounds = self.gallery, self.board.view.bounds
        gallery.rect = self.gallery_room
        aspect = bounds.h / max(1, bounds.w)
        gallery.aspect = max(FLATTEST_THUMBNAIL, min(aspect, TALLEST_THUMBNAIL))
        gallery.sync(self.lettered, self.total_shown)
        self.selector.counted = self.part.found_at

    def say(self, feedback: Feedback | None) -> None:
        super().say(feedback)
        self.gallery.pick(None)
        self._hint_offered = None

    def show_outcome(self, outcome: Outcome, pick: set[Region]) -> None:
        # While the total is hidden, a finished corner would give part of it away.
        finished = outcome.finished_corner if self.total_shown else None
        play_sound(self.stage, outcome, Cue.CORNER if finished else None)
        play_find(self.stage, self.board, outcome)
        if finished:
            play_corner(self.stage, self.board.position(finished))
        self.say(Feedback.of(outcome, self._outcome_caption(outcome, finished)))
        self.refresh()
        if outcome.rectangle and outcome.rectangle.box in self.part.found:
            index = self.gallery.boxes.index(outcome.rectangle.box)
            if outcome.verdict is Verdict.RIGHT:
                self.gallery.scroll_to(index)
            else:
                self.gallery.pick(index)

    def _outcome_caption(self, outcome: Outcome, finished: Node | None) -> str:
        hunt, rectangle = self.part, outcome.rectangle
        if finished and hunt.left:
            return captions.finished_corner(hunt, finished, self.lettered)
        if rectangle and hunt.left and self.names_rectangles:
            if outcome.verdict is Verdict.RIGHT:
                return f"{rectangle.short_name} is new. That makes {len(hunt.found):,}."
            if outcome.verdict is Verdict.DUPLICATE:
                return f"You already have {rectangle.short_name}."
        if outcome.verdict is Verdict.RIGHT and hunt.left:
            return f"That makes {len(hunt.found):,}."
        return captions.outcome(hunt, outcome)

    def hint_button(self) -> Button:
        return Button("Hint", self.hint, Action.HINT)

    def hint(self) -> None:
        sitting, hunt, key = self.stage.sitting, self.part, self.context.key(Action.HINT)
        kind = sitting.next_hint
        if kind is MoveKind.TOTAL:
            self.show_total(Action.HINT)
        elif sitting.hint_costs_a_record and self._hint_offered is not kind:
            self._warn(kind, captions.hint_warning(self.round.helped, key))
        else:
            sitting.hint()
            corners = [hunt.miscounted] if hunt.miscounted else hunt.hinted_corners
            self.say(None if corners else Feedback(captions.ALL_CORNERS_RIGHT, fine=True))
            if corners:
                self.selector.bring_into_view(around(self.board.position(corners[0]), 60, 60))
            self.refresh()
            self.context.sound(Cue.HINT)

    def show_total(self, asked_by: Action) -> None:
        if self._hint_offered is not MoveKind.TOTAL:
            key = self.context.key(asked_by)
            self._warn(
                MoveKind.TOTAL, f"Press {key} again to see the total. You must then find them all."
            )
            return
        self.stage.play(Move(MoveKind.TOTAL))
        self.say(Feedback(captions.total(self.part, self.context.key(Action.HINT)), fine=True))
        self.refresh()
        self.context.sound(Cue.HINT)

    def _warn(self, kind: MoveKind, text: str) -> None:
        """A hint that costs something takes a second press."""
        self.say(Feedback(text))
        self._hint_offered = kind

    def on_action(self, action: Action) -> bool:
        if action in DIRECTIONS:
            self.gallery.pick(None)
        return super().on_action(action) or self.gallery.on_action(action)

    def on_pointer(self, event: Pointer) -> None:
        if self.selector.band is None and not self.round.over:
            clicked = self.gallery.on_pointer(event)
            if clicked is not None:
                self.gallery.pick(clicked)
        super().on_pointer(event)

    def on_scroll(self, event: Scroll) -> None:
        super().on_scroll(event)
        self.gallery.on_scroll(event)

    @property
    def browsed(self) -> Box | None:
        """The find that the player is looking at in the gallery."""
        shown = self.gallery.shown
        if shown is None:
            return None
        # A duplicate points the gallery at the earlier find, and has its own highlight.
        if self.feedback and self.feedback.box == shown.box and self.gallery.hovered is None:
            return None
        return shown.box

    def news_captions(self) -> list[Caption]:
        hunt, selector, theme = self.part, self.selector, self.context.canvas.theme
        picked, corner = filled_box(self.pick_in_view), selector.corner
        if picked and hunt.has(picked):
            return super().news_captions()
        if self.browsed and self.names_rectangles:
            return [Caption(hunt.found[self.browsed].short_name, theme.text)]
        busy = selector.band is not None or (self.feedback and self.feedback.fresh)
        if corner and corner in hunt.found_at and not busy:
            text = captions.corner(hunt, corner, self.lettered, self.total_shown)
            return [Caption(text, theme.path)]
        return super().news_captions()

    def captions(self) -> list[Caption]:
        lines = self.news_captions()
        if self.round.over:
            return lines
        key = self.context.key(Action.HINT)
        if hint := captions.hint(self.part, key, self.lettered, self.names_rectangles):
            lines.append(Caption(hint, self.context.canvas.theme.path))
        return lines + self.clock_captions() + self.zoom_captions()

    def draw_board_and_side(self) -> None:
        canvas = self.context.canvas
        self.gallery.draw_panel(canvas, self.frame, self.total_shown, corner_in_view(self.selector))
        highlight = Highlight(self.browsed, canvas.theme.accent) if self.browsed else None
        self.marks().draw(self.annotate, highlight)

    def annotate(self, highlight: Highlight | None) -> None:
        """Counts, the hint, and letters."""
        board, hunt, theme = self.board, self.part, self.context.canvas.theme
        named = highlight.box if highlight else None
        lit: dict[Node, Colour] = {}
        if highlight:
            lit = board.outline_nodes(highlight.box, highlight.colour)
        if hunt.hinted and hunt.hint is Hint.RECTANGLE:
            board.dashed(hunt.hinted, theme.path)
        for corner, boxes in hunt.found_at.items():
            done = self.total_shown and not hunt.left_at(corner)
            if corner not in hunt.marks:
                draw_count(board, corner, len(boxes), lit=done, ticked=done)
            if done:
                lit[corner] = theme.accent
        for corner in [hunt.miscounted] if hunt.miscounted else hunt.hinted_corners:
            board.canvas.disc(board.position(corner), 20, theme.path, ring=3)
            lit[corner] = theme.path
        if hunt.hint >= Hint.OPPOSITE:
            named = named or hunt.hinted
        if self.context.settings.letters:
            board.draw_letters(lit, named)
