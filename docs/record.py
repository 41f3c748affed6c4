"""Records the README's pictures from the real game: python -m docs.record"""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.play.match.ladder import rung_of
from game.play.match.rally import Call
from tests.driver import Driver, deal_at_once
from tests.play.shots import endings

HERE = Path(__file__).parent
FRAME = 0.08


def screenshot(game):
    game.press("Play")
    game.find_next(9)
    game.wait(3)
    game.click(game.board.position(game.corner("D")))
    game.key("6", "return", "5", "return")
    game.hover((0, 0))
    game.screenshot(HERE / "screenshot.png")


def solution(game):
    game.press("Solution")
    game.key(*"n" * 20, "d")
    game.wait(2)
    game.screenshot(HERE / "solution.png")


def shots_to_a_winner(game):
    """Those that leave the rival no way out, which shows the rule better than its weakness does."""
    rally = game.rally
    for ending in endings(rally, game.round.rival):
        if ending.call is Call.WINNER and ending.winner is rally.to_play:
            return [position.ball for position in ending.positions[1::2]]
    return []


def animation(game):
    frames = []

    def film(seconds):
        for _ in range(round(seconds / FRAME)):
            game.wait(FRAME, FRAME)
            surface = game.context.canvas.surface
            frames.append(
                Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
            )

    game.scene.push(game.session.lobby.play_rival(rung_of("fox", stage=0)))
    game.wait(0.5)
    while not (shots := shots_to_a_winner(game)):
        game.scene.replace(game.session.lobby.restart(game.round))
        game.wait(0.5)
    game.wait(1.5)
    film(1)
    rally = game.rally
    while not rally.call:
        if game.point.awaits_player:
            shot = shots.pop(0)
            film(0.7)
            game.hover(game.board.position(shot))
            film(0.3)
            game.hit(shot)
        film(FRAME)
    film(2.2)
    samples = frames[::12]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for number, sample in enumerate(samples):
        sheet.paste(sample, (0, number * sample.height))
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(HERE / "demo.gif", save_all=True, append_images=rest, duration=1000 * FRAME, loop=0)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    deal_at_once()
    for record, size in (
        (screenshot, (1280, 720)),
        (solution, (1280, 720)),
        (animation, (800, 540)),
    ):
        with tempfile.TemporaryDirectory() as home:
            driver = Driver(Path(home), size=size, taught=True, match_taught=True)
            record(driver)
            driver.close()
