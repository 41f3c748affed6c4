"""A walk through every screen and dialog, for checks that must hold on all of them."""

import pygame

from game.formats.catalogue import built_in
from game.formats.table.segments import write_table
from game.puzzle import Figure
from game.shell.routes import Way
from tests.shapes import grid


def tour(game):
    """Yields the name of each stop while the game shows it."""

    def settled(name):
        game.wait(1.6, frame=0.1 if game.screen == "Round" else 1.6)
        game.context.notices.clear()
        return name

    def home():
        while game.screen != "Menu":
            game.scene.back()
            game.wait(0.1)

    yield settled("menu")
    game.press("Open a code")
    game.send(pygame.TEXTINPUT, text="HMRA-2345-6789-ACDE-FHJK-MNPQ-RTUW-XY23-4567-89AC")
    game.key("return")
    yield "code-mistyped"
    game.press("Cancel", "Records")
    yield "records-empty"
    game.press("Back", "Play")
    yield "play-start"
    game.find("ABFED", "EFGKJI", "ABCHPSRQLD", "DEFJNML")
    game.wait(0.5)
    yield "play-find"
    game.pick("DEIML", "GHPOK")
    game.key("return")
    yield settled("play-refusal")
    game.key("c", "h", "h", "h", "h", "right", "right", "space")
    yield "play-hint"
    game.key("escape")
    yield "play-pause"
    game.key("r")
    yield "play-restart"
    game.key("escape", "d")
    yield "results-missed"
    game.press("Watch the solution")
    game.key("n", "n", "n", "n", "n", "n", "n", "n", "n", "n", "n", "n", "n", "n", "n", "left")
    yield "reveal-turns"
    game.key("right", "right")
    yield settled("reveal-dead-end")
    game.key("end", "n", "n")
    game.wait(0.5)
    yield "reveal-summary"
    home()
    game.press("Beat the clock")
    yield "clock-choice"
    game.press("1 minute")
    yield "timed-start"
    game.find_next(15)
    game.wait(0.5)
    yield "timed-rally"
    game.wait(66, frame=66)
    yield settled("timed-last-seconds")
    game.clear_figure()
    yield settled("results-timed")
    for finds in (3, 9, 7, 14):
        game.key("r")
        game.find_next(finds)
        game.wait(100, frame=100)
        game.wait(1.5)
    home()
    game.app.open(Way.TIMED, built_in("badminton"))
    game.find_next(1)
    home()
    game.context.session.puzzle = built_in("tennis")
    game.press("Help", "Back", "Beat the clock")
    yield "clock-choice-paused"
    game.press("Cancel", "Rush")
    yield "rush-choice"
    game.press("Start at level 3")
    game.find_next()
    yield settled("rush")
    game.key("k")
    game.wait(400, frame=400)
    game.wait(1.5)
    yield "results-rush"
    home()
    game.press("Daily puzzle")
    yield "daily"
    game.clear_figure()
    yield settled("results-daily")
    home()
    game.press("Daily puzzle")
    yield "daily-done"
    game.press("Back", "Records")
    game.key("down")
    yield "records"
    game.press("Back", "Settings")
    yield "settings"
    game.press("Keys", "Hint")
    yield "keys"
    game.key("escape", "f1")
    yield "help"
    home()
    game.press("Draw your own")
    yield "editor-blank"
    game.key("x")
    game.draw(1, 1, 8, 9)
    game.draw(4, 1, 4, 9)
    game.draw(4, 5, 8, 5)
    yield "editor"
    game.key("ctrl+s")
    game.send(pygame.TEXTINPUT, text="Château d'Émilie, Задача")
    yield "editor-name"
    game.key("return")
    home()
    yield settled("menu-own")
    game.press("Château")
    yield "picker"
    game.press("More figures")
    yield "picker-more"
    game.press("Random")
    yield "picker-random"
    game.press("Yours")
    yield "picker-yours"
    game.press("Château")
    yield "picker-own-figure"
    game.paste(write_table(Figure(grid(20, 20))))
    game.find_next(3)
    yield settled("crowded-play")
    game.key("s", "s", "n", "n", "n", "n")
    yield "crowded-reveal"
    game.key("end")
    game.wait(6)
    yield "crowded-summary"
    home()
    game.paste("assets")
    yield "notice"
    game.app.open(Way.PLAY, built_in("badminton"))
    game.find_next(40)
    game.key("t")
    yield settled("badminton")
    game.key("s", "s", "end")
    game.wait(1)
    yield "badminton-summary"
