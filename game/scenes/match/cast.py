"""The two sides of a match, as every screen colours and draws them."""

from pygame import FRect

from game.kit.art.portraits import Mood, draw_portrait, draw_racket
from game.kit.draw.canvas import Canvas
from game.kit.draw.theme import Colour, Theme
from game.play.match.game import Match
from game.play.match.score import Side


def colour_of(theme: Theme, side: Side) -> Colour:
    return theme.accent if side is Side.HOME else theme.path


def draw_side(canvas: Canvas, rect: FRect, match: Match, side: Side, mood: Mood) -> None:
    if match.rival and side is Side.AWAY:
        draw_portrait(canvas, rect, match.rival.key, mood)
    else:
        draw_racket(canvas, rect, colour_of(canvas.theme, side))
