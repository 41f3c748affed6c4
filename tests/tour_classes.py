"""The tour's stops for families and classes. It starts and ends at the menu."""

import pygame

from game.formats.catalogue import built_in
from game.play.puzzle import random_puzzle


def classes_tour(game):
    yield from _sharing(game)
    yield from _players(game)


def _players(game):
    game.press("Player 1")
    yield "players-alone"
    game.press("Add a player")
    game.send(pygame.TEXTINPUT, text="player 1")
    game.key("return")
    yield "players-name-taken"
    game.press("Cancel")
    for name in ("Château WWWWWWWWWWWWWWWW", "Мария", *"DEFGH"):
        game.context.players.add(name)
    (game.home / "Notes.sqlite").write_text("Not a database. " * 20)
    game.press("Back", "Player 1")
    yield "players"
    game.key("down", "right", "right", "return")
    yield "players-remove"
    game.press("Keep", "More")
    yield "players-more"
    game.key("f1")
    yield "help-players"
    game.key("escape", "escape")


def _sharing(game):
    current = game.session.chosen
    for name, puzzle in (
        ("code-large", built_in("tennis")),
        ("code-large-long", random_puzzle(10, 1)),
        ("code-large-squares", built_in("quartered").asking(squares=True)),
    ):
        game.session.chosen = puzzle
        game.send(pygame.WINDOWFOCUSGAINED)
        game.behind_the_figure("Share or edit", "Show the code large")
        yield name
        game.press("Close", "Back")
    game.behind_the_figure("Worksheet", "Chessboard", "Squares only", "Chessboard", "Tartan")
    game.press("Answer key", "Pictured key")
    yield "picker-mixed-sheet"
    game.press("Cancel", "Open")
    yield "picker-open"
    game.key(*"nothing", "return")
    yield "picker-open-unknown"
    game.press("Cancel", "Back")
    game.session.chosen = current
    game.send(pygame.WINDOWFOCUSGAINED)
