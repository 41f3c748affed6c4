"""Matches and positions for tests that have no window."""

from random import Random

from game.formats.catalogue import built_in
from game.play.match.court import Court
from game.play.match.game import Match, Sides
from game.play.match.ladder import Rung
from game.play.match.rivals import RIVALS
from game.play.match.score import Side
from game.play.match.solver import Position
from game.play.modes import FRIENDLY, MATCH
from tests.play.shots import best_shot

TENNIS = Court(built_in("tennis"))
MACHINE, MOLE, CRAB, FOX, OWL = RIVALS


def against(rival, seed=0, stage=0, court=None, **terms):
    rung = Rung(rival, stage)
    return MATCH.begin(court or built_in(rung.first_court), seed, rung, **terms)


def friendly(seed=0, banks=(30, 30), first_server=Side.HOME):
    return Match(FRIENDLY, built_in("tennis"), seed, Sides(("Ann", "Ben"), banks, first_server))


def await_turn(match):
    """Whether a person is to play again. It goes on from the end of each point."""
    while not match.over and not (match.point and match.point.awaits_player):
        match.go_on()
        match.pass_time(0.25)
    return not match.over


def hit(match, corner):
    match.play(match.point.move_for(corner))


def play_out(match, choose=best_shot):
    while await_turn(match):
        hit(match, choose(match.point.rally))
    return match


def positions(court, how_many, corners=8):
    """At random, each with a shot."""
    random = Random(0)
    while how_many:
        ball, *free = random.sample(court.figure.nodes, corners + 1)
        position = Position(court, ball, frozenset(free))
        if position.shots:
            how_many -= 1
            yield position
