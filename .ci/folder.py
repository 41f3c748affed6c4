"""Builds dist/rectangles, which runs without Python and opens no console.

Needs pyinstaller, and the game installed.
"""

import os
import shutil
import sys
import sysconfig
import tempfile
from importlib.metadata import distribution
from pathlib import Path

import pygame
from PyInstaller.__main__ import run

from game.kit.draw.sprites import icon

LICENCES = Path("dist/rectangles/licences")
# The packages whose code or fonts the folder holds.
PACKAGES = (
    "charset-normalizer",
    "font-source-sans-pro",
    "fonttools",
    "fpdf2",
    "pillow",
    "platformdirs",
    "pygame-ce",
)
LICENCE_WORDS = "LICENSE", "LGPL"  # in the name of a file that holds one


def build() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        picture = Path(scratch, "icon.png")
        pygame.image.save(icon(256), picture)
        run(
            [
                "game/__main__.py",
                "--noconfirm",
                "--windowed",
                "--name=rectangles",
                "--paths=.",
                f"--icon={picture}",
                "--add-data=assets:game/_assets",
                "--collect-submodules=game.scenes",  # they are loaded by name
                "--collect-data=font_source_sans_pro",
                "--exclude-module=readline",  # it is under the GPL, and the game has no use for it
            ]
        )


def copy_licences(name: str, files: list[Path]) -> None:
    if not files:
        sys.exit(f"Found no licence for {name}.")
    folder = LICENCES / name
    folder.mkdir(parents=True)
    for file in files:
        shutil.copy(file, folder)


def package_licences(package: str) -> list[Path]:
    files = distribution(package).files or []
    return [
        Path(file.locate()) for file in files if any(word in file.name for word in LICENCE_WORDS)
    ]


def python_licences() -> list[Path]:
    """Windows keeps it beside the program, and other systems in the standard library."""
    folders = sys.base_prefix, sysconfig.get_path("stdlib")
    return [file for folder in folders for file in Path(folder).glob("LICENSE*.txt")]


os.chdir(Path(__file__).parent.parent)
build()
copy_licences("python", python_licences())
for package in PACKAGES:
    copy_licences(package, package_licences(package))
