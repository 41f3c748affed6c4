"""The words at the head of the results."""

from game.play.result import Ending, ranks_by_time, why_no_best
from game.play.wording import counted, spell_time


def is_celebrated(ending: Ending) -> bool:
    """A first time is no news, since any clear sets one. A first score is."""
    first_time = ranks_by_time(ending.result.setting) and ending.best_before.seconds is None
    return ending.is_new_best and not first_time


def headline(ending: Ending) -> str:
    played, result = ending.round, ending.result
    if is_celebrated(ending):
        best = ending.best_before.after(result).spelled(result.setting)
        had_one = ending.best_before.spelled(result.setting)
        return f"New best: {best}" if had_one else f"Your first score: {best}"
    if not ranks_by_time(result.setting):
        return f"{result.points:,} points"
    if played.mode.is_series:
        return f"{played.won} of {played.mode.length} solved"
    if not result.cleared:
        return f"You found {result.found:,} of {result.total:,}"
    return f"All {result.total:,} found!" if result.total > 1 else "Found it!"


def summary(ending: Ending) -> str:
    """The facts, in a row."""
    played, result = ending.round, ending.result
    time = spell_time(result.seconds)
    if played.mode.is_series:
        done = f"{counted(played.won, 'challenge')} in {time}"
    else:
        done = f"{result.found:,} of {result.total:,} in {time}"
    facts = [result.title, done, counted(result.mistakes, "mistake"), _against_the_best(ending)]
    return " · ".join(fact for fact in facts if fact)


def _against_the_best(ending: Ending) -> str:
    if reason := why_no_best(ending.round):
        return reason
    best = ending.best_before.spelled(ending.result.setting)
    if not best:
        return ""
    return f"Your best was {best}." if ending.is_new_best else f"Your best is {best}."
