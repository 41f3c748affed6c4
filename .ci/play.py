"""Plays the installed game: a week of daily puzzles, a Rush, a match and a dropped picture.

.ci/run starts it outside the checkout, beside a copy of tests/driver.py.
"""

import os
from datetime import timedelta
from pathlib import Path

import pygame
from driver import MONDAY, Driver
from PIL import Image, ImageDraw

from game.play.match.solver import best_line

HOME = Path(os.environ["RECTANGLES_HOME"])


def daily(game: Driver) -> None:
    game.press("Daily")
    played = game.round
    game.find_next()
    game.settle()
    assert played.cleared


def rush(game: Driver) -> None:
    game.press("Rush")
    for _ in range(20):
        challenge = game.hunt
        game.solve()
        assert challenge.solved
        game.wait(1)
    game.run_out()
    assert game.screen == "Results"


def match(game: Driver) -> None:
    game.press("Match", "Ball Machine")
    while game.await_turn():
        game.hit(best_line(game.rally.position)[0])
    assert "You beat the Ball Machine!" in game.words()


def picture(game: Driver) -> None:
    domino = Image.new("RGB", (500, 300), "white")
    for box in ((50, 50, 250, 250), (247, 50, 450, 250)):
        ImageDraw.Draw(domino).rectangle(box, outline="black", width=4)
    domino.save("domino.png")
    game.send(pygame.DROPFILE, file="domino.png")
    game.finish_jobs()
    game.key("return")
    assert game.hunt.total == 3


week = [(daily, MONDAY + timedelta(days)) for days in range(7)]
for play, day in [*week, (rush, MONDAY), (match, MONDAY), (picture, MONDAY)]:
    game = Driver(HOME, today=day, match_taught=True)
    play(game)
    game.close()
