"""What the results say of a whole figure."""

from game.play.coach import passed_over_of_sort
from game.play.ending import Ending, Misses, Summary
from game.play.figure.daily import TRIES, Daily
from game.play.figure.game import FigureRound
from game.play.figure.hunt import FigureHunt
from game.play.medals import MOST_STARS, par_seconds
from game.play.result import Result
from game.play.round import Round
from game.play.wording import counted, spell_time

FLOUNDERING_SHARE = 1 / 3
SMALLEST_HARD_FIGURE = 6  # rectangles


def summary(ending: Ending[FigureRound], next_prize: str) -> Summary:
    played, result = ending.round, ending.result
    if not result.cleared:
        return _not_cleared(played, result)
    if not played.hunt.answered:
        line = "You found them all" if result.total > 1 else "You found it"
    elif played.miscounts:
        line = f"Right in {played.answers} answers"
    else:
        line = "Right first time"
    occasion, total = f"{result.title} · {spell_time(result.seconds)}", f"{result.total:,}"
    return Summary(occasion, total, line, next_prize, result.stars, celebrated=is_earned(played))


def is_earned(played: FigureRound) -> bool:
    """Whether a clear deserves confetti. Enough tries reach any number with no counting."""
    return not played.helped and len(played.miscounts) < TRIES


def _not_cleared(played: FigureRound, result: Result) -> Summary:
    hunt, line = played.hunt, f"You found {result.found:,}"
    if played.lost:
        line = "You are out of tries"
    elif played.tried:
        line = f"You said {played.tried[-1]:,}"
    elif hunt.marks:
        line = f"You counted {hunt.counted:,}"
    next_prize = "Find the rest, and it is cleared."
    if isinstance(played, Daily) and played.lost and played.mode.counts_for_streak:
        next_prize = "Find them all, and this day still counts for your streak."
    elif played.tried or hunt.marks:  # neither counts, now that the total has been shown
        next_prize = "You have seen the number, so only finding them all clears this round."
    return Summary(f"{result.title} has", f"{result.total:,}", line, next_prize, stars=0)


def next_star(result: Result, most_stars: int) -> str:
    """`most_stars` is the most that any round on the figure has won."""
    if result.stars < most_stars == MOST_STARS:
        return "You won all three stars in an earlier round."
    return (
        "Clear the figure for a star.",
        "For the second star, clear it with no help and no wrong answer.",
        f"For the third star, clear it within {spell_time(par_seconds(result.total))}.",
        "You have all three stars.",
    )[most_stars]


def about_the_streak(daily: Daily, streak: int) -> str:
    if daily.mode.counts_for_streak:
        return f"Your streak is {counted(streak, 'day')}."
    return "A past day does not count toward your streak."


def misses(ending: Ending[Round], hunt: FigureHunt) -> Misses:
    """The coach's sort if it names one, or else all that are not accounted for."""
    if weak := ending.weakness:
        title = f"{ending.weakness_title(weak)} that you reached"
        return Misses(title, weak.sort.advice, [(hunt, passed_over_of_sort(hunt, weak.sort))])
    unaccounted = hunt.unaccounted()
    title, advice = _about_the_misses(hunt, len(unaccounted))
    return Misses(title, advice, [(hunt, unaccounted)])


def _about_the_misses(hunt: FigureHunt, left: int) -> tuple[str, str]:
    if hunt.counted == 0 and left > 1:  # any counting was done in the head
        return f"Here are all {left:,}", ""
    if hunt.guesses or hunt.counted != len(hunt.found):
        return f"{left:,} not yet accounted for", ""
    passed = len(hunt.passed_over())
    if passed == 0 and hunt.found:
        return f"You did not reach {left:,}", "You passed over none on the way."
    if 0 < passed < left:
        return f"You missed {left:,}", f"You passed over {passed:,}, and did not reach the rest."
    return f"You missed {left:,}", ""


def floundered(hunt: FigureHunt, expected: float) -> bool:
    """Whether it was so far beyond the player that an easier figure would serve better."""
    # An answer that is a little too high is as near as one that is a little too low.
    fair_guesses = [guess for guess in hunt.guesses if FLOUNDERING_SHARE * guess <= hunt.total]
    nearest = max([hunt.counted, *fair_guesses])
    return hunt.total > SMALLEST_HARD_FIGURE and nearest < FLOUNDERING_SHARE * expected
