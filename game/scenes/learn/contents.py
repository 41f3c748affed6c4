"""The list of lessons. Any of them can be opened."""

from functools import partial

from pygame import FRect

from game.board.thumbnails import draw_thumbnail
from game.formats.catalogue import built_in
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import around, cut_bottom, cut_left, cut_top, grid, is_tall, page
from game.kit.widgets.buttons import Button, footer
from game.kit.widgets.panels import draw_heading
from game.play.lessons.course import LESSONS, Lesson
from game.play.puzzle import Puzzle
from game.scenes.learn.progress import draw_progress
from game.shell.context import Context
from game.shell.questions import open_lesson
from game.shell.routes import Topic
from game.shell.scene import Scene


class LessonsScene(Scene):
    topic = Topic.LESSON

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pictures = {lesson: _cover(lesson) for lesson in LESSONS}

    @property
    def notice_area(self) -> FRect:
        return self._header

    def enter(self) -> None:
        to_do = (
            place for place, lesson in enumerate(LESSONS) if not self.session.has_done(lesson.key)
        )
        self.focus.index = next(to_do, 0)

    def layout(self) -> None:
        tall = is_tall(self.canvas.rect)
        body = page(self.canvas.rect, 1180, 1200 if tall else 720)
        self._header = cut_top(body, 76, 6)
        self._foot = cut_bottom(body, 46, 16)
        across = 1 if tall else 2
        self._cells = grid(body, across, len(LESSONS) // across, 12)

    def buttons(self) -> list[Button]:
        cards = [
            Button(
                lesson.title,
                partial(open_lesson, self, lesson),
                paint=partial(self._draw_card, lesson),
                rect=cell,
            )
            for lesson, cell in zip(LESSONS, self._cells, strict=True)
        ]
        return [*cards, *footer(self.context, self._foot, [self.back_button()])]

    def draw(self) -> None:
        done = sum(self.session.has_done(lesson.key) for lesson in LESSONS)
        subtitle = f"You have done {done} of {len(LESSONS)}. Each takes a few minutes."
        if done == 0:
            subtitle = "Each lesson takes a few minutes. Start with any that you like."
        elif done == len(LESSONS):
            subtitle = "You have done them all. Any of them can be played again."
        draw_heading(self.canvas, self._header, "Learn to count", subtitle)

    def _draw_card(self, lesson: Lesson, rect: FRect) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        inside = around(rect.center, rect.w - 28, 88)
        at = cut_left(inside, 32, 12).center
        draw_progress(canvas, self.session, lesson, at, 16)
        if self.session.has_done(lesson.key):
            canvas.badge("✓", at, 16, theme.background)
        elif not self.session.needed_help(lesson.key):
            canvas.badge(str(LESSONS.index(lesson) + 1), at, 16, theme.text)
        draw_thumbnail(canvas, self._pictures[lesson], cut_left(inside, 100, 16).inflate(0, -20))
        canvas.text(lesson.title, cut_top(inside, 36), 22, weight=Weight.BLACK)
        text, ink = lesson.idea, theme.quiet
        if self.session.needed_help(lesson.key):
            text, ink = "Done with help. Count a figure by yourself to get the tick.", theme.path
        elif lesson.key in self.session.lessons_begun:
            text, ink = "Carry on from where you left off.", theme.path
        canvas.paragraph(text, inside, 16, ink)


def _cover(lesson: Lesson) -> Puzzle:
    return built_in(lesson.reveals[0]) if lesson.reveals else lesson.script()[0].split.puzzle
