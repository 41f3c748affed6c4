"""The results scene: the verdict, the coach, the misses, and one more go."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.board.board import Board
from game.board.gallery import Entry, Gallery
from game.formats import catalogue
from game.kit.draw.effects import Effects
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_bottom, cut_left, cut_right, cut_top, is_tall, page
from game.kit.io.actions import DIRECTIONS, Action, Input, Pointer, Press, Scroll
from game.kit.io.sound import Cue
from game.kit.widgets.buttons import Button, toolbar
from game.kit.widgets.quiet import QuietSpell
from game.play.kinds.find import Hunt
from game.play.modes import DRILL, FIGURE_MODES, PLAY, Keeping
from game.play.puzzle import Puzzle
from game.play.result import Ending, judged_hunts, next_star
from game.play.wording import counted
from game.puzzle.answer import Answer
from game.puzzle.geometry import Box
from game.scenes.results import coach_panel, verdict
from game.shell.context import Context
from game.shell.questions import watch
from game.shell.routes import Review, Screen, Solution, Topic, Why
from game.shell.scene import Scene
from game.shell.sharing import copy_daily_result


class ResultsScene(Scene):
    topic = Topic.RESULTS
    has_board = True  # no button has the focus at first, so a late Space or Enter does nothing

    def __init__(self, context: Context, ending: Ending) -> None:
        super().__init__(context)
        self.ending = ending
        self.round = played = ending.round
        self.result = ending.result
        mode, records = played.mode, context.store.records
        self._stars = records.stars(mode, played.subject)
        if mode in FIGURE_MODES:
            self._stars = records.figure_stars(played.subject)
        self._streak = records.streak(mode, self.session.today())
        self._missed = [(hunt, hunt.missed()) for hunt in judged_hunts(played) if hunt.left]
        self._listed: Sequence[tuple[Hunt, Answer | list[Box]]] = self._missed
        if not self._missed:
            self._listed = [(hunt, list(hunt.found)) for hunt in played.hunts]
        self.gallery = Gallery(self._entry, as_list=False)
        self.gallery.length = sum(len(boxes) for _, boxes in self._listed)
        self._board: Board | None = None
        self._quiet = QuietSpell()
        self._effects = Effects(lambda: not context.settings.reduced_motion)
        if verdict.is_celebrated(ending):
            self._effects.confetti(self.canvas, self.canvas.rect.move(0, -150))
            context.sound(Cue.BEST)

    def _entry(self, index: int) -> Entry:
        for hunt, boxes in self._listed:
            if index < len(boxes):
                return Entry(hunt.puzzle, boxes[index], missed=bool(self._missed))
            index -= len(boxes)
        raise IndexError(index)

    @property
    def puzzle(self) -> Puzzle:
        return self.round.part.puzzle

    @property
    def title(self) -> str:
        if self.round.mode.is_series:
            return f"{self.result.title}: {self.round.won} solved"
        return f"{self.result.title}: {self.result.found} of {self.result.total} found"

    @property
    def notice_area(self) -> FRect:
        return self._picture.inflate(-16, -16)

    def layout(self) -> None:
        tall = is_tall(self.canvas.rect)
        body = page(self.canvas.rect, 1300, 1240 if tall else 760)
        self._header, self._foot = cut_top(body, 84, 6), cut_bottom(body, 48, 14)
        if tall:
            self._picture = cut_bottom(body, 320, 14)
            self._panel = body
        else:
            self._panel, self._picture = columns(body, [1.3, 1], 16)
        inside = self._panel.inflate(-40, -28)
        self._coach = cut_top(inside, coach_panel.HEIGHT, 14)
        self._tools = cut_top(inside, 38, 10)
        self._count = cut_left(self._tools, 0.3 * inside.w)
        self.gallery.rect, self.gallery.aspect = inside, 0.6
        self._board = None

    def buttons(self) -> list[Button]:
        main = self._main_buttons()
        main[0].primary = True
        beside = cut_right(self._tools.copy(), min(self._tools.w, 300))
        return toolbar(self.context, self._foot, main) + toolbar(
            self.context, beside, self._tools_offered()
        )

    def _main_buttons(self) -> list[Button]:
        played, weak, buttons = self.round, self.ending.weakness, []
        if played.mode.keeping is Keeping.FIRST_TRY and played.cleared:
            copy = partial(copy_daily_result, self.context, self.result)
            buttons.append(Button("Copy my result", copy, Action.COPY))
        if weak:
            drill = partial(self._drill, weak.sort.key)
            buttons.append(Button(f"Practise {weak.sort.name}", drill, Action.RUN))
        if played.over:
            buttons.append(Button("Again", self._again, Action.RETRY))
        if not played.mode.is_series:
            buttons.append(Button("Next figure", self._next, Action.NEXT))
        return [*buttons, self.back_button("Done")]

    def _tools_offered(self) -> list[Button]:
        if self.round.mode.is_series:
            review = self.opener(Review(self.round))
            return [Button("Review the challenges", review, Action.SOLUTION)]
        solution = Button("Solution", self._watch, Action.SOLUTION)
        if self._missed:
            return [Button("Find them", self._find_missed, Action.HINT), solution]
        return [solution]

    def _watch(self) -> None:
        watch(self, Solution(self.puzzle, frozenset(self.round.hunts[0].found)))

    def _again(self) -> None:
        self.session.lobby.restart(self.round)
        self.replace(Screen.ROUND)

    def _drill(self, sort: str) -> None:
        self.session.lobby.start(DRILL, sort=sort)
        self.push(Screen.ROUND)  # these results stay beneath, with Again ready

    def _find_missed(self) -> None:
        self.session.lobby.practise(self.round, self.round.hunts[0])
        if self.round.over:
            self.push(Screen.ROUND)
        else:
            self.replace(Screen.ROUND)

    def _next(self) -> None:
        mode = self.round.mode
        self.session.figures.choose(catalogue.next_after(self.puzzle))
        self.session.lobby.start(mode if mode in FIGURE_MODES else PLAY)
        self.replace(Screen.ROUND)

    def handle(self, event: Input) -> None:
        if self._quiet.swallows(event):
            return
        leaving = isinstance(event, Press) and event.action in (Action.BACK, Action.CANCEL)
        if leaving and not self.dialog:
            self.back()
        else:
            super().handle(event)

    def on_action(self, action: Action) -> None:
        if action in DIRECTIONS:
            self.focus.index = 0
        elif action is Action.WHY:
            self._why()
        elif not self.gallery.on_action(action):
            super().on_action(action)

    def on_pointer(self, event: Pointer) -> None:
        self.gallery.picked = None
        if self.gallery.on_pointer(event) is not None:
            self._why()

    @property
    def _in_view(self) -> Entry:
        """The thumbnail that is pointed at, or else the first."""
        if self.gallery.length == 0:
            return Entry(self.puzzle, None)
        return self.gallery.shown or self._entry(0)

    def _why(self) -> None:
        entry = self._in_view
        if entry.box:
            self.push(Why.of(entry.puzzle, entry.box))

    def on_scroll(self, event: Scroll) -> None:
        self.gallery.on_scroll(event)

    def animate(self, seconds: float) -> bool:
        self._quiet.pass_time(seconds)
        return self._effects.update(seconds)

    def draw(self) -> None:
        canvas, theme, entry = self.canvas, self.canvas.theme, self._in_view
        self._draw_header()
        canvas.panel(self._panel, theme.panel, 16)
        coach_panel.draw_coach(canvas, self._coach, self.ending)
        listed = self.gallery.length
        heading = f"Missed: {listed:,}" if self._missed else f"Found: {listed:,}"
        canvas.text(heading, self._count, 18, theme.quiet)
        self.gallery.draw(canvas)
        if self._board is None or self._board.puzzle is not entry.puzzle:
            self._board = Board(canvas, entry.puzzle, self._picture)
        self._board.show(entry.box, entry.missed, self.context.settings.letters)

    def _draw_header(self) -> None:
        canvas, theme, rest = self.canvas, self.canvas.theme, self._header.copy()
        line = cut_top(rest, 54)
        if not self.round.mode.is_series:
            side = cut_right(line, 0.47 * line.w, 10)
            canvas.stars(cut_right(side, 104, 4).center, 16, self._stars)
            remark = next_star(self._stars, self.result.total)
            if self.round.mode.keeping is Keeping.FIRST_TRY:
                remark = f"Your streak is {counted(self._streak, 'day')}."
            canvas.paragraph(remark, side, 16, theme.quiet, align="right")
        ink = theme.accent if verdict.is_celebrated(self.ending) else theme.text
        canvas.text(verdict.headline(self.ending), line, 44, ink, Weight.BLACK)
        canvas.text(verdict.summary(self.ending), rest, 18, theme.quiet)

    def draw_over(self) -> None:
        self._effects.draw(self.canvas)
