"""What the results say of a Rush or a drill."""

from math import ceil

from game.play.coach import passed_over_of_sort
from game.play.ending import Ending, Misses, Summary
from game.play.medals import PRIZES
from game.play.rush.game import Rush
from game.play.rush.series import Series
from game.play.wording import counted, spell_time


def summary(ending: Ending[Series]) -> Summary:
    series = ending.round
    if isinstance(series, Rush):
        return _of_a_rush(series, ending)
    return Summary(series.mode.label, f"{series.solved} of {series.length}", "challenges solved")


def _of_a_rush(rush: Rush, ending: Ending[Series]) -> Summary:
    points = rush.points
    progress, next_prize = 1.0, "There is no higher medal."
    if following := rush.medal.following:
        floor, goal = rush.mode.points_for(rush.medal), rush.mode.points_for(following)
        progress = (rush.medal + (points - floor) / (goal - floor)) / len(PRIZES)
        next_prize = f"{goal - points:,} more for {following.label}."
        if rush.solved and goal < 3 * points:  # further off, an estimate would be a guess
            more = counted(ceil((goal - points) / (points / rush.solved)), "challenge")
            next_prize = f"{goal - points:,} more for {following.label}: about {more}."
    return Summary(
        f"{rush.name} · {counted(rush.solved, 'challenge')} in {spell_time(ending.result.seconds)}",
        f"{points:,}",
        ending.honours("points"),
        next_prize,
        progress=progress,
        celebrated=ending.is_new_best,
    )


def misses(ending: Ending[Series]) -> Misses:
    """The coach's sort if it names one, or else a rectangle from each challenge that was failed."""
    challenges = ending.round.challenges
    if weak := ending.weakness:
        return Misses(
            ending.weakness_title(weak),
            weak.sort.advice,
            [(challenge, passed_over_of_sort(challenge, weak.sort)) for challenge in challenges],
        )
    failed = [challenge for challenge in challenges if challenge.failed]
    title = f"{counted(len(failed), 'challenge')} got away"
    return Misses(title, "", [(challenge, [challenge.missed()[0]]) for challenge in failed])
