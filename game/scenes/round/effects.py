"""The sound and motion that follow a move in a hunt."""

from pygame import FRect

from game.board.board import Board
from game.kit.draw.canvas import Position
from game.kit.draw.layout import Frame
from game.kit.io.sound import Cue
from game.play.moves import Outcome, Verdict
from game.play.scoring import Points
from game.scenes.round.stage import Stage

HITS_PER_PITCH = 3
LONGEST_CLIMB = 18  # finds off the clock, after which the sound starts low again


def play_sound(stage: Stage, outcome: Outcome, special: Cue | None = None) -> None:
    """`special` is for a find that finished something."""
    sound, score = stage.context.sound, stage.round.score
    if outcome.verdict in (Verdict.DUPLICATE, Verdict.NOT_ASKED):
        sound(Cue.DUPLICATE)
    elif outcome.verdict is not Verdict.RIGHT:
        sound(Cue.WRONG)
    elif outcome.new_best:
        sound(Cue.BEST)
    elif special:
        sound(special)
    else:
        hits = score.combo.hits if isinstance(score, Points) else stage.round.found % LONGEST_CLIMB
        sound(Cue.NEW, hits // HITS_PER_PITCH)


def play_find(stage: Stage, board: Board, outcome: Outcome) -> None:
    if outcome.verdict is not Verdict.RIGHT or outcome.rectangle is None:
        return
    theme = board.canvas.theme
    at = board.view.rect(outcome.rectangle.box).clamp(board.rect).center
    stage.effects.burst(at, [theme.highlight, theme.path, theme.text], 12, 240, 0.6)
    if outcome.points:
        stage.effects.pop("find", f"+{outcome.points:,}", at, 42, theme.accent, 0.7)


def play_corner(stage: Stage, at: Position) -> None:
    theme, (x, y) = stage.context.canvas.theme, at
    stage.effects.ripple(at, theme.accent)
    stage.effects.pop("corner", "Complete!", (x + 50, y + 4), 24, theme.path, 1.1)


def play_solved(stage: Stage, frame: Frame) -> None:
    """The next challenge is on the board at once, so the cheering is done beside it."""
    canvas, tally = stage.context.canvas, frame.side_heading.midbottom
    theme = canvas.theme
    if not stage.round.over:
        stage.effects.sweep_away(canvas, frame.board)
    stage.effects.lob(frame.board.center, tally, 150, 0.5)
    stage.effects.burst(tally, [theme.highlight, theme.path, theme.text], 30, 240, 0.6)


def play_ending(stage: Stage, board: FRect) -> None:
    played, canvas = stage.round, stage.context.canvas
    stage.context.sound(Cue.CLEARED if played.cleared else Cue.TIME_UP)
    if played.cleared:
        stage.effects.confetti(canvas, board)
        floor = board.bottom - 40
        stage.effects.lob((board.x, floor), (board.right, floor), 0.7 * board.h, 1.3, bounces=3)
    elif played.clock.expired:
        stage.effects.pop("ending", "Time!", board.center, 90, canvas.theme.warning, 1.4)
