"""The header of a match: where it stands on the ladder, the score, and the other side's face."""

from pygame import FRect

from game.kit.art.portraits import Mood
from game.kit.draw.canvas import Canvas
from game.kit.draw.fonts import Weight
from game.kit.draw.layout import cut_left, cut_right, cut_top, grid
from game.kit.draw.theme import mix
from game.kit.widgets.panels import draw_heading
from game.play.match.game import Match
from game.play.match.score import GAMES_TO_WIN, Side
from game.play.wording import counted
from game.scenes.match import words
from game.scenes.match.cast import colour_of, draw_side, name_of

PLATE_WIDTH = 400
GAME_NAMES = ("first game", "second game", "final game")


def draw_scoreboard(canvas: Canvas, header: FRect, match: Match, occasion: str) -> None:
    rest, side_width = header.copy(), (header.w - PLATE_WIDTH) / 2 - 16
    left, right = cut_left(rest, side_width, 16), cut_right(rest, side_width, 16)
    draw_heading(canvas, left.move(0, 6), "Match", f"{occasion} · {GAME_NAMES[match.game]}")
    theme = canvas.theme
    canvas.panel(rest, theme.panel if theme.is_light else mix(theme.background, (0, 0, 0), 0.6), 14)
    for side, row in zip(Side, grid(rest.inflate(-12, -10), 1, 2, 2), strict=True):
        _draw_row(canvas, row, match, side)
    _draw_face(canvas, cut_right(right, header.h, 12), match)
    right.y += 10
    stake = "" if match.rally.call else words.stake(match.score)
    canvas.text(stake, cut_top(right, 32), 24, theme.warning, Weight.BLACK, "right")
    if match.rally.length:
        length = counted(match.rally.length, "shot")
        canvas.text(length, cut_top(right, 28), 18, theme.quiet, Weight.REGULAR, "right")


def _draw_row(canvas: Canvas, row: FRect, match: Match, side: Side) -> None:
    """The row of the side to play is lit, and has the ball."""
    theme, colour = canvas.theme, colour_of(canvas.theme, side)
    name_ink, ink = colour, theme.text
    inside = row.inflate(-20, 0)
    ball_place = cut_left(inside, 22, 6)
    if match.rally.to_play is side and not match.rally.call:
        canvas.panel(row, colour, 9)
        canvas.ball(ball_place.center, 8)
        name_ink = ink = colour = theme.background
    points = "" if match.game_just_ended else match.score.call(side)
    canvas.text(points, cut_right(inside, 48, 16), 30, ink, Weight.BLACK, "right")
    for game in reversed(range(GAMES_TO_WIN)):
        centre = cut_right(inside, 24).center
        if game < match.score.games[side]:
            canvas.disc(centre, 8, colour)
        else:
            canvas.disc(centre, 8, ink, ring=1.5)
    canvas.text(name_of(match, side), inside, 21, name_ink, Weight.BLACK)


def _draw_face(canvas: Canvas, rect: FRect, match: Match) -> None:
    rally = match.rally
    if match.rival is None:
        draw_side(
            canvas, rect, match, rally.to_play.other if rally.call else rally.to_play, Mood.CALM
        )
        return
    mood = Mood.CALM if match.awaits_player else Mood.THINKING
    if rally.call:
        mood = Mood.GLAD if rally.winner is Side.AWAY else Mood.SAD
    draw_side(canvas, rect, match, Side.AWAY, mood)
