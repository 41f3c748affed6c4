"""Records the README's pictures from the real game: python -m docs.record"""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image  # comes with fpdf2

from tests.driver import Driver

HERE = Path(__file__).parent
FRAME = 0.06


def screenshot(game):
    game.press("Beat the clock", "2 minutes")
    boxes = list(game.rectangles().items())
    game.find(*(name for name, _ in boxes[::2] if name != "EFGKJI"))
    game.wait(51, frame=1)
    game.wait(2)
    game.pick("EFJI", "FGKJ")
    game.hover(game.board.view.rect(game.rectangles()["GHPOK"]).center)
    game.screenshot(HERE / "screenshot.png")


def animation(game):
    frames = []

    def film(seconds):
        for _ in range(round(seconds / FRAME)):
            game.wait(FRAME, FRAME)
            surface = game.context.canvas.surface
            frames.append(
                Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
            )

    game.press("Play")
    film(0.8)
    for picks in (["DEIML"], ["EFJI", "FGKJ"], ["DEIML", "EFJI"], ["IJNM"]):
        for name in picks:
            game.pick(name)
            film(0.5)
        game.key("return")
        film(1.4)
    game.key("s", "s", "+")
    film(7)
    game.key("end")
    film(2.5)
    samples = frames[::12]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, number * sample.height))
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(HERE / "demo.gif", save_all=True, append_images=rest, duration=1000 * FRAME, loop=0)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    for record, size, taught in ((screenshot, (1280, 720), True), (animation, (880, 540), False)):
        with tempfile.TemporaryDirectory() as home:
            driver = Driver(Path(home), size=size, taught=taught)
            record(driver)
            driver.close()
