"""The rules through the session alone, with no window."""

from datetime import date
from itertools import combinations, count

import pytest

from game.formats.catalogue import built_in
from game.play.goals import Task
from game.play.modes import DAILY, DRILL, PLAY, TIMED
from game.play.moves import Move, MoveKind
from game.puzzle.geometry import bounding
from game.puzzle.rectangle import list_rectangles
from game.session.session import Session
from game.store.store import Store


class Player(Session):
    """A session with a player's shorthand."""

    def __init__(self, home, figure="tennis", clock=60, **settings):
        self.day = date(2026, 3, 2)
        super().__init__(Store(home), lambda: self.day, count(1).__next__)
        self.records = self.store.records
        self.store.change(**settings)
        self.chosen = built_in(figure)
        self.lobby.clock_for = lambda _: clock

    def start(self, mode):
        """Returns the round."""
        lobby = self.lobby
        ways = {
            PLAY: lambda: lobby.play(self.chosen),
            TIMED: lambda: lobby.race(self.chosen),
            DAILY: lambda: lobby.daily(self.day),
            DRILL: lambda: lobby.drill("big"),
        }
        return (ways[mode]() if mode in ways else lobby.rush(mode)).round

    @property
    def sitting(self):
        return self.lobby.sitting

    @property
    def round(self):
        return self.sitting.round

    @property
    def hunt(self):
        return self.round.challenge if hasattr(self.round, "challenge") else self.round.hunt

    def hint(self):
        self.sitting.play(Move(self.round.next_hint))

    def wait(self, seconds):
        self.sitting.pass_time(seconds)

    def add(self, regions):
        return self.sitting.play(self.hunt.move_for(regions))

    def pick(self, *names):
        """Add the regions of these rectangles together."""
        figure = self.hunt.figure
        boxes = {rectangle.name: rectangle.box for rectangle in list_rectangles(figure)}
        return self.add({region for name in names for region in figure.regions_in(boxes[name])})

    def find(self, how_many=None):
        hunt = self.hunt
        return [self.add(hunt.figure.regions_in(box)) for box in list(hunt.missed())[:how_many]]

    def solve(self):
        """Whatever the challenge asks. Returns the last outcome."""
        part = self.hunt
        if part.goal.task is Task.COUNT:
            return self.sitting.play(Move(MoveKind.GUESS, (part.total,)))
        return self.find()[-1]

    def slip(self):
        """Add a wrong shape that is new to this figure."""
        hunt = self.hunt
        for pair in combinations(hunt.figure.regions, 2):
            if not fills_a_box(pair) and hunt.move_for(pair) not in hunt.wrong_shapes:
                return self.add(pair)
        raise AssertionError("no wrong shape is left")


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
    return window()
