"""Each outcome's own beat, in motion and sound."""

from game.board.board import Board
from game.kit.draw.effects import Effects
from game.kit.draw.layout import Frame
from game.kit.io.sound import Cue
from game.play.round import Outcome, Round, Verdict
from game.puzzle.figure import Node
from game.shell.context import Context

_CUES = {Verdict.DUPLICATE: Cue.DUPLICATE, Verdict.ASIDE: Cue.DUPLICATE}


def play_beat(
    context: Context,
    effects: Effects,
    frame: Frame,
    board: Board,
    played: Round,
    outcome: Outcome,
    finished: Node | None,
) -> None:
    theme, timed = board.canvas.theme, played.mode.timed
    if outcome.verdict is not Verdict.NEW:
        context.sound(_CUES.get(outcome.verdict, Cue.WRONG))
        return
    at = (
        (board.view.rect(outcome.rectangle.box) if outcome.rectangle else board.rect)
        .clamp(board.rect)
        .center
    )
    solved = played.mode.quick and bool(outcome.bonus)
    if solved:
        if not played.over:
            effects.sweep_away(board.canvas, board.rect)
        effects.lob(at, frame.side_heading.midbottom, 150, 0.5)
    effects.burst(at, [theme.highlight, theme.path, theme.text], 30 if solved else 12, 240, 0.6)
    if timed:
        points = outcome.points + outcome.bonus * solved
        effects.pop(f"+{points:,}", at, 30 + 5 * played.multiplier + 8 * solved, theme.accent, 0.7)
    if finished:
        x, y = board.position(finished)
        effects.ripple((x, y), theme.accent)
        effects.pop(
            f"Corner +{outcome.bonus:,}" if timed else "Complete!",
            (x + 50, y + 4),
            24,
            theme.path,
            1.1,
        )
    best = context.session.best.points
    if (
        timed
        and best
        and not played.helped
        and played.points - outcome.points - outcome.bonus <= best < played.points
    ):
        effects.pop(
            "New best!", (frame.header.right - 100, frame.header.bottom + 40), 38, theme.path, 1.6
        )
        context.sound(Cue.BEST)
    elif solved or finished:
        context.sound(Cue.SOLVED if solved else Cue.CORNER)
    else:
        context.sound(Cue.NEW, played.rally.hits // 2)


def play_ending(context: Context, effects: Effects, frame: Frame, played: Round) -> None:
    board = frame.board
    context.sound(Cue.CLEARED if played.cleared else Cue.TIME_UP)
    if played.cleared:
        effects.confetti(context.canvas, board)
        effects.lob(
            (board.x, board.bottom - 40), (board.right, board.bottom - 40), 0.7 * board.h, 1.3, 3
        )
    elif played.clock.expired:
        effects.pop("Time!", board.center, 90, context.canvas.theme.warning, 1.4)
