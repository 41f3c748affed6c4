"""Builds dist/rectangles, which runs without Python and opens no console. Needs pyinstaller."""

import os
import tempfile
from pathlib import Path

import pygame
from PyInstaller.__main__ import run

from game.kit.draw.sprites import icon

os.chdir(Path(__file__).parent.parent)
with tempfile.TemporaryDirectory() as scratch:
    pygame.image.save(icon(256), picture := Path(scratch, "icon.png"))
    run(
        [
            *("game/__main__.py", "--noconfirm", "--windowed", "--name=rectangles", "--paths=."),
            *(f"--icon={picture}", "--add-data=assets:game/_assets"),
            "--collect-data=font_source_sans_pro",
        ]
    )
