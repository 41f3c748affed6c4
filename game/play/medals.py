"""The prizes that several games share: medals, and stars against par."""

from enum import IntEnum

MOST_STARS = 3


class Medal(IntEnum):
    """The values are stored."""

    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3
    DIAMOND = 4

    @property
    def label(self) -> str:
        return self.name.title()

    @property
    def following(self) -> "Medal | None":
        return None if self is Medal.DIAMOND else Medal(self + 1)


PRIZES = (Medal.BRONZE, Medal.SILVER, Medal.GOLD, Medal.DIAMOND)


def par_seconds(total: int) -> int:
    return 10 + 4 * total


def stars_for_a_clear(seconds: float, total: int, flawed: bool) -> int:
    """One for any, two with no help and no wrong answer, and three within par as well."""
    if flawed:
        return 1
    return 3 if int(seconds) <= par_seconds(total) else 2
