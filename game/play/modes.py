"""The ways to play. Each is one of the four games, with its parameters set."""

from game.play.figure.daily import DailyMode
from game.play.figure.game import FigureMode
from game.play.match.game import FriendlyMode, LadderMode
from game.play.race.game import RaceMode
from game.play.round import Mode
from game.play.rush.game import RushMode
from game.play.rush.practice import Practice

PLAY = FigureMode("play", "Play")
DAILY = DailyMode("daily", "Daily puzzle", counts_for_streak=True)
PAST_DAILY = DailyMode("past", "Past puzzle", counts_for_streak=False)

TIMED = RaceMode("timed", "Beat the clock")

# The medals are set from the simulated players in docs/benchmarks.md.
RUSH = RushMode("rush", "Rush", seconds=180, medal_points=(8_000, 35_000, 120_000, 350_000))
DRILL: Mode[Practice] = Mode("drill", "Drill")
RETRY: Mode[Practice] = Mode("retry", "Second try")

MATCH = LadderMode("match", "Match")
FRIENDLY = FriendlyMode("friendly", "Match")

MODES = Mode.by_key
FIGURE_MODES = (PLAY, TIMED)  # a figure's stars are won in these


def rushes() -> list[RushMode]:
    """Each has a card on the menu."""
    return [mode for mode in MODES.values() if isinstance(mode, RushMode)]
