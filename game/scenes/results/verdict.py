"""What the results say: one big figure, what it earned, and what the next prize needs."""

from math import ceil
from typing import NamedTuple

from game.play.kinds.whole import FigureHunt
from game.play.medals import RUSH_POINTS, Medal, medal_for_any_clear, seconds_for
from game.play.modes import Keeping
from game.play.result import Ending, next_star, ranks_by_time, rush_name, why_no_best
from game.play.scoring import ChallengePoints, FigurePoints
from game.play.wording import counted, spell_time

PRIZES = tuple(medal for medal in Medal if medal is not Medal.NONE)


class Verdict(NamedTuple):
    occasion: str
    figure: str
    line: str
    next_prize: str = ""
    progress: float | None = None  # along the medals, from 0 to 1; None where there are none
    celebrated: bool = False
    prizes: tuple[Medal, ...] = PRIZES  # the stops along the way


def verdict_on(ending: Ending, stars: int, streak: int) -> Verdict:
    played = ending.round
    if isinstance(played.score, ChallengePoints):
        return _on_a_rush(ending)
    if isinstance(played.score, FigurePoints):
        return _on_a_race(ending)
    if isinstance(played.part, FigureHunt):
        return _on_a_figure(ending, played.part, stars, streak)
    return Verdict(played.mode.label, f"{played.won} of {played.mode.length}", "challenges solved")


def footnote(ending: Ending) -> str:
    if not ending.round.over:
        return ""
    if reason := why_no_best(ending.round):
        return reason
    best = ending.best_before.spelled(ending.result.setting)
    if not best or not ending.result.can_set_best:
        return ""
    measure = "time" if ranks_by_time(ending.result.setting) else "score"
    if ending.is_new_best:
        return f"Your best {measure} was {best}."
    return f"Your best {measure} is {best}."


def _honours(ending: Ending, otherwise: str) -> str:
    medal = ending.result.medal
    is_new_best = ending.is_new_best and ending.best_before.spelled(ending.result.setting)
    if medal and is_new_best:
        return f"{medal.label}, and a new best"
    if medal:
        return medal.label
    return "A new best" if is_new_best else otherwise


def _on_a_rush(ending: Ending) -> Verdict:
    played, points = ending.round, ending.result.points
    medal = played.score.medal(played.part, played.clock)
    following, progress = medal.following, 1.0
    solved = counted(played.won, "challenge")
    next_prize = "There is no higher medal."
    if following:
        floor, goal = RUSH_POINTS.get(medal, 0), RUSH_POINTS[following]
        progress = (medal + (points - floor) / (goal - floor)) / len(PRIZES)
        next_prize = f"{goal - points:,} more for {following.label}."
        if played.won and goal < 3 * points:  # further off, an estimate would be a guess
            more = counted(ceil((goal - points) / (points / played.won)), "challenge")
            next_prize = f"{goal - points:,} more for {following.label}: about {more}."
    return Verdict(
        f"{rush_name(played)} · {solved} in {spell_time(ending.result.seconds)}",
        f"{points:,}",
        _honours(ending, "points"),
        next_prize,
        progress,
        celebrated=ending.is_new_best,
    )


def _on_a_race(ending: Ending) -> Verdict:
    played, result = ending.round, ending.result
    occasion = f"{played.mode.label} · {result.title} · {result.points:,} points"
    if not result.cleared:
        figure, line = f"{result.found:,} of {result.total:,}", _honours(ending, "found")
        least = medal_for_any_clear(played.rules.seconds, result.total)
        next_prize, progress = f"Find them all for {least.label}.", result.found / result.total
        return Verdict(occasion, figure, line, next_prize, progress, prizes=(least,))
    if result.helped:
        next_prize = "Clear it with no help for a medal."
        return Verdict(occasion, spell_time(result.seconds), "to find them all", next_prize)
    medal = played.score.medal(played.part, played.clock)
    following, progress = medal.following, 1.0
    next_prize = "There is no higher medal."
    if following:
        goal = seconds_for(following, result.total)
        floor = min(seconds_for(medal, result.total), 2 * goal)  # bronze has no limit
        progress = (medal + max(0, floor - result.seconds) / (floor - goal)) / len(PRIZES)
        next_prize = f"Clear it in {spell_time(goal)} for {following.label}."
    line = _honours(ending, "to find them all")
    return Verdict(
        occasion, spell_time(result.seconds), line, next_prize, progress, ending.is_new_best
    )


def _on_a_figure(ending: Ending, hunt: FigureHunt, stars: int, streak: int) -> Verdict:
    played, result = ending.round, ending.result
    total, next_prize = f"{result.total:,}", next_star(result, stars)
    if played.mode.counts_for_streak:
        next_prize = f"Your streak is {counted(streak, 'day')}."
    elif played.mode.keeping is Keeping.FIRST_TRY:
        next_prize = "A past day does not count toward your streak."
    if not result.cleared:
        line = f"You found {result.found:,}"
        if hunt.guesses:
            line = f"You said {hunt.guesses[-1]:,}"
        elif hunt.marks:
            line = f"You counted {hunt.counted:,}"
        next_prize = "Find the rest, and it is cleared."
        if hunt.guesses or hunt.marks:  # neither counts, now that the total has been shown
            next_prize = "You have seen the number, so only finding them all clears this round."
        return Verdict(f"{result.title} has", total, line, next_prize)
    if not played.answered:
        line = "You found them all" if result.total > 1 else "You found it"
    elif played.wrong_answers:
        line = f"Right in {played.answers} answers"
    else:
        line = "Right first time"
    occasion = f"{result.title} · {spell_time(result.seconds)}"
    return Verdict(occasion, total, line, next_prize, celebrated=not result.helped)
