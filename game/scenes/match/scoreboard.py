"""The header of a match: where it stands on the ladder, the score, and the other side's face."""

from math import ceil, inf

from pygame import FRect

from game.kit.art.portraits import Mood
from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import cut_left, cut_right, cut_top, grid
from game.kit.draw.theme import mix
from game.kit.widgets.panels import draw_heading
from game.play.match.game import Match
from game.play.match.point import Point
from game.play.match.score import GAMES_TO_WIN, Score, Side
from game.play.wording import spell_time
from game.scenes.match import words
from game.scenes.match.cast import colour_of, draw_side
from game.scenes.match.court_view import NEARLY_OUT_SECONDS

PLATE_WIDTH = 400
GAME_NAMES = ("first game", "second game", "final game")


def draw_scoreboard(canvas: Canvas, header: FRect, match: Match, score: Score) -> None:
    """`score` lags behind the match's while the ball that ends a point is in the air."""
    rest, side_width = header.copy(), (header.w - PLATE_WIDTH) / 2 - 16
    left, right = cut_left(rest, side_width, 16), cut_right(rest, side_width, 16)
    occasion = match.rung.place if match.rung else "Two players"
    period = "warm-up" if match.point and match.point.drill else GAME_NAMES[match.game]
    draw_heading(canvas, left.move(0, 6), "Match", f"{occasion} · {period}")
    theme = canvas.theme
    canvas.panel(rest, theme.panel if theme.is_light else mix(theme.background, (0, 0, 0), 0.6), 14)
    for side, row in zip(Side, grid(rest.inflate(-12, -10), 1, 2, 2), strict=True):
        _draw_row(canvas, row, match, score, side)
    _draw_face(canvas, cut_right(right, header.h, 12), match, score)
    if match.point and not match.point.rally.call:
        _draw_clock_and_stake(canvas, right.move(0, 4), match, match.point)


def _draw_clock_and_stake(canvas: Canvas, rect: FRect, match: Match, point: Point) -> None:
    """Against a rival it is always the player's clock."""
    theme, side = canvas.theme, Side.HOME if match.rival else point.rally.to_play
    line, left = cut_top(rect, 42), point.seconds_left(side, match.clock.elapsed)
    if left < inf:
        ink = theme.warning if left < NEARLY_OUT_SECONDS else theme.text
        canvas.text(spell_time(ceil(left)), line, 34, ink, Weight.BLACK, "right")
    canvas.text(
        words.stake(match.score), cut_top(rect, 28), 20, theme.warning, Weight.BLACK, "right"
    )


def _draw_row(canvas: Canvas, row: FRect, match: Match, score: Score, side: Side) -> None:
    """The row of the side to play is lit, and has the ball."""
    theme, colour = canvas.theme, colour_of(canvas.theme, side)
    name_ink, ink = colour, theme.text
    inside = row.inflate(-20, 0)
    ball_place = cut_left(inside, 22, 6)
    if match.point and match.point.rally.to_play is side and not match.point.rally.call:
        canvas.panel(row, colour, 9)
        canvas.ball(ball_place.center, 8)
        name_ink = ink = colour = theme.background
    points = "" if sum(score.games) > match.game else score.call(side)
    canvas.text(points, cut_right(inside, 48, 16), 30, ink, Weight.BLACK, "right")
    for game in reversed(range(GAMES_TO_WIN)):
        centre = cut_right(inside, 24).center
        if game < score.games[side]:
            canvas.disc(centre, 8, colour)
        else:
            canvas.disc(centre, 8, ink, ring=1.5)
    canvas.text(match.sides.names[side], inside, 21, name_ink, Weight.BLACK)


def _draw_face(canvas: Canvas, rect: FRect, match: Match, score: Score) -> None:
    point = match.point
    if match.rival:
        mood = _mood(point) if point and score == match.score else Mood.CALM
        draw_side(canvas, rect, match, Side.AWAY, mood)
    elif point:
        rally = point.rally
        draw_side(
            canvas, rect, match, rally.to_play.other if rally.call else rally.to_play, Mood.CALM
        )


def _mood(point: Point) -> Mood:
    if point.rally.call:
        return Mood.GLAD if point.rally.winner is Side.AWAY else Mood.SAD
    if point.rival_in_trouble:
        return Mood.SAD
    return Mood.THINKING if point.is_rivals_turn else Mood.CALM
