"""The sound and motion that follow a move in a hunt, and the end of one."""

from pygame import FRect

from game.board.board import Board
from game.kit.draw.canvas import Position
from game.kit.draw.effects import Effects
from game.kit.draw.theme import Theme
from game.kit.io.sound import Cue
from game.play.hunt import Hunt
from game.play.moves import Outcome, Verdict
from game.shell.context import Context

FINISH_SECONDS = 1.4
HITS_PER_PITCH = 3
LONGEST_CLIMB = 18  # finds off the clock, after which the sound starts low again


def play_sound(context: Context, hunt: Hunt, outcome: Outcome, special: Cue | None = None) -> None:
    """`special` is for a find that finished something."""
    if outcome.verdict in (Verdict.DUPLICATE, Verdict.NOT_ASKED):
        context.sound(Cue.DUPLICATE)
    elif outcome.verdict is not Verdict.RIGHT:
        context.sound(Cue.WRONG)
    elif outcome.new_best:
        context.sound(Cue.BEST)
    elif special:
        context.sound(special)
    else:
        hits = outcome.hits or len(hunt.found) % LONGEST_CLIMB
        context.sound(Cue.NEW, hits // HITS_PER_PITCH)


def play_find(effects: Effects, board: Board, outcome: Outcome) -> None:
    if outcome.verdict is not Verdict.RIGHT or outcome.rectangle is None:
        return
    theme = board.canvas.theme
    at = board.view.rect(outcome.rectangle.box).clamp(board.rect).center
    effects.burst(at, [theme.highlight, theme.path, theme.text], 12, 240, 0.6)
    if outcome.points:
        effects.pop("find", f"+{outcome.points:,}", at, 42, theme.accent, 0.7)


def play_corner(effects: Effects, theme: Theme, at: Position) -> None:
    x, y = at
    effects.ripple(at, theme.accent)
    effects.pop("corner", "Complete!", (x + 50, y + 4), 24, theme.path, 1.1)


def play_cleared(context: Context, effects: Effects, board: FRect) -> None:
    context.sound(Cue.CLEARED)
    effects.confetti(context.canvas, board)
    floor = board.bottom - 40
    effects.lob((board.x, floor), (board.right, floor), 0.7 * board.h, 1.3, bounces=3)


def play_stopped(context: Context, effects: Effects, board: FRect, time_is_up: bool) -> None:
    context.sound(Cue.TIME_UP)
    if time_is_up:
        effects.pop("ending", "Time!", board.center, 90, context.canvas.theme.warning, 1.4)
