"""Starting or resuming a round, the same way from every scene."""

from collections.abc import Callable
from functools import partial

from game.play.hunt import Hunt
from game.play.puzzle import Puzzle
from game.play.round import Move, MoveKind, Round, practice
from game.play.rules import Mode, Rules, slot_of
from game.play.scoring import RUSH_SECONDS
from game.play.series import daily_puzzle, rush_puzzle
from game.play.wording import clock_name, counted, spell_time
from game.store.rounds import new_id
from game.store.settings import CLOCKS
from game.ui.actions import Action
from game.ui.buttons import Button
from game.ui.context import Context
from game.ui.dialog import Dialog, cancel, confirmation
from game.ui.routes import Play, Reveal, Route
from game.ui.scene import Scene


def waiting(context: Context, mode: Mode, subject: str = "") -> Round | None:
    return context.store.rounds.resume(slot_of(mode, subject))


def untimed(context: Context, puzzle: Puzzle) -> Round:
    played = waiting(context, Mode.PLAY, puzzle.key) or Round(puzzle, Rules())
    if played.hunt.figure == puzzle.figure:
        played.hunt.puzzle = puzzle  # the same lines may have been renamed since
    return played


def timed(context: Context, puzzle: Puzzle) -> Round:
    return Round(puzzle, Rules(Mode.TIMED, context.settings.clock), new_id())


def rush(context: Context, level: int) -> Round:
    rules = Rules(Mode.RUSH, RUSH_SECONDS, level, context.world.seed())
    return Round(rush_puzzle(rules, 0), rules, new_id())


def daily(context: Context) -> Round:
    today = context.world.today()
    rules = Rules(Mode.DAILY, day=today.isoformat())
    return waiting(context, Mode.DAILY, rules.day) or Round(daily_puzzle(today), rules)


def missed_ones(context: Context, hunt: Hunt) -> Round:
    """Practice on a finished round's misses. It never displaces a round that is waiting."""
    follow_up = practice(hunt)
    follow_up.kept = waiting(context, Mode.PLAY, hunt.puzzle.key) is None
    return follow_up


def route_to(context: Context, screen: str) -> Route:
    """The board that `play`, `timed` or `watch` opens on the present figure."""
    puzzle = context.puzzle
    if screen == "timed":
        return Play(waiting(context, Mode.TIMED, puzzle.key) or timed(context, puzzle))
    return Reveal(puzzle) if screen == "watch" else Play(untimed(context, puzzle))


def retry(scene: Scene, played: Round, start: Callable[[Round], None]) -> None:
    """Start again, asking first if that would throw finds away."""

    def restart() -> None:
        start(_again(scene.context, played))

    if played.over or not played.found:
        restart()
    else:
        text = f"You have found {counted(played.found, 'rectangle')}. Starting again clears them."
        yes = Button("Start again", restart, Action.RETRY)
        scene.show(confirmation(scene.context, "Start again?", text, yes, "Keep this round"))


def _again(context: Context, played: Round) -> Round:
    """A fresh round under the same rules. The old one is discarded."""
    if not played.over:
        context.store.rounds.close(played)
    rules = played.rules
    if rules.mode is Mode.RUSH:
        return rush(context, rules.level)
    fresh = Round(played.hunt.puzzle, rules, new_id() if rules.timed else "")
    fresh.kept = played.kept
    if rules.mode is Mode.DAILY and played.helped:
        fresh.apply(Move(MoveKind.REVEAL))  # starting over does not unsee the answer
        context.store.rounds.save(fresh)
    return fresh


def clock_dialog(
    context: Context, puzzle: Puzzle, start: Callable[[Round], None], paused: Round | None = None
) -> Dialog:
    """It can also offer a round that is paused on another figure."""

    def choose(seconds: int) -> None:
        context.change(clock=seconds)
        start(timed(context, puzzle))

    def best(seconds: int) -> str:
        points, time = context.store.records.best(Mode.TIMED, puzzle.key, seconds)
        if not seconds and time is not None:
            return f"Best {spell_time(time)}"
        return f"Best {points:,}" if points else ""

    choices = [Button(clock_name(s), partial(choose, s), note=best(s)) for s in CLOCKS]
    if paused:
        choices.append(Button(f"Resume {paused.hunt.puzzle.title}", partial(start, paused)))
    text = "Finds in a row multiply points and win seconds. A wrong shape costs five."
    focus = CLOCKS.index(context.settings.clock)
    return Dialog(context, "Beat the clock", text, [*choices, cancel()], focus)
