"""What the results say of a race."""

from game.play.ending import Ending, Summary
from game.play.medals import PRIZES, par_seconds
from game.play.race.game import Race
from game.play.race.par import medal_for_any_clear, seconds_for
from game.play.wording import spell_time


def summary(ending: Ending[Race]) -> Summary:
    race, result = ending.round, ending.result
    occasion = f"{race.mode.label} · {result.title} · {result.points:,} points"
    if not result.cleared:
        least = medal_for_any_clear(race.clock.limit, result.total)
        return Summary(
            occasion,
            f"{result.found:,} of {result.total:,}",
            ending.honours("found"),
            f"Find them all for {least.label}.",
            progress=result.found / result.total,
            prizes=(least,),
        )
    time = spell_time(result.seconds)
    if result.helped:
        next_prize = "Clear it with no help for a medal."
        return Summary(occasion, time, "to find them all", next_prize, result.stars)
    medal, progress, next_prize = result.medal, 1.0, "There is no higher medal."
    if following := medal.following:
        goal = seconds_for(following, result.total)
        floor = min(seconds_for(medal, result.total), 2 * goal)  # bronze has no limit
        progress = (medal + max(0, floor - result.seconds) / (floor - goal)) / len(PRIZES)
        next_prize = f"Clear it in {spell_time(goal)} for {following.label}."
    line = ending.honours("to find them all")
    return Summary(
        occasion, time, line, next_prize, progress=progress, celebrated=ending.is_new_best
    )


def finds_expected(race: Race) -> float:
    """At the pace of par. A short clock leaves most of a large figure unfound, whoever plays."""
    total = race.hunt.total
    return total * min(1, race.clock.taken / par_seconds(total))
