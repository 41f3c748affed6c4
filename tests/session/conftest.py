"""The rules through the session alone, with no window."""

from datetime import date
from itertools import combinations, count

import pytest

from game.formats.catalogue import built_in
from game.puzzle.geometry import bounding
from game.puzzle.rectangle import list_rectangles
from game.session import Session
from game.store.store import Store


class Player(Session):
    """A session with a player's shorthand."""

    def __init__(self, home, figure="tennis", **settings):
        self.day = date(2026, 3, 2)
        super().__init__(Store(home), lambda: self.day, count(1).__next__)
        self.records = self.store.records
        self.store.change(**settings)
        self.choose(built_in(figure))

    def pick(self, *names):
        """Add the regions of these rectangles together."""
        figure = self.round.hunt.figure
        boxes = {rectangle.name: rectangle.box for rectangle in list_rectangles(figure)}
        return self.add({region for name in names for region in figure.regions_in(boxes[name])})

    def find(self, how_many=None):
        hunt = self.round.hunt
        return [self.add(hunt.figure.regions_in(box)) for box in list(hunt.missed())[:how_many]]

    def slip(self):
        """Add a wrong shape that is new to this figure."""
        hunt = self.round.hunt
        wrong = (pair for pair in combinations(hunt.figure.regions, 2) if not fills_a_box(pair))
        return self.add(next(p for p in wrong if tuple(r.number for r in p) not in hunt.refused))


def fills_a_box(regions):
    return sum(region.area for region in regions) == bounding(r.box for r in regions).area


@pytest.fixture
def window(home):
    """Call it again for a second window, or for a launch after the first was killed."""
    opened = []

    def window(**options):
        opened.append(Player(home, **options))
        return opened[-1]

    yield window
    for player in opened:
        player.store.close()


@pytest.fixture
def player(window):
    return window(clock=60)
