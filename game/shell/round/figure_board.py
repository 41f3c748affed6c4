"""A whole figure, with or without a clock: its letters, counts by corner, finds and hints."""

from collections import ChainMap
from typing import Any

from pygame import FRect

from game.board.board import Board
from game.board.counts import draw_count
from game.kit.draw.layout import Frame, around
from game.kit.draw.theme import Colour
from game.kit.io.actions import Action, Pointer, Press, Scroll, Touch
from game.kit.io.sound import Cue
from game.play.figure.game import FigureRound
from game.play.figure.hunt import Hint
from game.play.figure.miscount import judgements
from game.play.moves import Move, MoveKind, Outcome, Verdict
from game.play.race.game import Race
from game.puzzle.figure import Node
from game.puzzle.geometry import Box
from game.shell.round import captions
from game.shell.round.captions import Caption
from game.shell.round.effects import play_corner, play_find, play_sound
from game.shell.round.feedback import Feedback, Highlight
from game.shell.round.finds import Finds
from game.shell.round.hunting import Hunting
from game.shell.round.scene import RoundScene

FLATTEST_THUMBNAIL, TALLEST_THUMBNAIL = 0.36, 0.9  # height over width


class FigureBoard:
    def __init__(self, scene: RoundScene[FigureRound | Race], frame: Frame) -> None:
        self._scene = scene
        self._context = scene.context
        self._round = scene.round
        self._hunt = scene.round.hunt
        self.hunting = Hunting(scene, self._hunt, frame.board, self._show_outcome)
        self.selector = self.hunting.selector
        self.selector.counted = ChainMap[Node, Any](self._hunt.marks, self._hunt.found_at)
        self.gallery = Finds(self._hunt)
        self._warning: tuple[MoveKind, Feedback] | None = None  # of what a hint would cost

    @property
    def board(self) -> Board:
        return self.selector.board

    @property
    def title(self) -> str:
        return f"{self._round.puzzle.title}: {self._round.found} found"

    @property
    def lettered(self) -> bool:
        return self._context.settings.letters and self.board.has_room_for_letters

    @property
    def _names_rectangles(self) -> bool:
        """On the clock, nobody has time to read a name."""
        return self.lettered and not self._hunt.on_the_clock

    def lay_out(self, frame: Frame, gallery_room: FRect) -> None:
        self.hunting.lay_out(frame.board)
        bounds = self.board.view.bounds
        aspect = bounds.h / max(1, bounds.w)
        self.gallery.rect = gallery_room
        self.gallery.aspect = max(FLATTEST_THUMBNAIL, min(aspect, TALLEST_THUMBNAIL))

    def say(self, feedback: Feedback | None) -> None:
        self.hunting.feedback = feedback
        self.gallery.pick(None)

    # Outcomes.

    def _show_outcome(self, outcome: Outcome) -> None:
        # While the total is hidden, a finished corner would give part of it away.
        finished = outcome.finished_corner if self._round.total_shown else None
        effects, gallery = self._scene.effects, self.gallery
        play_sound(self._context, self._hunt, outcome, Cue.CORNER if finished else None)
        play_find(effects, self.board, outcome)
        if finished:
            play_corner(effects, self.board.canvas.theme, self.board.position(finished))
        self.say(Feedback.of(outcome, self._outcome_caption(outcome, finished)))
        gallery.sync(self.lettered, self._round.total_shown)
        if outcome.rectangle and outcome.rectangle.box in self._hunt.found:
            index = gallery.boxes.index(outcome.rectangle.box)
            if outcome.verdict is Verdict.RIGHT:
                gallery.scroll_to(index)
            else:
                gallery.pick(index)

    def _outcome_caption(self, outcome: Outcome, finished: Node | None) -> str:
        hunt, rectangle = self._hunt, outcome.rectangle
        if finished and hunt.left:
            return captions.finished_corner(hunt, finished, self.lettered)
        if rectangle and hunt.left and self._names_rectangles:
            if outcome.verdict is Verdict.RIGHT:
                return f"{rectangle.short_name} is new. That makes {len(hunt.found):,}."
            if outcome.verdict is Verdict.DUPLICATE:
                return f"You already have {rectangle.short_name}."
        if outcome.verdict is Verdict.RIGHT and hunt.left:
            return f"That makes {len(hunt.found):,}."
        return captions.outcome(hunt, outcome)

    # Hints. One that costs something takes a second press.

    def hint(self) -> None:
        hunt, kind = self._hunt, self._round.next_hint
        if kind is MoveKind.TOTAL:
            self.show_total(Action.HINT)
        elif self._scene.sitting.hint_costs_a_record and not self._has_warned_of(kind):
            key = self._context.key(Action.HINT)
            self._warn(kind, captions.hint_warning(self._round.loses_by_help, key))
        else:
            self._scene.play(Move(kind))
            self.say(None)
            if corners := hunt.hinted_corners:
                self.selector.bring_into_view(around(self.board.position(corners[0]), 60, 60))
            self._context.sound(Cue.HINT)

    def show_total(self, asked_by: Action) -> None:
        if not self._has_warned_of(MoveKind.TOTAL):
            key = self._context.key(asked_by)
            text = f"Press {key} again to see the total. You must then find them all."
            self._warn(MoveKind.TOTAL, text)
            return
        self._scene.play(Move(MoveKind.TOTAL))
        self.say(Feedback(captions.total(self._hunt, self._context.key(Action.HINT)), fine=True))
        self._context.sound(Cue.HINT)

    def _warn(self, kind: MoveKind, text: str) -> None:
        feedback = Feedback(text)
        self.say(feedback)
        self._warning = kind, feedback

    def _has_warned_of(self, kind: MoveKind) -> bool:
        """Whether that warning is still on show."""
        return self._warning == (kind, self.hunting.feedback)

    def _withdraw_warning(self) -> None:
        """The player has turned to something else."""
        if self._warning and self._warning[1] is self.hunting.feedback:
            self.hunting.feedback = None

    # Input.

    def cancel_gesture(self) -> bool:
        """Returns whether a drag was under way."""
        self._withdraw_warning()
        return self.hunting.cancel_gesture()

    def on_press(self, press: Press) -> bool:
        """Returns whether the press was used up."""
        self._withdraw_warning()
        if self.hunting.on_press(press):
            self.gallery.pick(None)
            return True
        return press.action is not None and self.gallery.on_action(press.action)

    def on_pointer(self, event: Pointer) -> None:
        if event.touch is Touch.DOWN:
            self._withdraw_warning()
        clicked = self.gallery.on_pointer(event) if self.selector.band is None else None
        if clicked is not None:
            self.gallery.pick(clicked)
        elif self.selector.button_held:
            self.gallery.pick(None)
        self.hunting.on_pointer(event)

    def on_scroll(self, event: Scroll) -> None:
        self.hunting.on_scroll(event)
        self.gallery.on_scroll(event)

    # What is shown.

    @property
    def _browsed(self) -> Box | None:
        """The find that the player is looking at in the gallery."""
        shown, feedback = self.gallery.shown, self.hunting.feedback
        if shown is None:
            return None
        # A duplicate points the gallery at the earlier find, and has its own highlight.
        if feedback and feedback.box == shown.box and self.gallery.hovered is None:
            return None
        return shown.box

    def captions(self) -> list[Caption]:
        """The most pressing first."""
        lines = self._news_captions()
        if self._round.over:
            return lines
        key = self._context.key(Action.HINT)
        if hint := captions.hint(self._hunt, key, self.lettered, self._names_rectangles):
            lines.append(Caption(hint, self.board.canvas.theme.path))
        return lines + self.hunting.zoom_captions()

    def _news_captions(self) -> list[Caption]:
        hunt, hunting, theme = self._hunt, self.hunting, self.board.canvas.theme
        if hunting.pick_is_known:
            return hunting.news_captions()
        if self._browsed and self._names_rectangles:
            return [Caption(hunt.found[self._browsed].short_name, theme.text)]
        corner = self.selector.corner
        busy = self.selector.band is not None or (hunting.feedback and hunting.feedback.fresh)
        if corner and corner in hunt.found_at and not busy:
            text = captions.corner(hunt, corner, self.lettered, self._round.total_shown)
            return [Caption(text, theme.path)]
        return hunting.news_captions()

    def draw(self, frame: Frame) -> None:
        canvas, total_shown = self.board.canvas, self._round.total_shown
        self.gallery.sync(self.lettered, total_shown)
        self.gallery.draw_panel(canvas, frame, total_shown, self.selector.corner_in_view)
        self.draw_board()

    def draw_board(self) -> None:
        theme = self.board.canvas.theme
        highlight = Highlight(self._browsed, theme.accent) if self._browsed else None
        self.hunting.draw(self._annotate, highlight)

    def _annotate(self, highlight: Highlight | None) -> None:
        """Counts, the hint, and letters."""
        board, hunt, theme = self.board, self._hunt, self.board.canvas.theme
        named = highlight.box if highlight else None
        lit: dict[Node, Colour] = {}
        if highlight:
            lit = board.outline_nodes(highlight.box, highlight.colour)
        if hunt.hinted and hunt.hint is Hint.RECTANGLE:
            board.dashed(hunt.hinted, theme.path)
        pencilled = hunt.marks.keys() | judgements(hunt).keys()  # the pencil draws these
        for corner, boxes in hunt.found_at.items():
            done = self._round.total_shown and not hunt.left_at(corner)
            if corner not in pencilled:
                draw_count(board, corner, len(boxes), lit=done, ticked=done)
            if done:
                lit[corner] = theme.accent
        for corner in hunt.hinted_corners:
            board.canvas.disc(board.position(corner), 20, theme.path, ring=3)
            lit[corner] = theme.path
        if hunt.hint >= Hint.OPPOSITE:
            named = named or hunt.hinted
        if self._context.settings.letters:
            board.draw_letters(lit, named)
