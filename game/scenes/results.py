"""How a round went: the numbers, any new best, and the rectangles that were missed."""

from functools import partial

from pygame import FRect

from game.board.board import Board
from game.board.gallery import Entry, Gallery
from game.formats import catalogue
from game.kit.draw import layout
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import columns, cut_bottom, cut_right, cut_top
from game.kit.draw.particles import Particles
from game.kit.io.actions import Action, Pointer, Scroll
from game.kit.widgets.buttons import Button, toolbar
from game.kit.widgets.panels import draw_heading, draw_side
from game.play.hunt import Hunt
from game.play.modes import PLAY
from game.play.puzzle import Puzzle
from game.play.result import Ending
from game.play.round import Round
from game.play.scoring import par_seconds
from game.play.wording import counted, spell_time
from game.puzzle.answer import Answer
from game.shell.context import Context
from game.shell.questions import watch
from game.shell.routes import Screen, Solution
from game.shell.scene import Scene
from game.shell.sharing import copy_daily_result


class ResultsScene(Scene):
    def __init__(self, context: Context, ending: Ending) -> None:
        super().__init__(context)
        self.round, self.result, self._best_before = played, _, best_before = ending
        self._streak = context.store.records.streak(context.world.today())
        missing = [(hunt, hunt.missed()) for hunt in played.hunts if hunt.left]
        self._listed = missing or [(played.hunt, Answer(played.hunt.figure))]
        self.gallery = Gallery(self._entry, named=True)
        self.gallery.length = sum(len(boxes) for _, boxes in self._listed)
        self.gallery.picked = 0 if missing else None
        self._particles = Particles()
        if any(best_before.beaten_by(self.result)) and not context.settings.reduced_motion:
            self._particles.confetti(self.canvas, layout.frame(self.canvas.rect).board)

    def _entry(self, index: int) -> Entry:
        for hunt, boxes in self._listed:
            if index < len(boxes):
                return Entry(hunt.puzzle, boxes[index], missed=hunt.left > 0)
            index -= len(boxes)
        raise IndexError(index)

    @property
    def _hunt(self) -> Hunt:
        """The figure in view. A Rush may have misses in two."""
        shown = self.gallery.shown
        return next(hunt for hunt, _ in self._listed if not shown or shown.puzzle is hunt.puzzle)

    @property
    def puzzle(self) -> Puzzle:
        return self._hunt.puzzle

    @property
    def title(self) -> str:
        return f"{self.result.title}: {self.result.found} of {self.result.total} found"

    @property
    def notice_area(self) -> FRect:
        return self.frame.board.inflate(-16, -16)

    def layout(self) -> None:
        self.frame = layout.frame(self.canvas.rect, caption_height=132)
        self.gallery.rect = self.frame.side_body
        self._boards = {h: Board(self.canvas, h.puzzle, self.frame.board) for h, _ in self._listed}

    def buttons(self) -> list[Button]:
        context, hunt, mode = self.context, self._hunt, self.round.mode
        again = Button(
            "Retry" if self.round.mode.timed else "Play again", self._again, Action.RETRY
        )
        solve = partial(watch, self, Solution(hunt.puzzle, frozenset(hunt.found)))
        main = [Button("Watch the solution", solve, Action.SOLUTION)]
        if hunt.left:
            main.insert(0, Button("Find the ones I missed", self._find_missed))
        elif mode.one_try:
            main.insert(
                0, Button("Copy my result", partial(copy_daily_result, context, self.result))
            )
        elif not mode.timed and self.puzzle.name:
            main.insert(0, Button("Next figure", self._play_next))
        if self.round.over:
            main.append(again)  # never first: a racer's last Enter must not wipe these results
        foot = toolbar(context, self.frame.side_foot, [self.back_button("Done")])
        return toolbar(context, self.frame.toolbar, main) + foot

    def enter_round(self, _: Round) -> None:
        self.replace(Screen.ROUND)

    def _again(self) -> None:
        self.enter_round(self.session.restart(self.round))

    def _find_missed(self) -> None:
        self.session.practise(self.round, self._hunt)
        (self.push if self.round.over else self.replace)(Screen.ROUND)

    def _play_next(self) -> None:
        """After the last built-in figure comes the first."""
        figures = catalogue.all_built_in()
        place = [puzzle.name for puzzle in figures].index(self.puzzle.name)
        self.session.choose(figures[(place + 1) % len(figures)])
        self.enter_round(self.session.start(PLAY))

    def on_action(self, action: Action) -> None:
        if not self.gallery.on_action(action):
            super().on_action(action)

    def on_pointer(self, event: Pointer) -> None:
        if (clicked := self.gallery.on_pointer(event)) is not None:
            self.gallery.pick(clicked)

    def on_scroll(self, event: Scroll) -> None:
        self.gallery.on_scroll(event)

    def animate(self, seconds: float) -> bool:
        return self._particles.update(seconds)

    def draw(self) -> None:
        canvas, frame, result, played = self.canvas, self.frame, self.result, self.round
        header = frame.header.copy()
        if result.cleared:
            stars = cut_right(header, 132)
            canvas.stars((stars.centerx, stars.y + 30), 20, result.stars)
        subtitle = played.rules.label
        if not played.mode.endless:
            subtitle = result.title + f" · {subtitle}"
        draw_heading(canvas, header, self._headline(), subtitle)

        shown, missed = self.gallery.shown, self._hunt.left > 0
        self._boards[self._hunt].show(
            shown.box if shown else None, missed, self.context.settings.letters
        )
        keys = f"{self.context.key(Action.NEXT)} and {self.context.key(Action.PREVIOUS)}"
        heading, remark = "Missed" if missed else "Found", f"Point at one, or press {keys}"
        draw_side(canvas, frame, heading, f"{self.gallery.length:,}", remark)
        self.gallery.draw(canvas)

        area = frame.caption.inflate(0, -20)
        remark, good = self._verdict()
        ink = canvas.theme.accent if good else canvas.theme.quiet
        canvas.text(remark, cut_bottom(area, 30, 8), 19, ink, align="centre")
        facts = self._facts()
        for (label, value), tile in zip(
            facts.items(), columns(area, [1] * len(facts)), strict=True
        ):
            self._draw_fact(label, value, tile)

    def _draw_fact(self, label: str, value: str, tile: FRect) -> None:
        canvas = self.canvas
        canvas.panel(tile, canvas.theme.panel)
        inside = tile.inflate(-12, -10)
        canvas.text(value, cut_top(inside, 40), 28, weight=Weight.BLACK, align="centre")
        canvas.text(label, inside, 15, canvas.theme.quiet, align="centre")

    def _headline(self) -> str:
        result = self.result
        if result.mode.endless:
            return f"{counted(sum(not h.left for h in self.round.hunts), 'figure')} cleared"
        if result.cleared:
            return f"All {result.total:,} found!" if result.total > 1 else "Found it!"
        return f"You found {result.found:,} of {result.total:,}"

    def _facts(self) -> dict[str, str]:
        result = self.result
        facts = {"Score": f"{result.points:,}"} if self.round.mode.timed else {}
        facts |= {
            "Found": f"{result.found:,}",
            "Time": spell_time(result.seconds),
            "Mistakes": f"{result.mistakes:,}",
        }
        if self.round.mode.timed:
            return facts | {"Best rally": f"{self.round.score.best_rally:,}"}
        if result.mode.one_try:
            return facts | {"Day streak": f"{self._streak:,}"}
        return facts | {"Repeats": f"{self.round.repeats:,}"}

    def _verdict(self) -> tuple[str, bool]:
        """A sentence on the record, and whether it is good news."""
        result, (points, seconds) = self.result, self._best_before
        best_score, best_time = self._best_before.beaten_by(result)
        if result.helped:
            return "This round had help, so it sets no record.", False
        news = []
        if best_score:
            news.append(
                f"New best score! It was {points:,}." if points else "A first best score to beat!"
            )
        if best_time:
            first = "Best time too." if best_score else "A first best time to beat!"
            news.append(
                first if seconds is None else f"New best time! It was {spell_time(seconds)}."
            )
        if not news and points and self.round.mode.timed:
            news.append(f"Your best is {points:,}.")
        elif not news and seconds is not None and not result.mode.one_try:
            news.append(f"Your best is {spell_time(seconds)}.")
        if result.stars == 2 and len(news) < 2:
            news.append(f"Par, for the third star, is {spell_time(par_seconds(result.total))}.")
        return " ".join(news), best_score or best_time

    def draw_over(self) -> None:
        self._particles.draw(self.canvas)
