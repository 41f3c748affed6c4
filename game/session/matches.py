"""The player's place on the ladder, and the ways into a match."""

from game.formats import catalogue
from game.play.modes import FRIENDLY, MATCH
from game.play.puzzle import Puzzle
from game.play.round import Round
from game.session.lobby import Lobby
from game.store.store import Store

FIRST_COURT = "tennis"


class Matches:
    def __init__(self, store: Store, lobby: Lobby) -> None:
        self._store = store
        self._lobby = lobby

    def next_rung(self) -> int:
        """The highest that is open. Each is opened by a win on the one before."""
        return self._store.records.highest_won(MATCH) + 1

    def longest_rally(self) -> int:
        return max(self._store.records.most_points(mode) for mode in (MATCH, FRIENDLY))

    def waiting_on(self, rung: int) -> Round | None:
        return self._lobby.latest_waiting(MATCH, f"{rung}/*")

    def waiting_friendly(self) -> Round | None:
        return self._lobby.waiting(FRIENDLY, "")

    def play_rival(self, rung: int, first_court: Puzzle | None = None) -> Round:
        """With no court given, any match that is waiting on this rung is resumed."""
        if first_court is None and (waiting := self.waiting_on(rung)):
            return self._lobby.resume(waiting)
        rules = self._lobby.rules_for(MATCH)._replace(level=rung)
        return self._lobby.start_under(rules, first_court or catalogue.built_in(FIRST_COURT))

    def play_friend(self) -> Round:
        """Resume the match that is waiting, or else begin one on the chosen shot clocks."""
        settings = self._store.settings
        rules = self._lobby.rules_for(FRIENDLY)._replace(
            seconds=settings.home_shot_clock, friends_seconds=settings.away_shot_clock
        )
        return self._lobby.start_under(rules, catalogue.built_in(FIRST_COURT))

    def drop_friendly(self) -> None:
        """Give up the match that is waiting, so that the next has the clocks chosen since."""
        if waiting := self.waiting_friendly():
            self._store.owners.claim(waiting.slot)
            self._store.rounds.close(waiting)
