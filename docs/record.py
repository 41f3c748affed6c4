"""Records the README's pictures from the real game: python -m docs.record"""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.play.goals import Task
from tests.driver import Driver

HERE = Path(__file__).parent
FRAME = 0.08


def screenshot(game):
    game.press("Beat the clock")
    for finds, pace in ((12, 5), (14, 2.6)):
        game.key("r")
        for _ in range(finds):
            game.find_next(1)
            game.wait(pace)
        if finds == 12:
            game.run_out()
    corners = game.board.view.rect(game.rectangles()["EFGKJI"])
    game.send(pygame.MOUSEBUTTONDOWN, pos=game.pixel(corners.topleft), button=1)
    game.hover(corners.bottomright)
    game.screenshot(HERE / "screenshot.png")


def solution(game):
    game.press("Solution")
    game.key(*"n" * 20, "d")
    game.wait(2)
    game.screenshot(HERE / "solution.png")


def animation(game):
    frames = []

    def film(seconds):
        for _ in range(round(seconds / FRAME)):
            game.wait(FRAME, FRAME)
            surface = game.context.canvas.surface
            frames.append(
                Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
            )

    def drag(box):
        rect = game.board.view.rect(box)
        game.send(pygame.MOUSEBUTTONDOWN, pos=game.pixel(rect.topleft), button=1)
        for share in (0.5, 0.8, 1):
            game.hover((rect.x + share * rect.w, rect.y + share * rect.h))
            film(FRAME * 1.5)
        game.send(pygame.MOUSEBUTTONUP, pos=game.pixel(rect.bottomright), button=1)

    game.press("Rush")
    for _ in range(5):
        film(1.1)
        hunt = game.round.part
        if hunt.goal.task is Task.COUNT:
            film(0.8)
            game.solve()
        for box in hunt.missed() if hunt.left else ():
            drag(box)
            film(0.3)
    film(1.2)
    samples = frames[::12]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, number * sample.height))
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(HERE / "demo.gif", save_all=True, append_images=rest, duration=1000 * FRAME, loop=0)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    for record, size in (
        (screenshot, (1280, 720)),
        (solution, (1280, 720)),
        (animation, (800, 540)),
    ):
        with tempfile.TemporaryDirectory() as home:
            driver = Driver(Path(home), size=size, taught=True)
            record(driver)
            driver.close()
