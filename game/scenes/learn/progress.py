"""How far a player has got with a lesson, as a disc."""

from pygame import FRect

from game.kit.draw.canvas import Canvas, Position
from game.play.lessons.course import Lesson
from game.session.session import Session


def draw_progress(
    canvas: Canvas, session: Session, lesson: Lesson, at: Position, radius: float
) -> None:
    """Full once it is done unaided, half full if it was done with help, and otherwise empty."""
    theme, (x, y) = canvas.theme, at
    if session.has_done(lesson.key):
        canvas.disc(at, radius, theme.accent)
    elif session.needed_help(lesson.key):
        canvas.disc(at, radius, theme.path, ring=2)
        with canvas.clipped(FRect(x - radius, y - radius, radius, 2 * radius)):
            canvas.disc(at, radius, theme.path)
    else:
        canvas.disc(at, radius, theme.quiet, ring=2)
