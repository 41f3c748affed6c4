"""The editor's draft, with its undo history."""

from game.play.draft import History
from game.store.library import DRAFT
from game.store.store import Store


class Drafting:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._loaded = False
        self.history = History()

    def open(self) -> None:
        """The whole undo history stays, unless another window has had the draft since."""
        if not self._loaded or self.taken_over:
            self._store.owners.claim(DRAFT)
            self.history = self._store.library.history()
            self._loaded = True

    @property
    def taken_over(self) -> bool:
        return self._store.owners.is_anothers(DRAFT)

    def save(self) -> None:
        self._store.library.save_history(self.history)
