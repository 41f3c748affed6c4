"""The parts of a session, wired to one store."""

from collections.abc import Callable
from datetime import date

from game.session.drafting import Drafting
from game.session.figures import Figures
from game.session.learning import Learning
from game.session.lobby import Lobby
from game.session.matches import Matches
from game.store.store import Store


class Session:
    def __init__(self, store: Store, today: Callable[[], date], seed: Callable[[], int]) -> None:
        self.store = store
        self.today = today
        self.seed = seed
        self.figures = Figures(store)
        self.drafting = Drafting(store)
        self.lobby = Lobby(store, self.figures, today, seed)
        self.learning = Learning(store)
        self.matches = Matches(store, self.lobby)
