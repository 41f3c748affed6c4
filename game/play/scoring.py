"""Points, rallies and the seconds that they win or lose."""

from dataclasses import dataclass

RUSH_SECONDS = 180
POINTS_PER_FIND = 100
POINTS_PER_SPARE_SECOND = 20
POINTS_PER_RUSH_LEVEL = 200
FINDS_PER_STEP = 3
TOP_MULTIPLIER = 5
RALLY_SECONDS = 3
RALLIES_PER_CLEARED_FIGURE = 5  # clearing a Rush figure wins as much time as this many
PENALTY_SECONDS = 5
RUSH_FIGURES_PER_LOST_SECOND = 4


@dataclass
class Score:
    points: int = 0
    rally: int = 0
    best_rally: int = 0

    @property
    def multiplier(self) -> int:
        return min(TOP_MULTIPLIER, 1 + self.rally // FINDS_PER_STEP)

    @property
    def on_a_step(self) -> bool:
        """Whether the last find completed a set of three."""
        return self.rally > 0 and self.rally % FINDS_PER_STEP == 0

    def add_find(self) -> int:
        self.rally += 1
        self.best_rally = max(self.best_rally, self.rally)
        earned = POINTS_PER_FIND * self.multiplier
        self.points += earned
        return earned


def rally_seconds(figures_behind: int) -> int:
    """The prize shrinks to nothing as a Rush goes on, so even a perfect run ends."""
    return max(0, RALLY_SECONDS - figures_behind // RUSH_FIGURES_PER_LOST_SECOND)


def par_seconds(total: int) -> int:
    return 10 + 4 * total
