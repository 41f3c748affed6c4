"""The ladder: each rival in turn, and then the champion again, with deeper points."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.play.match.court import LARGE, USUAL, Size
from game.play.match.rivals import RIVALS, Aim, Rival, Style

# For each stage beyond the champion. The last goes on for ever.
DEEPER = (
    (Aim(4), Aim(4), Aim(5, Style.ANY), Aim(4, Style.TRAP)),
    (Aim(5, Style.ANY), Aim(4, Style.TRAP)),
    (Aim(5, Style.ANY), Aim(5, Style.TRAP)),
)
DEEPER_BANK, DEEPER_COURT = 90, "bricks"


class Rung(NamedTuple):
    rival: Rival
    stage: int = 0  # beyond the champion

    @property
    def deals(self) -> Sequence[Aim]:
        return DEEPER[min(self.stage, len(DEEPER)) - 1] if self.stage else self.rival.deals

    @property
    def bank(self) -> int:
        return DEEPER_BANK if self.stage else self.rival.bank

    @property
    def first_court(self) -> str:
        return DEEPER_COURT if self.stage else self.rival.home_court

    @property
    def court_size(self) -> Size:
        return LARGE if self.stage else USUAL

    @property
    def title(self) -> str:
        return f"{self.rival.name} +{self.stage}" if self.stage else self.rival.name

    @property
    def place(self) -> str:
        return (
            self.title if self.stage else f"Rival {RIVALS.index(self.rival) + 1} of {len(RIVALS)}"
        )

    @property
    def above(self) -> "Rung":
        if self.stage or self.rival is RIVALS[-1]:
            return Rung(self.rival, self.stage + 1)
        return Rung(RIVALS[RIVALS.index(self.rival) + 1])

    def subject(self, figure_key: str) -> str:
        """Of its records. It names the rival, so rivals can be added anywhere on the ladder."""
        return f"{self.rival.key}/{self.stage}/{figure_key}"


def rung_of(rival_key: str, stage: int) -> Rung:
    return Rung({rival.key: rival for rival in RIVALS}[rival_key], stage)


class Record(NamedTuple):
    """A player's matches on one rung."""

    won: int = 0
    lost: int = 0
    has_trophy: bool = False  # for a win on the clock

    @property
    def spelled(self) -> str:
        return f"Won {self.won:,}, lost {self.lost:,}" if self.won or self.lost else ""


class Ladder:
    def __init__(self, records: Mapping[Rung, Record]) -> None:
        self._records = records

    def record(self, rung: Rung) -> Record:
        return self._records.get(rung, Record())

    @property
    def next_rung(self) -> Rung:
        """The lowest that has not been won."""
        rung = Rung(RIVALS[0])
        while self.record(rung).won:
            rung = rung.above
        return rung

    def is_open(self, rung: Rung) -> bool:
        return rung == self.next_rung or rung in self._records

    @property
    def rungs(self) -> list[Rung]:
        """Every rival, and once they are all beaten the next stage beyond."""
        rivals = [Rung(rival) for rival in RIVALS]
        return [*rivals, self.next_rung] if self.next_rung.stage else rivals
