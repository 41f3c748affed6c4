"""A walk through every screen and dialog, for checks that must hold on all of them."""

import pygame
from PIL import ImageDraw

from game.formats.catalogue import built_in
from game.formats.table.segments import write_table
from game.puzzle import Figure
from game.shell.routes import Way
from tests.shapes import grid, grid_picture
from tests.tour_classes import classes_tour
from tests.tour_lessons import lessons_tour
from tests.tour_match import match_tour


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
    game.behind_the_figure("Open")
    game.send(pygame.TEXTINPUT, text="HMRA-2345-6789-ACDE-FHJK-MNPQ-RTUW-XY23-4567-89AC")
    game.key("return")
    yield "code-mistyped"
    game.press("Cancel", "Back", "Records")
    yield "records-empty"
    game.press("Back", "Play")
    yield "play-start"
    game.pick("DEIML")
    game.key("return")
    yield settled("play-lesson")
    game.find("ABFED", "EFGKJI", "ABCHPSRQLD", "DEFJNML", "GHPOK")
    game.wait(0.5)
    yield "play-find"
    game.pick("DEIML", "GHPOK")
    game.key("return")
    yield settled("play-refusal")
    game.key("w", "right", "right", "right")
    yield settled("why-refused")
    game.key("escape", "c", "n", "n", "w")
    for stage in range(8):
        yield settled(f"why-{stage}")
        game.key("right")
    game.key("escape", "c", "p", "6", "return", "3", "return", "1", "2", "return")
    yield "play-pencil"
    game.key("escape", "d")
    yield "play-how-many"
    game.key("2", "8", "return")
    yield "play-wrong-answer"
    game.answer(10)
    yield "play-slip"
    game.key("p", "right", "right")
    yield "play-miscounted"
    game.key("t")
    yield "play-hint-offer"
    game.key("t", "h", "h", "h", "h", "right", "right", "space")
    yield "play-hint"
    game.key("escape")
    yield "play-pause"
    game.key("r")
    yield "play-restart"
    game.key("escape", "d")
    yield "results-missed"
    game.key("escape")
    game.press("Solution")
    yield "solution-card"
    game.key(*"n" * 16, "left")
    yield "solution-turns"
    game.key("right", "right")
    yield settled("solution-dead-end")
    game.key("home", "d")
    game.wait(1.5)
    yield "solution-duplicate"
    game.key("t")
    yield "solution-list"
    game.key("f1")
    yield "help-solution"
    game.key("escape", "end")
    game.wait(0.5)
    game.press("Size 4")
    yield "solution-summary"
    home()
    game.press("Beat the clock", "Set clock")
    yield "clock-choice"
    game.press("1 minute")
    yield "timed-start"
    game.find_next(15)
    game.wait(0.5)
    yield "timed-combo"
    game.hover(game.board.position(game.hunt.figure.nodes[0]))
    game.wait(51, frame=51)
    yield settled("timed-last-seconds")
    game.clear_figure()
    yield settled("results-timed")
    game.key("r")
    for box in game.hunt.answer:
        if len(game.hunt.figure.regions_in(box)) < 4:
            game.span(box)
    yield "timed-ghost"
    game.run_out()
    yield settled("results-coach")
    game.key("p")
    yield "drill"
    for _ in range(5):
        game.solve()
    game.settle()
    yield "results-drill"
    home()
    game.press("Beat the clock")
    game.find_next(1)
    home()
    game.press("Beat the clock")
    yield "timed-resumed"
    home()
    game.press("Rush", "Type a run")
    yield "rush-run-number"
    game.press("Cancel")
    for number in range(12):
        game.wait(0.8)
        yield f"rush-{number}"
        if number in (4, 6):
            game.key("1", "k")
            game.wait(0.7)
            yield f"rush-answer-{number}"
            game.wait(2)
        else:
            game.solve()
    game.wait(game.round.clock.remaining - 19, frame=1)
    game.wait(0.2)
    yield "rush-climax"
    game.run_out()
    yield settled("results-rush")
    game.key("s")
    yield "review"
    game.key("return")
    yield "second-try"
    home()
    game.press("Daily puzzle")
    yield "daily"
    game.answer(99)
    game.key("p", "4", "return", "2", "return", "0", "return", "3", "d", "return")
    yield "daily-last-try"
    game.answer(game.hunt.total)
    game.settle()
    yield settled("results-daily")
    home()
    game.press("Daily puzzle")
    yield "daily-done"
    game.press("Back", "Records")
    yield "records"
    game.press("Daily calendar", "Earlier", "2026-02-26")
    game.answer(game.hunt.total)
    game.settle()
    game.press("Done", "2026-02-22")
    for number in (2, 99, 3):
        game.answer(number)
    yield settled("results-daily-lost")
    game.press("Done")
    yield "calendar"
    game.press("Back", "Back", "Settings")
    yield "settings"
    game.press("Keys", "Hint")
    yield "keys"
    game.key("escape", "f1")
    yield "help"
    home()
    game.behind_the_figure("Draw your own")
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
    game.press("Built in")
    yield "picker"
    game.press("Share or edit")
    yield "picker-share"
    game.press("Cancel", "More")
    yield "picker-more"
    game.press("Squares only", "Worksheet", "Chessboard", "Quartered")
    yield "picker-ticking"
    game.press("Cancel", "Squares only", "Random")
    yield "picker-random"
    game.press("Yours")
    yield "picker-yours"
    game.press("Château")
    yield "picker-own-figure"
    game.paste(write_table(Figure(grid(20, 20))))
    game.find_next(3)
    yield settled("crowded-play")
    game.key("s", "s", "n", "n", "n", "n")
    game.wait(1.5)
    yield "crowded-solution"
    game.key("end", "n", "n")
    game.wait(2)
    yield "crowded-summary"
    home()
    game.paste("assets")
    yield "notice"
    game.context.notices.clear()
    yield from classes_tour(game)
    yield from lessons_tour(game)
    yield from match_tour(game)
    game.app.open(Way.PLAY, built_in("badminton"))
    game.find_next(40)
    game.key("t", "t")
    yield settled("badminton")
    game.key("s", "s", "end")
    game.wait(1)
    yield "badminton-summary"
    home()
    picture = grid_picture(4, 3)
    ImageDraw.Draw(picture).line((60, 60, 260, 260), "black", 3)
    picture.save(game.home / "Photo.png")
    game.send(pygame.DROPFILE, file=str(game.home / "Photo.png"))
    game.finish_jobs()
    yield "picture"
    game.key("n", "space", "right", "down")
    yield "picture-corner"
    game.key("escape")
    game.key("e")
    yield "picture-editor"
    game.app.open(Way.PLAY, built_in("quartered").asking(squares=True))
    game.find_next(12)
    yield settled("squares")
    game.app.open(Way.WATCH, built_in("chessboard").asking(squares=True))
    game.key("end")
    yield settled("squares-summary")
